import { answersTo, awaitedBy, groupVerdict, type RequestMessage } from "../play/world/answers.ts";
import { messageAt, requireTest, viewerOf, viewFor } from "../play/world/cards.ts";
import { lineOf } from "../rules/board/round.ts";
import type { Outcome } from "../rules/outcome.ts";
import { ofSide } from "../rules/test-state.ts";
import { testView } from "../rules/view.ts";

export type SideOption = number | { readonly side?: number | undefined; readonly line?: number } | undefined;

export interface TestResult {
  faces: number[];
  /** 0 when this user may see no dice. */
  total: number;
  outcome: Outcome | null;
  settled: boolean;
}

export const sideIn = (option: SideOption): number | undefined => (typeof option === "object" ? option?.side : option);

/** A request has no dice of its own. Its outcome is the group's. */
function readRequest(request: RequestMessage): TestResult {
  const settled = awaitedBy(request).length === 0 && answersTo(request).every((answer) => viewFor(answer).settled);
  return { faces: [], total: 0, outcome: groupVerdict(request), settled };
}

/** What this user may see of one side of a card: the first, unless another is named. A round has a `line` too. */
export function read(message: unknown, option?: SideOption): TestResult {
  const card = messageAt(message);
  if (card?.is("request")) return readRequest(card);
  const line = (typeof option === "object" && option?.line) || 0;
  const view = card?.is("round")
    ? testView(lineOf(card.system.round, line), viewerOf(card))
    : viewFor(requireTest(message));
  const { dice, total, outcome } = ofSide(view.sides, sideIn(option) ?? 0);
  return { faces: dice.map(({ face }) => face), total: total ?? 0, outcome, settled: view.settled };
}
