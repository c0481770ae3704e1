import type { Means } from "./abilities.ts";
import { canImprove } from "./can-improve.ts";
import { fold } from "./fold.ts";
import { judge } from "./judge.ts";
import { legalMoves, pause } from "./moves.ts";
import { isSuccess } from "./outcome.ts";
import { Refusal } from "./refusal.ts";
import { ofSide, type TestState } from "./test-state.ts";

export function accept<S extends TestState>(state: S, side: number): S {
  const paused = pause(state);
  if (paused) throw new Refusal(paused);
  return { ...state, sides: state.sides.with(side, { ...ofSide(state.sides, side), accepted: true }) };
}

/**
 * Whether a test with consequences should be settled now. `means` has an element for each side: null for one that
 * accepts by itself.
 */
export function isDue(state: TestState, means: readonly (Means | null)[]): boolean {
  if (pause(state)) return false;
  const position = fold(state);
  const verdicts = judge(state, position);
  const actors = means.flatMap((own, side) =>
    own && legalMoves(state, side, own, position).length > 0 ? [{ own, side }] : [],
  );
  if (actors.every(({ side }) => ofSide(state.sides, side).accepted)) return true;
  // Settling a hopeless test at once would say how far off a hidden target is, or that a result was bent.
  if (state.hiddenHand || state.hideDifficulty) {
    return actors.every(({ side }) => isSuccess(ofSide(verdicts, side).outcome));
  }
  return position.ruling !== null || !actors.some(({ own, side }) => canImprove(state, position, side, own));
}
