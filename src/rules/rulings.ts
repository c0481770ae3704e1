import { fold } from "./fold.ts";
import { judge } from "./judge.ts";
import type { Outcome } from "./outcome.ts";
import { requireDifficulty } from "./pool.ts";
import { Refusal } from "./refusal.ts";
import { RULESETS } from "./rulesets.ts";
import { entry, isOpposed, isPending, ofSide, requireOpen, type TestState, withLog } from "./test-state.ts";

export function possibleOutcomes(state: TestState): Outcome[] {
  const { outcomes } = RULESETS[state.ruleset];
  return isOpposed(state) ? outcomes.toSpliced(outcomes.indexOf("failure"), 0, "draw") : [...outcomes];
}

export function setDifficulty<S extends TestState>(state: S, value: unknown, hideDifficulty: boolean): S {
  requireOpen(state);
  if (isOpposed(state)) throw new Refusal("badMove");
  const difficulty = requireDifficulty(RULESETS[state.ruleset], value);
  if (difficulty === fold(state).difficulty) return { ...state, hideDifficulty };
  return { ...withLog(state, [...state.log, entry("difficulty", { difficulty })]), hideDifficulty };
}

/** Rules the first side's outcome, which stands until the next ruling. Null hands it back to the dice. */
export function rule<S extends TestState>(state: S, wanted: string | null): S {
  requireOpen(state);
  const outcome = wanted === null ? null : possibleOutcomes(state).find((possible) => possible === wanted);
  if (outcome === undefined) throw new Refusal("badOutcome", { value: String(wanted) });
  return outcome === fold(state).ruling ? state : withLog(state, [...state.log, entry("ruling", { outcome })]);
}

/** Shows players a Hidden Hand result: ruled as `outcome` if that is given, and otherwise as it stands. */
export function release<S extends TestState>(state: S, outcome?: string | null): S {
  requireOpen(state);
  if (!state.hiddenHand) throw new Refusal("badMove");
  if (state.log.some(isPending)) throw new Refusal("movePending");
  const ruled = outcome === undefined ? state : rule(state, outcome);
  // Players see no total, so with nothing to compare it with they would be told nothing at all.
  if (ofSide(judge(ruled), 0).outcome === null) throw new Refusal("needsOutcome");
  return { ...ruled, released: true };
}
