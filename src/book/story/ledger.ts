// What a book has done to a hero, kept so that going back can undo just that.
import type { Ability } from "../../rules/abilities.ts";
import type { Condition } from "../../rules/conditions.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { isSameItem, surplus, withMore } from "./gear.ts";
import { type Gear, hasAbility, type Hero, learntLevel, withLevels } from "./hero.ts";

interface Levels {
  readonly key: string;
  readonly by: number;
}

/** What the story has given and taken so far, apart from whatever the hero has done outside the book. */
export interface Ledger {
  readonly wealth: number;
  readonly advances: number;
  readonly enduranceGiven: number;
  readonly willGiven: number;
  readonly gearGiven: readonly Gear[];
  readonly gearTaken: readonly Gear[];
  readonly levelsGiven: readonly Levels[];
  readonly abilitiesGiven: readonly Required<Ability>[];
}

export const EMPTY_LEDGER: Ledger = {
  wealth: 0,
  advances: 0,
  enduranceGiven: 0,
  willGiven: 0,
  gearGiven: [],
  gearTaken: [],
  levelsGiven: [],
  abilitiesGiven: [],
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
  /** Gear that the hero still has, with its new quantity and how much that has changed. */
  readonly gearCounted: readonly { readonly item: Gear; readonly by: number }[];
  readonly levels: readonly Levels[];
  readonly abilitiesGained: readonly Ability[];
  readonly abilitiesLost: readonly Ability[];
  readonly conditionsGained: readonly Condition[];
  readonly conditionsLost: readonly Condition[];
  /** The book granted a rest. Its endurance and will are counted above; once-a-rest things may be used again. */
  readonly rested: boolean;
}

const without = <T>(list: readonly T[], others: readonly T[]): T[] => list.filter((item) => !others.includes(item));

const newGear = (list: readonly Gear[], others: readonly Gear[]): Gear[] =>
  list.filter((item) => !others.some((other) => isSameItem(item, other)));

const newAbilities = <A extends Ability>(list: readonly A[], others: readonly Ability[]): A[] =>
  list === others ? [] : list.filter(({ name }) => !hasAbility(others, skillKey(name)));

export const changesBetween = (before: Hero, after: Hero, rested: boolean): Changes => ({
  endurance: after.endurance.value - before.endurance.value,
  will: after.will.value - before.will.value,
  wealth: after.wealth - before.wealth,
  advances: after.advances - before.advances,
  gearGained: newGear(after.gear, before.gear),
  gearLost: newGear(before.gear, after.gear),
  gearCounted: without(after.gear, before.gear).flatMap((item) => {
    const by = item.quantity - (before.gear.find((held) => isSameItem(held, item)) ?? item).quantity;
    return by === 0 ? [] : [{ item, by }];
  }),
  levels: without(after.skills, before.skills)
    .map(({ key }) => ({ key, by: learntLevel(after, key) - learntLevel(before, key) }))
    .filter(({ by }) => by !== 0),
  abilitiesGained: newAbilities(after.abilities, before.abilities),
  abilitiesLost: newAbilities(before.abilities, after.abilities),
  conditionsGained: without(after.conditions, before.conditions),
  conditionsLost: without(before.conditions, after.conditions),
  rested,
});

export function entered(ledger: Ledger, changes: Changes): Ledger {
  const counted = (sign: number) =>
    changes.gearCounted.flatMap(({ item, by }) => (by * sign > 0 ? [{ ...item, quantity: by * sign }] : []));
  const [gained, lost] = [
    [...changes.gearGained, ...counted(1)],
    [...changes.gearLost, ...counted(-1)],
  ];
  return {
    wealth: ledger.wealth + changes.wealth,
    advances: ledger.advances + changes.advances,
    enduranceGiven: ledger.enduranceGiven + changes.endurance,
    willGiven: ledger.willGiven + changes.will,
    gearGiven: gained.reduce(withMore, surplus(ledger.gearGiven, lost)),
    gearTaken: surplus(lost, ledger.gearGiven).reduce(withMore, ledger.gearTaken),
    levelsGiven: [...ledger.levelsGiven, ...changes.levels],
    abilitiesGiven: [
      ...newAbilities(ledger.abilitiesGiven, changes.abilitiesGained),
      ...changes.abilitiesGained.map((one) => ({ step: 1, ...one })),
    ],
  };
}

/** Only the ledger's own fields, out of a progress or a bookmark. */
export const ledgerOf = ({
  wealth,
  advances,
  enduranceGiven,
  willGiven,
  gearGiven,
  gearTaken,
  levelsGiven,
  abilitiesGiven,
}: Ledger): Ledger => ({
  wealth,
  advances,
  enduranceGiven,
  willGiven,
  gearGiven,
  gearTaken,
  levelsGiven,
  abilitiesGiven,
});

function gearAsAt(gear: readonly Gear[], now: Ledger, then: Ledger): readonly Gear[] {
  // The book's gifts are the latest of their name, so they are taken from the end.
  const swap = (list: readonly Gear[], out: readonly Gear[], back: readonly Gear[]) =>
    back.reduce(withMore, surplus(list.toReversed(), out).toReversed());
  const undone = swap(gear, surplus(now.gearGiven, then.gearGiven), surplus(now.gearTaken, then.gearTaken));
  return swap(undone, surplus(then.gearTaken, now.gearTaken), surplus(then.gearGiven, now.gearGiven));
}

/** The hero's gear, skills and abilities with the book's doing as it was `then`, rather than as it is `now`. */
export function belongingsAsAt(hero: Hero, now: Ledger, then: Ledger): Hero {
  const levels = new Map<string, number>();
  for (const { key, by } of then.levelsGiven) levels.set(key, (levels.get(key) ?? 0) + by);
  for (const { key, by } of now.levelsGiven) levels.set(key, (levels.get(key) ?? 0) - by);
  const kept = newAbilities(hero.abilities, newAbilities(now.abilitiesGiven, then.abilitiesGiven));
  return {
    ...[...levels].reduce((one, [key, by]) => withLevels(one, key, by), hero),
    abilities: [...kept, ...newAbilities(newAbilities(then.abilitiesGiven, now.abilitiesGiven), kept)],
    gear: gearAsAt(hero.gear, now, then),
  };
}
