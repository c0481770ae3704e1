// What the GM can do to a request once it is posted.
import type { TestMessage } from "../../documents/message.ts";
import { requireDifficulty } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { CommandOf } from "../sync/commands.ts";
import { answersTo, awaitedBy, type RequestMessage, unreleasedAnswers, unsettledAnswers } from "../world/answers.ts";
import { isClosed } from "../world/cards.ts";
import { requireGM } from "../world/characters.ts";
import { playOnCard } from "./card-moves.ts";
import { throwAnswer } from "./requests.ts";
import { sendToWriter } from "./send.ts";

async function change(request: RequestMessage, changes: CommandOf<"request">["changes"]): Promise<void> {
  requireGM();
  await sendToWriter({ type: "request", card: request.id ?? "", changes });
}

export const setClosed = (request: RequestMessage, closed: boolean): Promise<void> => change(request, { closed });

const openAnswers = (request: RequestMessage): TestMessage[] =>
  answersTo(request).filter((answer) => !isClosed(answer));

/** For those who have yet to answer, and for every answer that is not final. */
export async function setDifficultyForAll(
  request: RequestMessage,
  value: unknown,
  hidden = request.system.hideDifficulty,
): Promise<void> {
  const difficulty = requireDifficulty(RULESETS[request.system.ruleset], value);
  await change(request, { difficulty, hideDifficulty: hidden });
  for (const answer of openAnswers(request)) await playOnCard(answer, 0, { move: "difficulty", difficulty, hidden });
}

export async function releaseAll(request: RequestMessage): Promise<void> {
  for (const answer of unreleasedAnswers(request)) await playOnCard(answer, 0, { move: "release" });
}

export async function settleAll(request: RequestMessage): Promise<void> {
  for (const answer of unsettledAnswers(request)) await playOnCard(answer, 0, { move: "settle" });
}

/** Someone who cannot try at all does not hold up the others. Their refusal is given at the end. */
export async function throwForTheRest(request: RequestMessage): Promise<void> {
  requireGM();
  let refused: Refusal | undefined;
  for (const hero of awaitedBy(request)) {
    await throwAnswer(request, hero).catch((error: unknown) => {
      if (!(error instanceof Refusal) || !["noDice", "alreadyAnswered"].includes(error.code)) throw error;
      refused = error;
    });
  }
  if (refused) throw refused;
}
