// The gear and spells that a draft's hero may take, and those that they have picked.
import type { Character } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Offers } from "../../play/builder/hero-offers.ts";
import type { Build } from "../../rules/new-hero.ts";
import {
  type Outfit,
  OUTFIT,
  OUTFIT_LISTS,
  type OutfitList,
  suggestedOutfit,
  type Ware,
  withinAllowance,
} from "../../rules/outfit.ts";
import type { Ruleset } from "../../rules/ruleset.ts";

export type OnOffer = Ware & { readonly item: Item.OfType<"gear" | "spell"> };

export interface Outfitting {
  readonly wares: Readonly<Record<OutfitList, readonly OnOffer[]>>;
  readonly outfit: Outfit;
}

const isForHeroes = (item: Item.OfType<"gear">): boolean =>
  item.system.cost <= OUTFIT.dearest &&
  item.effects.size === 0 &&
  foundry.utils.getProperty(item.flags, `${SYSTEM_ID}.forHeroes`) !== false;

function waresFor(rules: Ruleset, offers: Offers, { levels }: Build, hero: Character | null): Outfitting["wares"] {
  const isNew = ({ type, key }: Item.Implementation) =>
    !hero?.items.some((had) => had.type === type && had.key === key);
  const gear = [...offers.gear.values()]
    .filter((item) => isForHeroes(item) && isNew(item))
    .map((item) => ({ item, key: item.key, skill: item.system.skill, grade: item.system.cost }));
  const spells = [...offers.spell.values()]
    .filter((item) => rules.magic === "spell" && item.system.kind === "spell" && isNew(item))
    .map((item) => ({ item, key: item.key, skill: item.system.skill, grade: item.system.power }));
  return {
    weapons: gear.filter(({ item }) => item.system.kind === "weapon"),
    kit: gear.filter(({ item }) => item.system.kind !== "weapon"),
    spells: spells.filter(({ skill }) => levels[skill]).sort((a, b) => a.grade - b.grade),
  };
}

/** A list that has not been touched follows the skills, unless the hero came with something of that sort. */
export function outfitting(
  { rules, offers, build }: { rules: Ruleset; offers: Offers; build: Build },
  hero: Character | null,
  picked: Partial<Outfit>,
): Outfitting {
  const wares = waresFor(rules, offers, build, hero);
  const suggested = suggestedOutfit(rules, wares, build.levels);
  const listed = (list: OutfitList): string[] => {
    const keys = picked[list] ?? (hero?.owned(list === "spells" ? "spell" : "gear").length ? [] : suggested[list]);
    const chosen = keys.flatMap((key) => wares[list].find((ware) => ware.key === key) ?? []);
    return withinAllowance(list, chosen, build.levels).map(({ key }) => key);
  };
  return { wares, outfit: { weapons: listed("weapons"), kit: listed("kit"), spells: listed("spells") } };
}

export const outfitItems = ({ wares, outfit }: Outfitting): Item.Implementation[] =>
  OUTFIT_LISTS.flatMap((list) => wares[list].filter(({ key }) => outfit[list].includes(key))).map(({ item }) => item);
