import { type Die, facesOf, fold, type Hand } from "./fold.ts";
import { judge, type Verdict } from "./judge.ts";
import type { KaboomResult, Outcome } from "./outcome.ts";
import { RULESETS } from "./rulesets.ts";
import { keptDice } from "./score.ts";
import {
  affectedSide,
  type Entry,
  isMove,
  isOpposed,
  isPending,
  ofSide,
  type Side,
  type TestState,
} from "./test-state.ts";

export interface Viewer {
  readonly isGM: boolean;
  /** False for someone whom a private, blind or self roll leaves out. */
  readonly inAudience: boolean;
}

/** `words` is what the Hidden Hand leaves a player: an outcome, and no number. */
export type Sight = "nothing" | "words" | "dice";

export interface SideView {
  readonly dice: readonly (Die & { readonly kept: boolean })[];
  readonly kaboom: { readonly face: number; readonly omen: KaboomResult; readonly usedUp: boolean } | null;
  readonly total: number | null;
  readonly outcome: Outcome | null;
  /** What the dice say, where a ruling says otherwise and the viewer may know it. */
  readonly overruled: Outcome | null;
  /** With no difficulty set, the highest that the total overcomes; 0 for none. */
  readonly beats: number | null;
}

export interface SeenEntry extends Entry {
  readonly index: number;
  /** For a move on one die that stands: the die's face before and after. */
  readonly turned: readonly [number, number] | null;
}

export interface TestView {
  readonly sight: Sight;
  readonly difficulty: number | null;
  /** There is a difficulty, or may be, and this viewer is not to know it. */
  readonly difficultyHidden: boolean;
  /** A Hidden Hand result that the GM has yet to release. */
  readonly unreleased: boolean;
  readonly pending: boolean;
  readonly settled: boolean;
  readonly sides: readonly SideView[];
  /** The entries that the viewer may know of, less what they may not. Seeing dice, `index` is the place in the log. */
  readonly history: readonly SeenEntry[];
}

const UNSEEN: SideView = { dice: [], kaboom: null, total: null, outcome: null, overruled: null, beats: null };

function sightOf(state: Pick<TestState, "hiddenHand">, viewer: Viewer): Sight {
  if (!viewer.inAudience) return "nothing";
  return state.hiddenHand && !viewer.isGM ? "words" : "dice";
}

function seenWhole(state: TestState, side: Side, hand: Hand, verdict: Verdict): SideView {
  if (hand.dice.length === 0) return UNSEEN;
  const { total, omen, outcome, asRolled } = verdict;
  const rules = RULESETS[state.ruleset];
  const kept = keptDice(facesOf(hand), side.keep);
  return {
    dice: hand.dice.map((die, index) => ({ ...die, kept: kept[index] === true })),
    kaboom: side.kaboom === null ? null : { face: side.kaboom, omen, usedUp: hand.secondFrom !== null },
    total,
    outcome,
    overruled: outcome === asRolled ? null : asRolled,
    beats: outcome === null && !isOpposed(state) ? Math.min(rules.beats(total), rules.difficulties.max) : null,
  };
}

function turnedBy(state: TestState, line: Entry, index: number): SeenEntry["turned"] {
  if (line.die === null) return null;
  const { hands } = fold({ ...state, log: state.log.slice(0, index + 1) });
  const die = ofSide(hands, affectedSide(line)).dice[line.die];
  return die?.touched === index ? [die.was.at(-1) ?? die.face, die.face] : null;
}

/** All that a viewer may know of a test. Cards, the API and the exported log show this and nothing else. */
export function testView(state: TestState, viewer: Viewer): TestView {
  const sight = sightOf(state, viewer);
  const blank = { sight, difficulty: null, difficultyHidden: true, unreleased: false, pending: false, settled: false };
  if (sight === "nothing") return { ...blank, sides: state.sides.map(() => UNSEEN), history: [] };

  const position = fold(state);
  const verdicts = judge(state, position);
  const unreleased = state.hiddenHand && !state.released;
  const progress = { sight, unreleased, settled: state.settled };
  if (sight === "words") {
    return {
      ...blank,
      ...progress,
      sides: verdicts.map(({ outcome }) => ({ ...UNSEEN, outcome: unreleased ? null : outcome })),
      // Numbered afresh, since a gap would show where the GM has ruled.
      history: state.log
        .filter(isMove)
        .map((line, index) => ({ ...line, index, die: null, turned: null, throws: 0, faces: [] })),
    };
  }

  const history = state.log.map((line, index) => ({ ...line, index, turned: turnedBy(state, line, index) }));
  const difficultyHidden = state.hideDifficulty && !viewer.isGM;
  return {
    ...progress,
    difficulty: difficultyHidden ? null : position.difficulty,
    difficultyHidden,
    pending: state.log.some(isPending),
    sides: state.sides.map((side, at) => seenWhole(state, side, ofSide(position.hands, at), ofSide(verdicts, at))),
    history: difficultyHidden ? history.map((line) => ({ ...line, difficulty: null })) : history,
  };
}
