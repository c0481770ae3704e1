import { listOf } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { giveItems } from "../builder/gifts.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { write } from "../sync/write.ts";
import { requireOwned } from "../world/characters.ts";
import { giftsOf, isSameItem, itemAt } from "../world/item-copies.ts";

/** Copies items to an actor, or moves them from another. A copy is made before its original goes, so nothing is lost. */
export async function applyGift({ id, command, sender }: Received<CommandOf<"give">>): Promise<void> {
  const actor = requireOwned(command.actor, sender);
  const giver = command.from ? requireOwned(command.from, sender) : null;
  const isGiven = () => giftsOf(actor, id, command.items.length).length > 0;
  if (!isGiven()) {
    const items = await Promise.all(command.items.map(itemAt));
    const mayTake = (item: Item.Implementation) =>
      giver
        ? item.actor?.uuid === giver.uuid && item.is("gear")
        : item.pack || item.testUserPermission(sender, "LIMITED");
    if (!items.every(mayTake)) throw new Refusal("noSuchItem");
    if (items.every((item) => actor.items.some((had) => isSameItem(had, item)))) {
      throw new Refusal("alreadyHas", { name: listOf(items.map(({ name }) => name)) });
    }
    await giveItems(actor, items, { id, wordsOnly: setting("hiddenHand") && !sender.isGM, write });
    if (!isGiven()) throw new Refusal("writeFailed");
  }
  const originals = giver?.items.filter(({ uuid }) => command.items.includes(uuid)) ?? [];
  for (const item of originals) await write<unknown>(() => item.delete());
}
