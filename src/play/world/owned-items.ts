// Finds an actor's items by whatever a user or a macro calls them.
import type { Character } from "../../documents/actor.ts";
import type { ItemKind } from "../../documents/item.ts";
import { Refusal } from "../../rules/refusal.ts";
import { findNamed, type Named } from "../../rules/skill-key.ts";
import { documentAt, nameOf } from "./characters.ts";

/** What another's skill or item is among these: the one of its name, or else of its key. */
export const findAlike = <T extends Named>(all: readonly T[], { key, name }: Named): T | undefined =>
  findNamed(all, name) ?? findNamed(all, key);

/** An actor's item by id, UUID, key or name, in any letter case. The UUID of a copy elsewhere finds it by key. */
export function findOwned<Kind extends ItemKind>(
  actor: Character,
  kind: Kind,
  wanted: unknown,
): Item.OfType<Kind> | undefined {
  const reference = wanted instanceof Item ? wanted.uuid : wanted;
  if (typeof reference !== "string") return undefined;
  const items = actor.owned(kind);
  const own = items.find(({ id, uuid }) => reference === id || reference === uuid) ?? findNamed(items, reference);
  if (own || !/\bItem\.\w+$/.test(reference)) return own;
  const copy = wanted instanceof Item ? wanted : documentAt(reference);
  return copy instanceof CONFIG.Item.documentClass ? findAlike(items, copy) : undefined;
}

/** The id of the first of these livings that an actor has, or else nothing. */
export const firstLiving = (actor: Character, names: readonly string[]): string =>
  names.map((name) => findOwned(actor, "living", name)?.id).find(Boolean) ?? "";

export function requireItem<Kind extends ItemKind>(actor: Character, kind: Kind, wanted: unknown): Item.OfType<Kind> {
  const item = findOwned(actor, kind, wanted);
  if (!item) throw new Refusal("noSuchItem");
  return item;
}

/** A living that is said to fit, if one is. `true` takes the actor's first. */
export function requireLiving(actor: Character, wanted: unknown): Item.OfType<"living"> | undefined {
  if (!wanted) return undefined;
  const living = wanted === true ? actor.owned("living")[0] : findOwned(actor, "living", wanted);
  if (!living) throw new Refusal("noSuchLiving", { name: nameOf(actor) });
  return living;
}
