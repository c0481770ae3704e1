// Finds a good way through a book that is too large to solve, by planning roughly, playing, and planning again.
import { contentsOf } from "../../contents.ts";
import type { Choice } from "../../marks/mark.ts";
import type { Book } from "../../model.ts";
import { legalActions } from "../../story/actions.ts";
import { type Game, type Moment, NOWHERE } from "../../story/place.ts";
import type { OddsTable } from "../odds.ts";
import { playOnce, type Reader, type Thrower } from "../play.ts";
import { Experience } from "./experience.ts";
import { prospectsOf } from "./prospects.ts";
import { type Guide, GuidedReader } from "./reader.ts";
import { factReader, sketchOf } from "./sketch.ts";
import { budgeterFor } from "./spending.ts";

/** Each is tried in turn, with all that the earlier ones have shown. */
const HABITS = [
  { eagerness: 0.3, thrift: 0.02 },
  { eagerness: 0.02, thrift: 0.02 },
  { eagerness: 0.02, thrift: 0.4 },
  { eagerness: 0.001, thrift: 0.15 },
];
const TRIAL = { plays: 150, steps: 12_000 };

export interface Trained {
  /** Makes a reader for one play. */
  readonly reader: () => Reader;
  readonly stuck: ReadonlySet<string>;
  /** They win without a throw of the dice. */
  readonly isSure: boolean;
}

const isUnconditional = ({ verb, needs }: Choice): boolean => needs.length === 0 && verb !== "back" && verb !== "cast";

function alwaysOpenIn(book: Book, { hero }: Moment): Guide["alwaysOpen"] {
  const plain = [...contentsOf(book)].filter(
    ([, here]) => here.decidingArms.length === 0 && here.choices.every(isUnconditional),
  );
  return new Map(
    plain.map(([section, { choices }]) => [choices, legalActions(book, { hero, place: { ...NOWHERE, section } })]),
  );
}

export function trainedGuide(
  game: Game,
  opening: Moment,
  { oddsOf, throwDice }: { readonly oddsOf: OddsTable; readonly throwDice: Thrower },
  progress: (share: number) => void,
): Trained {
  const sketch = sketchOf(game.book);
  const experience = new Experience(game, sketch, opening);
  const will = { most: opening.hero.will.max, budgetFor: budgeterFor(game.book, opening.hero, oddsOf) };
  const shared = {
    book: game.book,
    sketch,
    alwaysOpen: alwaysOpenIn(game.book, opening),
    valuesAt: factReader(sketch),
    stuck: new Set<string>(),
  };
  const tried: (Trained & { readonly share: number })[] = [];
  for (const [round, { eagerness, thrift }] of HABITS.entries()) {
    const guide: Guide = { ...shared, thrift, prospects: prospectsOf(sketch, experience, will, eagerness) };
    const reader = () => new GuidedReader(guide);
    let [plays, wins] = [0, 0];
    for (let steps = 0; plays < TRIAL.plays && steps < TRIAL.steps; plays++) {
      const playing = playOnce(game, opening, reader(), throwDice, (...seen) => experience.watch(...seen));
      if (playing.won && playing.throws === 0) return { reader, stuck: shared.stuck, isSure: true };
      [wins, steps] = [wins + Number(playing.won), steps + playing.steps];
    }
    tried.push({ reader, stuck: shared.stuck, isSure: false, share: wins / plays });
    progress((round + 1) / HABITS.length);
  }
  // A later plan has learnt more, so it gives way only to one that won clearly more often.
  const noise = ({ share }: { share: number }) => 2 * Math.sqrt((share * (1 - share)) / TRIAL.plays);
  return tried.reduce((best, later) => (later.share >= best.share - noise(best) ? later : best));
}
