import type { Character } from "../../documents/actor.ts";
import { giftsOf } from "../world/item-copies.ts";
import { sendToWriter } from "./send.ts";

/** Has the writer copy items to an actor, or move them there `from` another. Gives the new items. */
export async function sendGift(
  actor: Character,
  items: readonly Item.Implementation[],
  from?: Actor.Implementation | null,
): Promise<Item.Implementation[]> {
  const uuids = items.map(({ uuid }) => uuid);
  const id = await sendToWriter({ type: "give", actor: actor.uuid, items: uuids, from: from?.uuid ?? "" });
  return giftsOf(actor, id, items.length);
}
