import type { Character } from "../../documents/actor.ts";
import { Refusal } from "../../rules/refusal.ts";

export async function itemAt(uuid: string): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuid).catch(() => null);
  if (!(item instanceof CONFIG.Item.documentClass)) throw new Refusal("noSuchItem");
  return item;
}

function slotOf({ system: { kind, ranged } }: Item.OfType<"gear">): string {
  if (kind === "weapon" && ranged) return "ranged";
  return kind === "plate" ? "armour" : kind;
}

/** Nobody takes their only sword in order to go on fighting unarmed. */
const fillsEmptySlot = (gear: Item.OfType<"gear">, owner: Character): boolean =>
  slotOf(gear) !== "kit" && !owner.owned("gear").some((held) => held.system.equipped && slotOf(held) === slotOf(gear));

/** An item's data for a new owner, who has made no progress with it. */
export function copyOf(item: Item.Implementation, owner?: Character) {
  const { name, type, img, effects, flags } = item.toObject();
  const system: object = item.system instanceof foundry.abstract.TypeDataModel ? item.system.toObject() : {};
  const reset = {
    ...(item.storedKey !== null && { key: item.key }),
    ...(item.is("gear") && { equipped: owner !== undefined && fillsEmptySlot(item, owner) }),
    ...(item.is("spell") && { progress: 0 }),
  };
  return { name, type, img, effects, flags, system: { ...system, ...reset } };
}

/** The `sort` that puts a new item after those present; `index` is its place among several. */
export const sortAfter = (present: readonly Item.Implementation[], index = 0): number =>
  Math.max(0, ...present.map(({ sort }) => sort)) + (index + 1) * CONST.SORT_INTEGER_DENSITY;
