import { seededRandom } from "../../odds/seeded.ts";
import { endingOf, legalActions } from "../story/actions.ts";
import { adjusted, type Hero } from "../story/hero.ts";
import type { Game } from "../story/place.ts";
import { awaitedThrow } from "../story/throws.ts";
import { settle, startBook, takeAction } from "../story/transitions.ts";
import { throwAsAdvised } from "./advised-throw.ts";
import { MOST_STATES, type Solver } from "./solver.ts";

export interface Estimate {
  readonly chance: number;
  /** The true chance is within this much of it, 19 times in 20. */
  readonly margin: number;
  readonly plays: number;
}

/** A reader who wanders this much longer than the book is taken to have given up. */
const SPARE_STEPS = 2000;
/** How far to follow a reader who can no longer win without will, and so has no best choice to be guided by. */
const MOST_BLIND_STEPS = 200;

/** Whether one reading ends well; null if it strays into too many states. */
function playOnce(game: Game, solver: Solver, opening: Hero, random: () => number): boolean | null {
  const { book } = game;
  let { progress, hero } = startBook(book, opening);
  let blind = 0;
  while (progress.step < SPARE_STEPS + 2 * book.sections.length && blind < MOST_BLIND_STEPS) {
    const moment = { place: progress, hero };
    const ending = endingOf(book, moment);
    if (ending) return ending === "good";
    const dice = awaitedThrow(book, moment);
    if (dice) {
      const { result, will } = throwAsAdvised(game, dice, { will: hero.will.value, abilities: hero.abilities }, random);
      ({ progress, hero } = settle(game, progress, adjusted(hero, "will", -will), result));
      continue;
    }
    // Spending will leads to states that the exact chance never met.
    const state = solver.solve(moment, 2 * MOST_STATES);
    if (!state) return null;
    if (!state.best) blind++;
    const actions = state.best ? [] : legalActions(book, moment);
    const action = state.best?.action ?? actions[Math.floor(random() * actions.length)];
    if (action === undefined) return false;
    ({ progress, hero } = takeAction(book, progress, hero, action));
  }
  return false;
}

/** The further end of Wilson's interval, which stays honest near 0 and 1. */
function marginOf(chance: number, plays: number): number {
  const z = 1.96;
  const spread = (z * z) / plays;
  const centre = (chance + spread / 2) / (1 + spread);
  return Math.abs(centre - chance) + (z * Math.sqrt((chance * (1 - chance) + spread / 4) / plays)) / (1 + spread);
}

export function estimate(game: Game, solver: Solver, hero: Hero, plays: number, seed: number): Estimate | null {
  const random = seededRandom(seed);
  let wins = 0;
  for (let play = 0; play < plays; play++) {
    const won = playOnce(game, solver, hero, random);
    if (won === null) return null;
    wins += Number(won);
  }
  return { chance: wins / plays, margin: marginOf(wins / plays, plays), plays };
}
