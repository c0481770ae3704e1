import type { Character } from "../../documents/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { spelling } from "../../rules/skill-key.ts";

export const uuidOfItem = (given: unknown): string => (given instanceof Item ? given.uuid : String(given));

/** Takes an item or its UUID. */
export async function itemAt(given: unknown): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuidOfItem(given)).catch(() => null);
  if (!(item instanceof CONFIG.Item.documentClass)) throw new Refusal("noSuchItem");
  return item;
}

/** New gear arrives equipped if its slot is empty. Kit has no slot. */
export const fillsEmptySlot = ({ slot }: Item.OfType<"gear">, owner: Character): boolean =>
  slot !== null && !owner.owned("gear").some((held) => held.system.equipped && held.slot === slot);

/** An item's data for a new owner, who has made no progress with it. It goes at the end of their list. */
export function copyOf(item: Item.Implementation, owner?: Character) {
  const { name, type, img, effects, flags } = item.toObject();
  const system: object = item.system instanceof foundry.abstract.TypeDataModel ? item.system.toObject() : {};
  const reset = {
    ...(item.storedKey !== null && { key: item.key }),
    ...(item.is("gear") && { equipped: owner !== undefined && fillsEmptySlot(item, owner) }),
    ...(item.is("spell") && { progress: 0 }),
  };
  const sort = sortAfter(owner?.items.contents ?? []);
  return { name, type, img, effects, flags, sort, system: { ...system, ...reset } };
}

/** The `sort` that puts a new item after those present; `index` is its place among several. */
export const sortAfter = (present: readonly Item.Implementation[], index = 0): number =>
  Math.max(0, ...present.map(({ sort }) => sort)) + (index + 1) * CONST.SORT_INTEGER_DENSITY;

/** Only gear can be had twice. Anything else is known by its name. */
export const isSameItem = (a: Item.Implementation, b: Item.Implementation): boolean =>
  a.type === b.type && !a.is("gear") && (spelling(a.name) || a.name) === (spelling(b.name) || b.name);

/** The id of a command's nth gift, so that a repeat of the command finds it there. */
export const giftId = (command: string, index: number): string =>
  command.slice(0, 13) + index.toString(36).padStart(3, "0");

/** The items that a command has given to an actor. */
export const giftsOf = (actor: Character | null, command: string, count: number): Item.Implementation[] =>
  Array.from({ length: count }, (_, index) => actor?.items.get(giftId(command, index)) ?? []).flat();
