import { facesOf, fold, type Position } from "./fold.ts";
import { grade, type KaboomResult, kaboomResultOf, type Outcome, type Standing, standingOf } from "./outcome.ts";
import { RULESETS } from "./rulesets.ts";
import { score } from "./score.ts";
import { isOpposed, ofSide, type TestState } from "./test-state.ts";

export interface Verdict {
  readonly total: number;
  readonly omen: KaboomResult;
  /** What the dice say; null when there is nothing to compare them with. */
  readonly asRolled: Outcome | null;
  /** The GM's ruling if there is one, and otherwise `asRolled`. */
  readonly outcome: Outcome | null;
}

const signOf = (value: number): Standing => (value > 0 ? 1 : value < 0 ? -1 : 0);

/** How a side would stand if the sides' dice showed `pools`; null with no difficulty, or before any throw. */
export function standingWith(
  state: TestState,
  side: number,
  pools: readonly (readonly number[])[],
  difficulty: number | null,
): Standing | null {
  const rules = RULESETS[state.ruleset];
  const ours = ofSide(pools, side);
  if (ours.length === 0) return null;
  const total = score(ours, ofSide(state.sides, side).keep);
  if (isOpposed(state)) {
    const theirs = ofSide(pools, 1 - side);
    const lead = total - score(theirs, ofSide(state.sides, 1 - side).keep);
    return signOf(lead || rules.breakTie(ours, theirs, state.options));
  }
  if (difficulty === null) return null;
  return total >= rules.target(difficulty) || rules.succeedsOutright(ours.length, difficulty, state.options) ? 1 : -1;
}

/** A ruling names the first side's outcome; the other side has its plain opposite. */
const ruledFor = (ruling: Outcome, side: number): Outcome =>
  side === 0 ? ruling : grade(signOf(-standingOf(ruling)), "plain");

/** Each side's total and outcome, read afresh from the dice as they lie. */
export function judge(state: TestState, position: Position = fold(state)): Verdict[] {
  const pools = position.hands.map(facesOf);
  return state.sides.map(({ keep, kaboom }, side) => {
    const usedUp = ofSide(position.hands, side).secondFrom !== null;
    const omen = usedUp ? "plain" : kaboomResultOf(kaboom, state.options.kaboomFaces);
    const standing = standingWith(state, side, pools, position.difficulty);
    const asRolled = standing === null ? null : grade(standing, omen);
    const outcome = position.ruling === null ? asRolled : ruledFor(position.ruling, side);
    return { total: score(ofSide(pools, side), keep), omen, asRolled, outcome };
  });
}
