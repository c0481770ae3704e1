import type { TestMessage } from "../../documents/message.ts";
import type { Card } from "../../rules/card.ts";
import { pause } from "../../rules/moves.ts";
import { writerFor } from "../sync/election.ts";
import { applyOwed, isPaid } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { cardOf, openTestsOf } from "../world/cards.ts";
import { actorsOf } from "../world/stakes/kinds.ts";
import { settled, waitsForOpponent } from "../world/stakes/settle.ts";

/** How many cards an actor may have spent on and still change. It bounds the actor's receipts. */
const MOST_OPEN_ACCOUNTS = 12;

/** The one place where a test's card changes. The card is written first, and then what it says is owed is paid. */
export async function commit(message: TestMessage, card: Card, roll?: string): Promise<void> {
  const owed = card.settled ? card.owed.filter((account) => !isPaid(message, account, false)) : card.owed;
  // Dice So Nice animates the rolls that are appended, and no others.
  const rolls = roll === undefined ? {} : { rolls: [...message._source.rolls, roll] };
  await write(() => message.update({ system: { ...card, owed }, ...rolls }));
  await applyOwed(message);
}

/** The actor's open tests that this client may settle. Those that wait for dice or for a release are left to the GM. */
function closable(uuid: string): TestMessage[] {
  return openTestsOf(uuid).filter((test) => {
    if (pause(test.system)) return false;
    return writerFor(test.author, test.system.stake.kind === "none" ? [] : actorsOf(test.system.card))?.isSelf;
  });
}

/** Settles an actor's open tests as they lie. Only a GM's rest settles one that an opponent has yet to answer. */
export async function closeTestsOf(uuid: string, byGM = false): Promise<void> {
  const tests = closable(uuid).filter((test) => byGM || !waitsForOpponent(test, uuid));
  const plain = tests.filter(({ system }) => system.stake.kind === "none" && system.owed.length === 0);
  if (plain.length > 0) {
    await write(() => ChatMessage.updateDocuments(plain.map(({ id }) => ({ _id: id, system: { settled: true } }))));
  }
  for (const test of tests) if (!plain.includes(test)) await commit(test, await settled(cardOf(test)));
}

export async function settleOldestIfTooMany(uuid: string): Promise<void> {
  const spentOn = closable(uuid).filter(({ system }) => system.owed.some(({ actor }) => actor === uuid));
  const [oldest] = spentOn;
  if (oldest && spentOn.length > MOST_OPEN_ACCOUNTS) await commit(oldest, await settled(cardOf(oldest)));
}
