// Giving items to an actor for nothing. The writer does this for drops, and a sheet by itself for its own edits.
import type { Character } from "../../documents/actor.ts";
import type { save } from "../../platform/socket.ts";
import { clamp } from "../../rules/numbers.ts";
import { keyAmong, spelling } from "../../rules/skill-key.ts";

import { copyOf, giftId, isSameItem, sortAfter } from "../world/item-copies.ts";

interface Terms {
  /** From which the new items' ids are made. */
  readonly id: string;
  /** A player who sees only words must not be able to set a level, or learn one by copying it. */
  readonly wordsOnly: boolean;
  /** `write` within a command, and `save` outside one. */
  readonly write: typeof save;
}

/** The key for a skill or living that can no longer have the one that it had. */
function ownKey(item: Item.Implementation, others: readonly Item.Implementation[]): string | undefined {
  return [keyAmong(others, item.name), spelling(item.name)].find((key) => !others.some((one) => one.key === key));
}

/** Two with different names can share a key after a renaming. The one whose name no longer gives it gets another. */
async function keyForNewcomer(actor: Character, item: Item.Implementation, { write }: Terms): Promise<string> {
  const held: Item.Implementation[] = actor.items.filter(({ type }) => type === item.type);
  const holder = held.find(({ key }) => key === item.key);
  if (!holder) return item.key;
  const fresh = ownKey(item, held);
  if (fresh) return fresh;
  const key = ownKey(holder, [...held.filter((one) => one !== holder), item]);
  if (key) await write<unknown>(() => holder.update({ system: { key } }));
  return item.key;
}

async function giftOf(actor: Character, item: Item.Implementation, terms: Terms) {
  const data = copyOf(item, actor);
  if (item.storedKey === null) return data;
  const system = { ...data.system, key: await keyForNewcomer(actor, item, terms) };
  if (!item.is("skill")) return { ...data, system };
  const level = terms.wordsOnly ? actor.levelRange.min : clamp(item.system._source.level, actor.levelRange);
  return { ...data, system: { ...system, level, divine: item.system.divine && actor.rank !== null } };
}

/** Makes a copy of each item that the actor lacks, in one write. Of several for one empty slot, the first is equipped. */
export async function giveItems(actor: Character, items: readonly Item.Implementation[], terms: Terms): Promise<void> {
  const gifts: Item.CreateData[] = [];
  for (const [index, item] of items.entries()) {
    const before = items.slice(0, index);
    if ([...actor.items, ...before].some((had) => isSameItem(had, item))) continue;
    const gift = await giftOf(actor, item, terms);
    const isSecond = item.slot !== null && before.some(({ slot }) => slot === item.slot);
    const system = isSecond ? { ...gift.system, equipped: false } : gift.system;
    gifts.push({ ...gift, system, _id: giftId(terms.id, index), sort: sortAfter(actor.items.contents, index) });
  }
  if (gifts.length > 0) await terms.write(() => actor.createEmbeddedDocuments("Item", gifts, { keepId: true }));
}
