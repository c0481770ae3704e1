import type { TestMessage } from "../../documents/message.ts";
import { writerFor } from "../sync/election.ts";
import { cardOf, testsUnder } from "../world/cards.ts";
import { actorsOf } from "../world/stakes/kinds.ts";
import { cancelled, hasLostOpponent } from "../world/stakes/settle.ts";
import { commit } from "./commit.ts";

/** The open cards, of those that this client may write, whose opponent has been deleted. */
export const orphanedTests = (): TestMessage[] =>
  testsUnder("at stake").filter(
    ({ author, system: { card } }) => hasLostOpponent(card) && writerFor(author, actorsOf(card))?.isSelf,
  );

export async function cancelOrphanedTests(): Promise<void> {
  for (const test of orphanedTests()) await commit(test, cancelled(cardOf(test)));
}
