import { NO_MEANS } from "../rules/abilities.ts";
import { withHelpAsAbility } from "../rules/help.ts";
import type { TestState } from "../rules/test-state.ts";
import { advise, type MoveOdds } from "./advice.ts";

/** What a helper's die buys; null when there is nothing to compare the dice with. It knows hidden numbers. */
export function helpOdds(test: TestState, side: number): MoveOdds | null {
  const { state, means } = withHelpAsAbility(test, side, NO_MEANS);
  return advise(state, side, means)?.moves.find(({ move }) => move.move === "ability") ?? null;
}
