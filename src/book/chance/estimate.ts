import type { Game } from "../story/place.ts";
import { throwAsAdvised } from "./advised-throw.ts";
import type { OddsTable } from "./odds.ts";
import type { Playing, Thrower } from "./play.ts";

export interface Estimate {
  readonly chance: number;
  /** The true chance is within this much of it, 19 times in 20. */
  readonly margin: number;
  readonly plays: number;
}

const WANTED_MARGIN = 0.02;
/** Enough for the wanted margin at an even chance, which needs most. */
const MOST_PLAYS = 2500;
const LEAST_PLAYS = 500;
/** In a book so long that these run out, the margin is wider. */
const MOST_STEPS = 30_000_000;

/** The further end of Wilson's interval, which stays honest near 0 and 1. */
function marginOf(chance: number, plays: number): number {
  const z = 1.96;
  const spread = (z * z) / plays;
  const centre = (chance + spread / 2) / (1 + spread);
  return Math.abs(centre - chance) + (z * Math.sqrt((chance * (1 - chance) + spread / 4) / plays)) / (1 + spread);
}

/** Draws a throw's end from its exact odds where they are known, which is much quicker than a card. */
export const quickThrower =
  (game: Game, oddsOf: OddsTable, random: () => number): Thrower =>
  (dice, means) => {
    const odds = oddsOf(dice, means);
    let left = random();
    const end = odds?.ends[odds.plans.at(-1)?.chances.findIndex((chance) => (left -= chance) < 0) ?? -1];
    return end ?? throwAsAdvised(game, dice, means, random);
  };

/** Plays `wanted` times or, if that is not given, until the margin is small enough. */
export function estimate(play: () => Playing, wanted?: number, progress?: (share: number) => void): Estimate {
  let [plays, wins, steps] = [0, 0, 0];
  const isEnough = () =>
    steps > MOST_STEPS || (plays >= LEAST_PLAYS && plays % 100 === 0 && marginOf(wins / plays, plays) <= WANTED_MARGIN);
  while (wanted === undefined ? !isEnough() : plays < wanted) {
    const playing = play();
    [plays, wins, steps] = [plays + 1, wins + Number(playing.won), steps + playing.steps];
    if (plays % 100 === 0) progress?.(Math.min(1, plays / MOST_PLAYS));
  }
  return { chance: wins / plays, margin: marginOf(wins / plays, plays), plays };
}
