// What a new hero carries, and the spells that they know.
import type { Build } from "./new-hero.ts";
import type { Ruleset } from "./ruleset.ts";

export const OUTFIT_LISTS = ["weapons", "kit", "spells"] as const;
export type OutfitList = (typeof OUTFIT_LISTS)[number];

/** Keys of the items in each list. */
export type Outfit = Readonly<Record<OutfitList, readonly string[]>>;

/** How many of each a new hero is given, and the most wealth that one may be worth. */
export const OUTFIT = { weapons: 1, kit: 3, dearest: 1 };

/** An item on offer. Its `grade` is gear's cost or a spell's power. */
export interface Ware {
  readonly key: string;
  readonly skill: string;
  readonly grade: number;
}

export type Wares = Readonly<Record<OutfitList, readonly Ware[]>>;

type Levels = Build["levels"];

/** The first of these that fit the allowance. A hero knows one spell for each level of its skill. */
export function withinAllowance(list: OutfitList, wares: readonly Ware[], levels: Levels): Ware[] {
  if (list !== "spells") return wares.filter(({ grade }) => grade <= OUTFIT.dearest).slice(0, OUTFIT[list]);
  const placeOf = (spell: Ware) => wares.filter(({ skill }) => skill === spell.skill).indexOf(spell);
  return wares.filter((spell) => placeOf(spell) < (levels[spell.skill] ?? 0));
}

/** The weapon that they are best with, the basics, and the spells that they are likeliest to cast. */
export function suggestedOutfit(rules: Ruleset, wares: Wares, levels: Levels): Outfit {
  const skillWith = ({ skill }: Ware) => levels[rules.fightingSkill(skill)] ?? 0;
  const cheapest = (a: Ware, b: Ware) => a.grade - b.grade;
  const byFit = (a: Ware, b: Ware) =>
    skillWith(b) - skillWith(a) || (skillWith(a) > 0 ? cheapest(b, a) : cheapest(a, b));
  const pick = (list: OutfitList, order: typeof cheapest) =>
    withinAllowance(list, wares[list].toSorted(order), levels).map(({ key }) => key);
  return { weapons: pick("weapons", byFit), kit: pick("kit", cheapest), spells: pick("spells", cheapest) };
}
