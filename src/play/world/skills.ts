import { type Character, rulesOf } from "../../documents/actor.ts";
import type { ItemKind } from "../../documents/item.ts";
import { locale } from "../../platform/i18n.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { sum } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { findNamed, keysOf, type Named, skillKey } from "../../rules/skill-key.ts";
import { nameOf } from "./characters.ts";
import { findAlike, findOwned } from "./owned-items.ts";

/** A skill as an actor has it, or lacks it. */
export interface Skill {
  /** Of its item; empty for a skill that the actor lacks. */
  readonly id: string;
  readonly key: string;
  readonly name: string;
  /** As stored, and then with Active Effects. */
  readonly stored: number;
  readonly level: number;
  /** How many of the best dice count; null when all do. */
  readonly keep: number | null;
}

export const skillLabel = locale.skillName;

function skillOf(actor: Character, item: Item.OfType<"skill">, storedLevels = actor.storedLevels): Skill {
  const { key, name } = item;
  const stored = item.system._source.level;
  const keys = skillKey(name) === key ? [key] : keysOf(actor.owned("skill"), item);
  const byEffects = sum(keys.map((one) => Number(actor.system.skills[one]) - (storedLevels[one] ?? stored) || 0));
  const level = Math.max(0, Math.floor(stored + byEffects));
  return {
    id: item.id ?? "",
    key,
    name: item.shownName,
    stored,
    level,
    keep: rulesOf(actor).keep(item.system.divine ? actor.rank : null),
  };
}

export function skillsOf(actor: Character): (Skill & { item: Item.OfType<"skill"> })[] {
  const { storedLevels } = actor;
  return actor.owned("skill").map((item) => ({ ...skillOf(actor, item, storedLevels), item }));
}

/** For a list of names, which has no need to work out every level. */
export const shownSkillsOf = (actor: Character) =>
  actor.owned("skill").map(({ id, key, shownName }) => ({ id, key, name: shownName }));

function requireSkill(actor: Character, wanted: unknown): Skill {
  const item = findOwned(actor, "skill", wanted);
  if (!item) throw new Refusal("noSuchSkill", { name: nameOf(actor), skill: String(wanted) });
  return skillOf(actor, item);
}

/** The names of the compendia's items of one kind, which their indexes give without loading anything. */
export function namesInPacks(kind: ItemKind): string[] {
  const entries = game.packs.contents.flatMap(({ index }): { type?: unknown; name?: unknown }[] => index.contents);
  return entries.flatMap(({ type, name }) => (type === kind && typeof name === "string" ? name : []));
}

const worldSkills = (): Item.OfType<"skill">[] => {
  const items: Item.Implementation[] = game.items.contents;
  return items.filter((item) => item.is("skill"));
};

/** Whether a skill needs no training: as the actor's own item says, or else the world's, or else the rules. */
export function isEveryday(actor: Character | null, key: string): boolean {
  const said = (actor && findOwned(actor, "skill", key))?.system.everyday;
  const byRules = (actor ? rulesOf(actor) : kaboom).everydaySkills.includes(key);
  return said ?? findNamed(worldSkills(), key)?.system.everyday ?? byRules;
}

/** Names by key of the skills that anyone has at the least level: the game's fixed ones, or else all that exist. */
export function commonSkills(actor: Character): Map<string, string> {
  const { fixedSkills, everydaySkills } = rulesOf(actor);
  if (fixedSkills.length > 0) return new Map(fixedSkills.map((key) => [key, skillLabel(key)]));
  return new Map([
    ...everydaySkills.map((key) => [key, skillLabel(key)] as const),
    ...namesInPacks("skill").map((name) => [skillKey(name), name] as const),
    ...worldSkills().map(({ key, name }) => [key, name] as const),
  ]);
}

const namedIn = (names: ReadonlyMap<string, string>): Named[] => [...names].map(([key, name]) => ({ key, name }));

/** A common skill by its key or name. */
export const findCommon = (actor: Character, wanted: unknown): Named | undefined =>
  typeof wanted === "string" ? findNamed(namedIn(commonSkills(actor)), wanted) : undefined;

/** The everyday skills that are not on an actor's sheet, by name. */
export function everydaySkillsLacked(actor: Character): Named[] {
  if (rulesOf(actor).fixedSkills.length > 0) return [];
  const owned = actor.owned("skill");
  return namedIn(commonSkills(actor))
    .filter((skill) => isEveryday(null, skill.key) && !findAlike(owned, skill))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A skill that the actor has, or a common one that they never learnt. Any other name is a mistake. */
export function ownOrCommonSkill(actor: Character, wanted: unknown): Skill {
  const common = findOwned(actor, "skill", wanted) ? undefined : findCommon(actor, wanted);
  return common ? skillOrUntrained(actor, common.key, common.name) : requireSkill(actor, wanted);
}

/** A skill that the actor has, or one that anyone may try: an everyday skill, or one of a game's fixed ones. */
export function ownOrEverydaySkill(actor: Character, wanted: unknown): Skill {
  const skill = ownOrCommonSkill(actor, wanted);
  if (skill.id || skill.level > 0 || isEveryday(actor, skill.key)) return skill;
  throw new Refusal("noSuchSkill", { name: nameOf(actor), skill: skill.name });
}

/** For a test that is put to someone, who may never have learnt the skill. `name` is what the asker calls it. */
export function skillOrUntrained(actor: Character, wanted: string, name?: string): Skill {
  const owned = actor.owned("skill");
  const item = (name === undefined ? undefined : findNamed(owned, name)) ?? findOwned(actor, "skill", wanted);
  if (item) return skillOf(actor, item);
  const rules = rulesOf(actor);
  const least = rules.levels.mortal.min;
  const key = name === undefined ? skillKey(wanted) : wanted;
  return { id: "", key, name: name ?? skillLabel(key), stored: least, level: least, keep: rules.keep(null) };
}
