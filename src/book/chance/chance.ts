import { requireWithin } from "../../rules/numbers.ts";
import type { Hero } from "../story/hero.ts";
import type { Game } from "../story/place.ts";
import { openingMoment, requireSameRules } from "../story/transitions.ts";
import { type Cost, costliest } from "./costs.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { MOST_STATES, Solver } from "./solver.ts";

const USUAL_PLAYS = 2000;
const PLAYS = { min: 1, max: 1_000_000 };

export interface WinChance {
  readonly tooLarge: false;
  /** Of a good ending, with the best choices and no will spent on abilities. */
  readonly chance: number;
  readonly states: number;
  readonly costliest: readonly Cost[];
  /** Sections where this hero can be left with every choice closed. */
  readonly stuck: readonly string[];
  /** By seeded play with the same choices, and will spent as the card advises. Null if that meets too many states. */
  estimate(settings?: { readonly plays?: number; readonly seed?: number }): Estimate | null;
}

/** How a hero will fare in a book, or that it has too many states to say. */
export function winChanceOf(
  game: Game,
  hero: Hero,
  limit = MOST_STATES,
): WinChance | { readonly tooLarge: true; readonly limit: number } {
  requireSameRules(game.book, hero);
  const solver = new Solver(game);
  const root = solver.solve(openingMoment(game.book, hero), limit);
  if (!root) return { tooLarge: true, limit };
  let overflowed = false;
  return {
    tooLarge: false,
    chance: root.value,
    states: solver.size,
    costliest: costliest(game.book, root),
    stuck: [...solver.stuck],
    estimate({ plays = USUAL_PLAYS, seed = 1 } = {}) {
      const result = overflowed ? null : estimate(game, solver, hero, requireWithin(plays, PLAYS, "badAmount"), seed);
      overflowed = result === null;
      return result;
    },
  };
}
