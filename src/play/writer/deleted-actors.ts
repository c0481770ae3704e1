import type { TestMessage } from "../../documents/message.ts";
import { roundTrip } from "../../platform/socket.ts";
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

/** Takes a deleted token out of the tracker, on the client that deleted it. */
export async function removeCombatantsOf({ id, parent }: TokenDocument.Implementation): Promise<void> {
  // Foundry may do this itself. After a round trip its own deletion has landed.
  await roundTrip();
  for (const combat of game.combats) {
    const gone = combat.combatants.filter(({ tokenId, sceneId }) => tokenId === id && sceneId === parent?.id);
    if (gone.length > 0)
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        gone.map((one) => one.id ?? ""),
      );
  }
}
