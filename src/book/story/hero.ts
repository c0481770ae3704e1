import type { Ability } from "../../rules/abilities.ts";
import type { Reserve } from "../../rules/change.ts";
import type { Condition } from "../../rules/conditions.ts";
import type { GearKind, Protection, WeaponClass } from "../../rules/final-blow.ts";
import type { GodRank, RulesetId } from "../../rules/ruleset.ts";
import type { Amount, Name } from "../marks/mark.ts";

export interface Gear extends Name {
  readonly kind: GearKind;
  readonly weapon: WeaponClass;
  /** Whatever the caller needs to give the very item back after a book has taken it. Empty for a book's own gear. */
  readonly source: string;
}

/** A hero as a book sees one. Skills, livings and gear go by `skillKey`. */
export interface Hero {
  readonly ruleset: RulesetId;
  readonly skills: readonly { readonly key: string; readonly level: number; readonly divinity: GodRank | null }[];
  readonly livings: readonly string[];
  readonly abilities: readonly Ability[];
  readonly gear: readonly Gear[];
  readonly endurance: Reserve;
  readonly will: Reserve;
  readonly wealth: number;
  readonly advances: number;
  readonly conditions: readonly Condition[];
}

export const amountOf = (hero: Hero, what: Amount): number =>
  what === "endurance" || what === "will" ? hero[what].value : hero[what];

export const suffers = (hero: Hero, condition: Condition): boolean => hero.conditions.includes(condition);

export function withCondition(hero: Hero, condition: Condition, suffered: boolean): Hero {
  if (suffers(hero, condition) === suffered) return hero;
  const others = hero.conditions.filter((other) => other !== condition);
  return { ...hero, conditions: suffered ? [...others, condition] : others };
}

/** Adds to an amount, within its bounds. Reaching no endurance exhausts a hero, and regaining any ends that. */
export function adjusted(hero: Hero, what: Amount, by: number): Hero {
  if (by === 0) return hero;
  if (what === "wealth" || what === "advances") return { ...hero, [what]: Math.max(0, hero[what] + by) };
  const { value, max } = hero[what];
  const reserve = { value: Math.max(0, Math.min(Math.max(value, max), value + by)), max };
  if (what === "will") return { ...hero, will: reserve };
  return withCondition({ ...hero, endurance: reserve }, "exhausted", reserve.value === 0);
}

export const carries = (hero: Hero, kind: GearKind): boolean => hero.gear.some((gear) => gear.kind === kind);

export const protectionOf = (hero: Hero): Protection =>
  carries(hero, "plate") ? "plate" : carries(hero, "armour") ? "armour" : "none";
