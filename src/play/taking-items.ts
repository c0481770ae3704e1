import { Refusal } from "../rules/refusal.ts";

export async function itemAt(uuid: string): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuid).catch(() => null);
  if (!(item instanceof CONFIG.Item.documentClass)) throw new Refusal("noSuchItem");
  return item;
}

/** An item's data for a new owner, who has neither equipped it nor made progress with it. */
export function copyOf(item: Item.Implementation) {
  const { name, type, img, effects, flags } = item.toObject();
  const system: object = item.system instanceof foundry.abstract.TypeDataModel ? item.system.toObject() : {};
  const reset = {
    ...(item.storedKey !== null && { key: item.key }),
    ...(item.is("gear") && { equipped: false }),
    ...(item.is("spell") && { progress: 0 }),
  };
  return { name, type, img, effects, flags, system: { ...system, ...reset } };
}
