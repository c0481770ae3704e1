import type { RuleOptions } from "../../rules/options.ts";
import { type Contents, contentsOf } from "../contents.ts";
import { isChallenge } from "../marks/kinds.ts";
import type { Challenge, FoeMark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import type { Hero } from "./hero.ts";

export const THROWS = ["none", "test", "ritual", "exchange", "flight", "blow"] as const;
export type ThrowKind = (typeof THROWS)[number];

/** Where a reader stands in the story. */
export interface Place {
  readonly section: string;
  /** The section before this one; empty at the start. */
  readonly previous: string;
  /** The only way on, after a loss that left no endurance; usually empty. */
  readonly forced: string;
  /** Which of the section's gains and losses did not apply on this visit. */
  readonly skipped: readonly number[];
  /** Which of the section's choices is under way; −1 for none. */
  readonly engaged: number;
  /** The dice that the reader is committed to. Nothing else can be done until they are settled. */
  readonly awaiting: ThrowKind;
  /** Which of the section's foes is being fought, and what it has left. */
  readonly foe: number;
  readonly foeEndurance: number;
  readonly codewords: readonly { readonly key: string; readonly name: string }[];
  /** Rituals that were begun and not finished. */
  readonly rituals: readonly { readonly key: string; readonly stages: number }[];
}

/** All that decides what happens next. */
export interface Moment {
  readonly place: Place;
  readonly hero: Hero;
}

/** A book, and the rule options under which it is played. */
export interface Game {
  readonly book: Book;
  readonly options: RuleOptions;
}

export const AT_REST = { engaged: -1, awaiting: "none", foe: 0, foeEndurance: 0 } as const;

export const NOWHERE: Place = {
  section: "",
  previous: "",
  forced: "",
  skipped: [],
  ...AT_REST,
  codewords: [],
  rituals: [],
};

export const hereIn = (book: Book, place: Place): Contents | undefined => contentsOf(book).get(place.section);

const VERB_AWAITED = { test: "test", ritual: "ritual", exchange: "fight", flight: "fight", blow: "fight" };

export const foeIn = (book: Book, place: Place): FoeMark | undefined => hereIn(book, place)?.foes[place.foe];

/** The test, fight or ritual under way. There is none if the author has since changed it into something else. */
export function underWay(book: Book, place: Place): Challenge | null {
  const choice = place.engaged < 0 ? undefined : hereIn(book, place)?.choices[place.engaged];
  if (!choice || !isChallenge(choice)) return null;
  const fits = place.awaiting === "none" ? choice.verb !== "test" : VERB_AWAITED[place.awaiting] === choice.verb;
  const foeFits = choice.verb === "fight" ? place.foeEndurance > 0 && foeIn(book, place) : place.foeEndurance === 0;
  return fits && foeFits ? choice : null;
}

export const stagesDone = (place: Place, key: string): number =>
  place.rituals.find((ritual) => ritual.key === key)?.stages ?? 0;
