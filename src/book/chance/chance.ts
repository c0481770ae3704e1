import { seededRandom } from "../../odds/seeded.ts";
import { requireWithin } from "../../rules/numbers.ts";
import type { Hero } from "../story/hero.ts";
import type { Game } from "../story/place.ts";
import { openingMoment, requireSameRules } from "../story/transitions.ts";
import { throwAsAdvised } from "./advised-throw.ts";
import { type Cost, costliest } from "./costs.ts";
import { type Estimate, estimate, quickThrower } from "./estimate.ts";
import { trainedGuide } from "./guide/train.ts";
import { oddsTable } from "./odds.ts";
import { playOnce, type Reader } from "./play.ts";
import { REACH, Solver } from "./solver.ts";

const USUAL_PLAYS = 2000;
const PLAYS = { min: 1, max: 1_000_000 };

export interface Figures {
  /** Of a good ending, for a reader who spends will. */
  readonly chance: number;
  /** 0 when the chance is exact. Otherwise the true one is within this much of it, 19 times in 20. */
  readonly margin: number;
  /** How many states an exact chance was worked out over, or how many plays an estimate is from. */
  readonly states: number;
  readonly plays: number;
  /** Only beside an exact chance. */
  readonly costliest: readonly Cost[];
  /** Sections where this hero can be left with every choice closed. */
  readonly stuck: readonly string[];
}

export interface WinChance extends Figures {
  /** Checks the chance by seeded play with the same choices, on real cards. */
  estimate(settings?: { readonly plays?: number; readonly seed?: number }): Estimate;
}

export interface ChanceProgress {
  /** The share of all the work that is done, from 0 to 1. */
  readonly done: number;
  readonly seeking: "exact" | "estimate";
}

export interface ChanceSettings {
  readonly reach?: typeof REACH;
  /** Called now and then. */
  readonly progress?: (progress: ChanceProgress) => void;
}

/** Where trying for an exact chance ends, and where training the guide does, as shares of all the work. */
const STAGES = { solved: 0.4, trained: 0.6 };

/** How a hero will fare in a book: exactly if that is in reach, and otherwise by an estimate. */
export function winChanceOf(game: Game, hero: Hero, { reach = REACH, progress }: ChanceSettings = {}): WinChance {
  requireSameRules(game.book, hero);
  const [opening, oddsOf] = [openingMoment(game.book, hero), oddsTable(game)];
  const stage = (from: number, to: number) => (share: number) =>
    progress?.({ done: from + share * (to - from), seeking: from < STAGES.solved ? "exact" : "estimate" });
  const checkable = (figures: Figures, reader: () => Reader): WinChance => ({
    ...figures,
    estimate({ plays = USUAL_PLAYS, seed = 1 } = {}) {
      const random = seededRandom(seed);
      const play = () => playOnce(game, opening, reader(), (dice, means) => throwAsAdvised(game, dice, means, random));
      return estimate(play, requireWithin(plays, PLAYS, "badAmount"));
    },
  });

  function exactly(): WinChance | null {
    const solver = new Solver(game, hero, oddsOf);
    const root = solver.solve(opening, reach, stage(0, STAGES.solved));
    const figures = root && {
      chance: root.value,
      margin: 0,
      states: solver.size,
      plays: 0,
      costliest: costliest(game.book, root),
    };
    return figures && checkable({ ...figures, stuck: [...solver.stuck] }, () => solver);
  }

  function roughly(): WinChance {
    const throwDice = quickThrower(game, oddsOf, seededRandom(1));
    const { reader, stuck, isSure } = trainedGuide(
      game,
      opening,
      { oddsOf, throwDice },
      stage(STAGES.solved, STAGES.trained),
    );
    const play = () => playOnce(game, opening, reader(), throwDice);
    const found = isSure ? { chance: 1, margin: 0, plays: 0 } : estimate(play, undefined, stage(STAGES.trained, 1));
    return checkable({ ...found, states: 0, costliest: [], stuck: [...stuck] }, reader);
  }

  return exactly() ?? roughly();
}
