import { BLOW_DICE } from "../../rules/final-blow.ts";
import { requireFaces } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { contentsOf } from "../contents.ts";
import { isChallenge } from "../marks/kinds.ts";
import type { Book } from "../model.ts";
import { legalActions, type ReaderAction, take } from "./actions.ts";
import { arrive } from "./arrive.ts";
import { type Hero, suffers } from "./hero.ts";
import { type Game, hereIn, type Moment, NOWHERE } from "./place.ts";
import { BLANK_PROGRESS, changesBetween, entered, type Progress, type Step } from "./progress.ts";
import { afterThrow, type ThrowResult } from "./throws.ts";

const TRAIL_LENGTH = 30;

/** Records a move from one moment to the next. */
export function stepTo(book: Book, progress: Progress, before: Hero, { place, hero }: Moment): Step {
  // Only `arrive` makes a new list of skipped effects, so that tells a visit from a move within the section.
  const arrived = place.skipped !== progress.skipped;
  const effects = arrived ? (hereIn(book, place)?.effects ?? []) : [];
  const rested = effects.some(({ verb }, index) => verb === "rest" && !place.skipped.includes(index));
  const told = changesBetween(before, hero, rested);
  const repaid = (owed: number, given: number) => Math.min(owed, Math.max(0, given));
  const [wealth, advances] = [repaid(progress.owedWealth, told.wealth), repaid(progress.owedAdvances, told.advances)];
  const after = { ...hero, wealth: hero.wealth - wealth, advances: hero.advances - advances };
  return {
    hero: after,
    changes: changesBetween(before, after, rested),
    progress: {
      ...progress,
      ...place,
      ...entered(progress, told),
      step: progress.step + 1,
      trail: arrived ? [...progress.trail, place.section].slice(-TRAIL_LENGTH) : progress.trail,
      owedWealth: progress.owedWealth - wealth,
      owedAdvances: progress.owedAdvances - advances,
    },
  };
}

/** A book with no dice in it suits any hero. */
export function requireSameRules(book: Book, hero: Hero): void {
  if (hero.ruleset === book.rules) return;
  for (const { choices } of contentsOf(book).values()) if (choices.some(isChallenge)) throw new Refusal("wrongRuleset");
}

export const openingMoment = (book: Book, hero: Hero): Moment => arrive(book, { place: NOWHERE, hero }, book.start);

/** Opens a book for the first time. The dead cannot, or a restart would be a way to raise them. */
export function startBook(book: Book, hero: Hero): Step {
  requireSameRules(book, hero);
  if (suffers(hero, "dead")) throw new Refusal("badMove");
  const first = { firstEndurance: hero.endurance.value, firstWill: hero.will.value, firstConditions: hero.conditions };
  return stepTo(book, { ...BLANK_PROGRESS, ...first }, hero, openingMoment(book, hero));
}

/** Takes a choice, or makes a move in a fight or ritual. If dice are then awaited, the view says which. */
export function takeAction(book: Book, progress: Progress, hero: Hero, action: ReaderAction): Step {
  const moment = { place: progress, hero };
  if (!legalActions(book, moment).includes(action)) throw new Refusal("badMove");
  return stepTo(book, progress, hero, take(book, moment, action));
}

/** Gives the awaited dice their result. `hero` has already paid for any abilities that were used on them. */
export function settle(game: Game, progress: Progress, hero: Hero, result: ThrowResult): Step {
  if ("faces" in result) requireFaces(result.faces, BLOW_DICE.count, BLOW_DICE.faces);
  return stepTo(game.book, progress, hero, afterThrow(game, { place: progress, hero }, result));
}
