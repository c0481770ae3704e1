import { requireTest, viewFor } from "../play/world/cards.ts";
import type { Outcome } from "../rules/outcome.ts";
import { ofSide } from "../rules/test-state.ts";

export type SideOption = number | { readonly side?: number | undefined } | undefined;

export interface TestResult {
  faces: number[];
  /** 0 when this user may see no dice. */
  total: number;
  outcome: Outcome | null;
  settled: boolean;
}

export const sideIn = (option: SideOption): number | undefined => (typeof option === "object" ? option?.side : option);

/** What this user may see of one side of a card: the first, unless another is named. */
export function read(message: unknown, option?: SideOption): TestResult {
  const view = viewFor(requireTest(message));
  const { dice, total, outcome } = ofSide(view.sides, sideIn(option) ?? 0);
  return { faces: dice.map(({ face }) => face), total: total ?? 0, outcome, settled: view.settled };
}
