import type { Condition } from "../../rules/conditions.ts";
import type { Hero } from "./hero.ts";
import { type Changes, EMPTY_LEDGER, type Ledger } from "./ledger.ts";
import { NOWHERE, type Place, type Visit } from "./place.ts";

/** How a hero stands, in what a bookmark puts back. */
export interface SavedVitals {
  readonly endurance: number;
  readonly will: number;
  readonly conditions: readonly Condition[];
  /** Null where it was not recorded, and going back leaves it alone. */
  readonly recovered: boolean | null;
}

export const savedVitals = ({ endurance, will, conditions, recovered }: Hero): SavedVitals => ({
  endurance: endurance.value,
  will: will.value,
  conditions,
  recovered,
});

/** A place with what it takes to look back from it, and to find it again in a changed book. */
export interface SavedPlace extends Place {
  /** The latest sections visited, oldest first, ending with this one. */
  readonly trail: readonly string[];
  /** What came of the arrivals before this one. It ends where `trail` has one to go, and may be shorter. */
  readonly visits: readonly Visit[];
  /** A fingerprint of each of the section's steps, choices and foes as they were; see `fit.ts`. */
  readonly prints: readonly string[];
}

export interface Bookmark extends SavedPlace, Ledger, SavedVitals {}

export interface FoundEnding {
  readonly section: string;
  readonly name: string;
}

/** A hero's reading of one book. It is plain JSON of a fixed shape, with nothing optional. */
export interface Progress extends SavedPlace, Ledger {
  /** Rises with every change, going back included, so that a card or a click from before can be told apart. */
  readonly step: number;
  readonly bookmarks: readonly Bookmark[];
  /** They outlast going back. */
  readonly endings: readonly FoundEnding[];
  /** The plain dice that were thrown since the reader last chose. */
  readonly rolls: readonly { readonly sides: number; readonly faces: readonly number[] }[];
  /** The hero as they opened the book. */
  readonly firstEndurance: number;
  readonly firstWill: number;
  readonly firstConditions: readonly Condition[];
  readonly firstRecovered: boolean | null;
  /** Rewards that were spent before going back could reclaim them. The book's next gifts pay these off first. */
  readonly owedWealth: number;
  readonly owedAdvances: number;
}

export const BLANK_PROGRESS: Progress = {
  ...NOWHERE,
  ...EMPTY_LEDGER,
  step: 0,
  trail: [],
  visits: [],
  prints: [],
  bookmarks: [],
  endings: [],
  rolls: [],
  firstEndurance: 0,
  firstWill: 0,
  firstConditions: [],
  firstRecovered: null,
  owedWealth: 0,
  owedAdvances: 0,
};

export const firstVitals = (progress: Progress): SavedVitals => ({
  endurance: progress.firstEndurance,
  will: progress.firstWill,
  conditions: progress.firstConditions,
  recovered: progress.firstRecovered,
});

export const withFirstVitals = (progress: Progress, first: SavedVitals): Progress => ({
  ...progress,
  firstEndurance: first.endurance,
  firstWill: first.will,
  firstConditions: first.conditions,
  firstRecovered: first.recovered,
});

/** The result of every transition. Write `progress` and `changes` in one update. */
export interface Step {
  readonly progress: Progress;
  /** The hero with the changes made. */
  readonly hero: Hero;
  readonly changes: Changes;
}
