import type { Ability } from "../../rules/abilities.ts";
import type { Reserve } from "../../rules/change.ts";
import { type Condition, endedBy, type Remedy } from "../../rules/conditions.ts";
import type { GearKind, Protection, WeaponClass } from "../../rules/final-blow.ts";
import { clamp } from "../../rules/numbers.ts";
import type { GodRank, RulesetId } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { skillKey } from "../../rules/skill-key.ts";
import type { Amount, Name } from "../marks/mark.ts";

export interface Gear extends Name {
  readonly kind: GearKind;
  readonly weapon: WeaponClass;
  readonly quantity: number;
  /** Tells it from other gear of the same name. Empty for what a book has just given. */
  readonly id: string;
  /** Whatever the caller needs to give the very item back after a book has taken it. Empty for a book's own gear. */
  readonly source: string;
}

export interface HeroSkill {
  readonly key: string;
  /** The dice that it gives. */
  readonly level: number;
  /** The level that was learnt, where passing effects make `level` differ from it. */
  readonly learnt?: number;
  readonly divinity: GodRank | null;
}

/** A hero as a book sees one. Skills, livings and gear go by `skillKey`. */
export interface Hero {
  readonly ruleset: RulesetId;
  readonly skills: readonly HeroSkill[];
  readonly livings: readonly string[];
  readonly abilities: readonly Ability[];
  readonly spells: readonly string[];
  readonly gear: readonly Gear[];
  readonly endurance: Reserve;
  readonly will: Reserve;
  readonly wealth: number;
  readonly advances: number;
  readonly conditions: readonly Condition[];
  /** They have used Recover since their last rest. */
  readonly recovered: boolean;
}

export const amountOf = (hero: Hero, what: Amount): number =>
  what === "endurance" || what === "will" ? hero[what].value : hero[what];

export function learntLevel(hero: Hero, key: string): number {
  const skill = hero.skills.find((one) => one.key === key);
  return skill?.learnt ?? skill?.level ?? RULESETS[hero.ruleset].levels.mortal.min;
}

/** Adds levels to a skill, or takes them back, within what a mortal can have. */
export function withLevels(hero: Hero, key: string, by: number): Hero {
  const { min, max } = RULESETS[hero.ruleset].levels.mortal;
  const before = learntLevel(hero, key);
  const learnt = clamp(before + by, { min, max: Math.max(max, before) });
  if (learnt === before) return hero;
  const known = hero.skills.find((skill) => skill.key === key);
  if (!known) return { ...hero, skills: [...hero.skills, { key, level: learnt, divinity: null }] };
  const changed = { ...known, level: known.level + learnt - before, ...("learnt" in known && { learnt }) };
  return { ...hero, skills: hero.skills.map((skill) => (skill === known ? changed : skill)) };
}

/** Outside Foundry, a translated ability has the key of its English name as its id. */
export const hasAbility = (abilities: readonly Ability[], key: string): boolean =>
  abilities.some(({ id, name }) => id === key || skillKey(name) === key);

export const suffers = (hero: Hero, condition: Condition): boolean => hero.conditions.includes(condition);

export function withCondition(hero: Hero, condition: Condition, suffered: boolean): Hero {
  if (suffers(hero, condition) === suffered) return hero;
  const others = hero.conditions.filter((other) => other !== condition);
  return { ...hero, conditions: suffered ? [...others, condition] : others };
}

/** The hero without the conditions that a rest or a fight ends. */
export const remedied = (hero: Hero, remedy: Remedy): Hero =>
  endedBy(remedy, hero.conditions).reduce((one, condition) => withCondition(one, condition, false), hero);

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
