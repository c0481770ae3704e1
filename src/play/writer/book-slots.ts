// Keeps one piece of gear equipped in each slot as a book gives and takes.
import type { Character } from "../../documents/actor.ts";
import { write } from "../sync/write.ts";

/** The slots in which any of these items is equipped. */
export const slotsInUse = (hero: Character, ids: readonly string[]): string[] =>
  hero.owned("gear").flatMap(({ id, slot, system }) => (slot && system.equipped && ids.includes(id ?? "") ? slot : []));

/** Gear that arrived equipped puts away what was in its slot, and a spare fills a slot that the book has emptied. */
export async function settleSlots(
  hero: Character,
  arrived: readonly string[],
  emptied: readonly string[],
): Promise<void> {
  const rank = ({ id, system }: Item.OfType<"gear">) =>
    2 * Number(system.kind === "plate") + Number(arrived.includes(id ?? ""));
  const updates = [...new Set([...slotsInUse(hero, arrived), ...emptied])].flatMap((slot) => {
    const pieces = hero.owned("gear").filter((item) => item.slot === slot && item.system.quantity > 0);
    const worn = pieces.filter(({ system }) => system.equipped);
    const [best, ...others] = (worn.length > 0 ? worn : pieces).sort((a, b) => rank(b) - rank(a));
    if (worn.length > 0) return others.map(({ id }) => ({ _id: id, system: { equipped: false } }));
    return best ? [{ _id: best.id, system: { equipped: true } }] : [];
  });
  if (updates.length > 0) await write(() => hero.updateEmbeddedDocuments("Item", updates));
}
