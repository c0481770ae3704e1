import type { Change } from "../../rules/change.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyOwed } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { requireDeed } from "../world/cards.ts";
import { characterAt, requireGM } from "../world/characters.ts";
import { reversalOf } from "../world/stakes/reversal.ts";
import { accountsFor } from "../world/stakes/settle.ts";

/** Format 1 recorded only the name of an item that was bought or learnt. */
function withAddedItem({ system: { kind, subject } }: ChatMessage.OfType<"deed">, change: Change): Change {
  if (change.addedItem || (kind !== "buy" && kind !== "learn")) return change;
  const item = characterAt(change.actor)?.items.getName(subject);
  if (!item) throw new Refusal("changedSince", { name: change.name });
  return { ...change, addedItem: item.id ?? "" };
}

export async function reverseDeed({ id, command, sender }: Received<CommandOf<"reverseDeed">>): Promise<void> {
  requireGM(sender);
  const message = requireDeed(command.card);
  const { changes, owed, reversedBy } = message.system.toObject();
  if (reversedBy === id) return;
  if (reversedBy) throw new Refusal("notReversible");
  const reversal = reversalOf(
    command.card,
    changes.map((change) => withAddedItem(message, change)),
  );
  await write(() =>
    message.update({ system: { reversedBy: id, owed: [...owed, ...accountsFor("reverse", reversal)] } }),
  );
  await applyOwed(message);
}
