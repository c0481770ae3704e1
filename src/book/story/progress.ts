import type { Condition } from "../../rules/conditions.ts";
import type { Gear, Hero } from "./hero.ts";
import { NOWHERE, type Place } from "./place.ts";

/** What the story has given and taken so far, apart from whatever the hero has done outside the book. */
export interface Ledger {
  readonly wealth: number;
  readonly advances: number;
  readonly gearGiven: readonly Gear[];
  readonly gearTaken: readonly Gear[];
}

export interface Bookmark extends Place, Ledger {
  readonly endurance: number;
  readonly will: number;
  readonly conditions: readonly Condition[];
}

/** A hero's reading of one book. It is plain JSON of a fixed shape, with nothing optional and no null. */
export interface Progress extends Place, Ledger {
  /** Rises with every change, going back included, so that a card or a click from before can be told apart. */
  readonly step: number;
  /** The latest sections visited, oldest first. */
  readonly trail: readonly string[];
  readonly bookmarks: readonly Bookmark[];
  /** The hero as they opened the book. */
  readonly firstEndurance: number;
  readonly firstWill: number;
  readonly firstConditions: readonly Condition[];
  /** Rewards that were spent before going back could reclaim them. The book's next gifts pay these off first. */
  readonly owedWealth: number;
  readonly owedAdvances: number;
}

export const EMPTY_LEDGER: Ledger = { wealth: 0, advances: 0, gearGiven: [], gearTaken: [] };

export const BLANK_PROGRESS: Progress = {
  ...NOWHERE,
  ...EMPTY_LEDGER,
  step: 0,
  trail: [],
  bookmarks: [],
  firstEndurance: 0,
  firstWill: 0,
  firstConditions: [],
  owedWealth: 0,
  owedAdvances: 0,
};

/** What to write to the hero. The amounts are differences, already held within their bounds. */
export interface Changes {
  readonly endurance: number;
  readonly will: number;
  readonly wealth: number;
  readonly advances: number;
  readonly gearGained: readonly Gear[];
  /** Elements of the `gear` that was handed in. */
  readonly gearLost: readonly Gear[];
  readonly conditionsGained: readonly Condition[];
  readonly conditionsLost: readonly Condition[];
  /** The book granted a rest. Its endurance and will are counted above; once-a-rest things may be used again. */
  readonly rested: boolean;
}

/** The result of every transition. Write `progress` and `changes` in one update. */
export interface Step {
  readonly progress: Progress;
  /** The hero with the changes made. */
  readonly hero: Hero;
  readonly changes: Changes;
}

const without = <T>(list: readonly T[], others: readonly T[]): T[] => list.filter((item) => !others.includes(item));

export const changesBetween = (before: Hero, after: Hero, rested: boolean): Changes => ({
  endurance: after.endurance.value - before.endurance.value,
  will: after.will.value - before.will.value,
  wealth: after.wealth - before.wealth,
  advances: after.advances - before.advances,
  gearGained: without(after.gear, before.gear),
  gearLost: without(before.gear, after.gear),
  conditionsGained: without(after.conditions, before.conditions),
  conditionsLost: without(before.conditions, after.conditions),
  rested,
});

export const lacking = (list: readonly Gear[], others: readonly Gear[]): Gear[] =>
  list.filter(({ key }) => !others.some((other) => other.key === key));

export const entered = (ledger: Ledger, changes: Changes): Ledger => ({
  wealth: ledger.wealth + changes.wealth,
  advances: ledger.advances + changes.advances,
  gearGiven: [...lacking(ledger.gearGiven, [...changes.gearLost, ...changes.gearGained]), ...changes.gearGained],
  gearTaken: [...ledger.gearTaken, ...lacking(changes.gearLost, ledger.gearGiven)],
});
