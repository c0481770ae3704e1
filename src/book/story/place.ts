import type { RuleOptions } from "../../rules/options.ts";
import { type Contents, contentsOf } from "../contents.ts";
import type { Dice } from "../marks/dice.ts";
import { diceOf, isChallenge } from "../marks/kinds.ts";
import type { CastMark, Challenge, FoeMark, Mark } from "../marks/mark.ts";
import type { Book, Span } from "../model.ts";
import type { Hero } from "./hero.ts";

export const THROWS = ["none", "test", "ritual", "exchange", "flight", "blow", "spell", "dice"] as const;
export type ThrowKind = (typeof THROWS)[number];

/** What came of the steps of one arrival. */
export interface Visit {
  /** The gains, losses and arms that did not apply. */
  readonly skipped: readonly number[];
  /** What dice came to, and what a counter stood at where it was printed. */
  readonly figures: readonly { readonly step: number; readonly value: number }[];
}

/** Where a reader stands in the story. */
export interface Place extends Visit {
  readonly section: string;
  /** The section before this one; empty at the start. */
  readonly previous: string;
  /** The only way on, after a loss that left no endurance; usually empty. */
  readonly forced: string;
  /** The step of arrival that waits for its dice; −1 once arrival is over. */
  readonly paused: number;
  /** Which of the section's choices is under way; −1 for none. */
  readonly engaged: number;
  /** The dice that the reader is committed to. Nothing else can be done until they are settled. */
  readonly awaiting: ThrowKind;
  /** Which of the section's foes is being fought, and what it has left. */
  readonly foe: number;
  readonly foeEndurance: number;
  /** What each of the section's foes has left, where they fight together; otherwise empty. */
  readonly foesLeft: readonly number[];
  /** How many exchanges this round has had, and whether the hero has paid its drain. */
  readonly fought: number;
  readonly drained: boolean;
  /** The choice of the spell that is cast in this round of the fight; −1 for none. */
  readonly casting: number;
  readonly counters: readonly { readonly key: string; readonly value: number }[];
  readonly codewords: readonly { readonly key: string; readonly name: string }[];
  /** Rituals that were begun and not finished. */
  readonly rituals: readonly { readonly key: string; readonly stages: number }[];
}

/** All that decides what happens next. */
export interface Moment {
  readonly place: Place;
  readonly hero: Hero;
  /** What happened on the way here, for the record of a step. Neither changes what happens next. */
  readonly arrived?: boolean;
  readonly rested?: boolean;
}

/** A book, and the rule options under which it is played. */
export interface Game {
  readonly book: Book;
  readonly options: RuleOptions;
}

export const AT_REST = {
  paused: -1,
  engaged: -1,
  awaiting: "none",
  foe: 0,
  foeEndurance: 0,
  foesLeft: [],
  fought: 0,
  drained: false,
  casting: -1,
} as const;

/** A place with nothing under way. It is written out, since spreading one object into another is slow for the solver. */
export const atRest = (
  place: Omit<Place, keyof typeof AT_REST>,
  engaged = -1,
  awaiting: ThrowKind = "none",
): Place => ({
  section: place.section,
  previous: place.previous,
  forced: place.forced,
  skipped: place.skipped,
  figures: place.figures,
  paused: -1,
  engaged,
  awaiting,
  foe: 0,
  foeEndurance: 0,
  foesLeft: AT_REST.foesLeft,
  fought: 0,
  drained: false,
  casting: -1,
  counters: place.counters,
  codewords: place.codewords,
  rituals: place.rituals,
});

export const NOWHERE: Place = {
  section: "",
  previous: "",
  forced: "",
  skipped: [],
  figures: [],
  ...AT_REST,
  counters: [],
  codewords: [],
  rituals: [],
};

export const hereIn = (book: Book, place: Place): Contents | undefined => contentsOf(book).get(place.section);

/** False for what lies in an arm that this visit passed over. */
export function isShown(here: Contents, { skipped }: Visit, part: Span | Mark): boolean {
  const arm = here.armOf.get(part);
  return arm === undefined || !skipped.includes(arm);
}

export const foeIn = (book: Book, place: Place): FoeMark | undefined => hereIn(book, place)?.foes[place.foe];

const THROWS_OF: Readonly<Record<Challenge["verb"], readonly ThrowKind[]>> = {
  test: ["test"],
  cast: ["spell"],
  ritual: ["none", "ritual"],
  fight: ["none", "exchange", "flight", "blow", "spell"],
};

/** The test, fight, ritual or spell under way. There is none if the author has since changed it into something else. */
export function underWay(book: Book, place: Place): Challenge | null {
  const choice = place.engaged < 0 ? undefined : hereIn(book, place)?.choices[place.engaged];
  if (!choice || !isChallenge(choice) || !THROWS_OF[choice.verb].includes(place.awaiting)) return null;
  if (choice.verb !== "fight") return place.foeEndurance === 0 ? choice : null;
  const spellFits = place.awaiting !== "spell" || spellIn(book, place);
  return place.foeEndurance > 0 && foeIn(book, place) && spellFits ? choice : null;
}

/** The spell being cast, as a choice or in a fight. */
export function spellIn(book: Book, place: Place): CastMark | null {
  const choice = hereIn(book, place)?.choices[place.casting < 0 ? place.engaged : place.casting];
  return choice?.verb === "cast" ? choice : null;
}

/** The gain, loss or random branch whose plain dice are awaited. */
export function rollingIn(book: Book, place: Place): { readonly mark: Mark; readonly dice: Dice } | null {
  const here = place.awaiting === "dice" ? hereIn(book, place) : undefined;
  const mark = place.paused < 0 ? here?.choices[place.engaged] : here?.steps[place.paused]?.mark;
  const dice = mark && diceOf(mark);
  return dice ? { mark, dice } : null;
}

/** Whether the reader is in the middle of something, and so cannot choose freely. */
export const isBusy = (book: Book, place: Place): boolean => Boolean(underWay(book, place) ?? rollingIn(book, place));

/** All that can differ between two readers of one section who have the same hero, codewords and counters. */
export function visitState(book: Book, place: Place): string {
  const { engaged, awaiting, foe, foeEndurance, foesLeft, fought, drained, casting, paused, forced, skipped } = place;
  const arms = paused < 0 ? hereIn(book, place)?.decidingArms.filter((arm) => skipped.includes(arm)) : skipped;
  return `${engaged} ${awaiting} ${foe} ${foeEndurance} ${foesLeft.join()} ${Math.min(1, fought)} ${drained} ${casting} ${paused} ${arms?.join()} ${forced}`;
}

export const counterAt = (place: Place, key: string): number =>
  place.counters.find((counter) => counter.key === key)?.value ?? 0;

export const stagesDone = (place: Place, key: string): number =>
  place.rituals.find((ritual) => ritual.key === key)?.stages ?? 0;
