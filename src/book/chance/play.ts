// Plays a book with seeded dice, for a reader who chooses in some way.
import { endingOf, type ReaderAction, take } from "../story/actions.ts";
import type { Book } from "../model.ts";
import { adjusted } from "../story/hero.ts";
import type { Game, Moment } from "../story/place.ts";
import { recoverAbility, recovered, whyNoRecovery } from "../story/recover.ts";
import { afterThrow, type AwaitedThrow, awaitedThrow, type ThrowResult } from "../story/throws.ts";
import type { Means } from "../../rules/abilities.ts";

export type Move = ReaderAction | "recover";

export interface Reader {
  /** The move, which is null if dice are already awaited, and the most will for its throw. Null to give up. */
  decide(moment: Moment): { readonly move: Move | null; readonly budget: number } | null;
}

export type Thrower = (dice: AwaitedThrow, means: Means) => { readonly result: ThrowResult; readonly will: number };

export function canRecover({ place, hero }: Moment): boolean {
  if (hero.recovered || place.awaiting !== "none" || place.fought > 0 || hero.endurance.value >= hero.endurance.max)
    return false;
  // `whyNoRecovery` decides, but it throws to do so, which is too slow to do at every step.
  return (recoverAbility(hero)?.cost ?? Infinity) <= hero.will.value && whyNoRecovery(hero) === null;
}

export function moved(book: Book, moment: Moment, move: Move | null): Moment {
  if (move === "recover") return { place: moment.place, hero: recovered(moment.hero) };
  return move === null ? moment : take(book, moment, move);
}

export interface Playing {
  readonly won: boolean;
  readonly steps: number;
  readonly throws: number;
}

/** A reader who wanders this much longer than the book is taken to have given up. */
const PATIENCE = { steps: 1000, forEachSection: 4 };

/** `watch` is told of every move, and of the moment that it led to. */
export function playOnce(
  game: Game,
  opening: Moment,
  reader: Reader,
  throwDice: Thrower,
  watch?: (before: Moment, move: Move | null, after: Moment) => void,
): Playing {
  const { book } = game;
  const most = PATIENCE.steps + PATIENCE.forEachSection * book.sections.length;
  let [moment, steps, throws] = [opening, 0, 0];
  for (; steps < most && !endingOf(book, moment); steps++) {
    const decision = reader.decide(moment);
    if (!decision) break;
    let after = moved(book, { place: moment.place, hero: moment.hero }, decision.move);
    const dice = awaitedThrow(book, after);
    if (dice) {
      const { place, hero, arrived = false } = after;
      const { result, will } = throwDice(dice, {
        will: Math.min(decision.budget, hero.will.value),
        abilities: hero.abilities,
      });
      after = afterThrow(game, { place, hero: adjusted(hero, "will", -will) }, result);
      if (arrived) after = { ...after, arrived };
      throws++;
    }
    watch?.(moment, decision.move, after);
    moment = after;
  }
  return { won: endingOf(book, moment) === "good", steps, throws };
}
