import type { Condition } from "../../rules/conditions.ts";
import type { Fate } from "../../rules/final-blow.ts";
import type { Progress, SavedVitals } from "./progress.ts";

/** The part of a step that is other documents than the actor. It is written with the step, and cleared once done. */
export interface Due {
  readonly gains: readonly Condition[];
  readonly sheds: readonly Condition[];
  /** JSON of each item to add, with the id that it is to have. */
  readonly newItems: readonly string[];
  readonly lostItems: readonly string[];
  /** What each item's number is to be: the quantity of gear, or the level of a skill. */
  readonly changedItems: readonly { readonly id: string; readonly value: number }[];
}

/** A hero's place in one gamebook. */
export interface Reading {
  /** UUID of the journal. */
  readonly book: string;
  readonly progress: Progress;
  /** The hero as the latest step left them. Any difference has come from outside the book. */
  readonly left: SavedVitals;
  readonly due: Due;
  /** Id of the latest command carried out, so that a repeat is not carried out again. */
  readonly order: string;
  /** An id for each of the latest steps, which its card bears too. A step's number can come again, if a hero is imported. */
  readonly stamps: readonly { readonly step: number; readonly stamp: string }[];
  /** A foe's final blow, when that was the latest step. */
  readonly blow: { readonly foe: string; readonly faces: readonly number[]; readonly fate: Fate | null };
}

export const NOTHING_DUE: Due = { gains: [], sheds: [], newItems: [], lostItems: [], changedItems: [] };

export const NO_BLOW: Reading["blow"] = { foe: "", faces: [], fate: null };
