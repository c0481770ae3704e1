// The items from which a hero can be built.
import { missingSkills } from "../../documents/fixed-skills.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Ruleset } from "../../rules/ruleset.ts";

const KINDS = ["skill", "living", "ability", "gear", "spell"] as const;
type Kind = (typeof KINDS)[number];

/** Items of each kind, by key. */
export type Offers = { readonly [K in Kind]: ReadonlyMap<string, Item.OfType<K>> };

const isItem = (value: unknown): value is Item.Implementation => value instanceof CONFIG.Item.documentClass;

/** What is in the compendia that this user may read. The system's come first, so that any other can replace them. */
export async function compendiumItems(kinds: readonly Kind[] = KINDS): Promise<Item.Implementation[]> {
  const isWanted = (entry: object): boolean => "type" in entry && kinds.some((kind) => kind === entry.type);
  const isOurs = ({ collection }: { collection: string }) => Number(collection.startsWith(`${SYSTEM_ID}.`));
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible && pack.index.some(isWanted))
    .sort((a, b) => isOurs(b) - isOurs(a));
  const contents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return contents.flatMap((items) => items.filter(isItem).sort((a, b) => a.sort - b.sort));
}

/** A skill with no `rulesets` flag suits any game whose skills are an open list. */
function suits(rules: Ruleset, skill: Item.Implementation): boolean {
  if (rules.fixedSkills.length > 0) return rules.fixedSkills.includes(skill.key);
  const games: unknown = foundry.utils.getProperty(skill.flags, `${SYSTEM_ID}.rulesets`);
  return !Array.isArray(games) || games.includes(rules.id);
}

/** Of several items with one key, the last is offered: the world's over a compendium's, and what is `held` over both. */
export function offersFor(
  rules: Ruleset,
  stock: readonly Item.Implementation[],
  held: readonly Item.Implementation[],
): Offers {
  const fixed = missingSkills(rules, []).map((data) => new CONFIG.Item.documentClass(data));
  const ofWorld = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const open = [...fixed, ...stock, ...ofWorld]
    .filter(isItem)
    .filter((item) => !item.is("skill") || suits(rules, item));
  const all: Item.Implementation[] = [...open, ...held];
  const byKey = <K extends Kind>(kind: K) =>
    new Map(all.filter((item) => item.is(kind)).map((item): [string, Item.OfType<K>] => [item.key, item]));
  return {
    skill: byKey("skill"),
    living: byKey("living"),
    ability: byKey("ability"),
    gear: byKey("gear"),
    spell: byKey("spell"),
  };
}
