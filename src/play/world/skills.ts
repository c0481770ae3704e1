import { type Character, rulesOf } from "../../documents/actor.ts";
import type { ItemKind } from "../../documents/item.ts";
import { locale } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { documentAt, nameOf } from "./characters.ts";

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

/** An actor's item by id, UUID, key or name, in any letter case. The UUID of a copy elsewhere finds it by key. */
export function findOwned<Kind extends ItemKind>(
  actor: Character,
  kind: Kind,
  wanted: unknown,
): Item.OfType<Kind> | undefined {
  const reference = wanted instanceof Item ? wanted.uuid : wanted;
  if (typeof reference !== "string") return undefined;
  const items = actor.owned(kind);
  const find = (test: (item: Item.Implementation) => boolean) => items.find(test);
  const key = skillKey(reference);
  const own =
    find(({ id, uuid }) => reference === id || reference === uuid) ??
    find((item) => item.key === reference || item.key === key) ??
    find(({ name }) => name === reference || (key !== "" && skillKey(name) === key));
  if (own || !/\bItem\.\w+$/.test(reference)) return own;
  const copy = wanted instanceof Item ? wanted : documentAt(reference);
  return copy instanceof CONFIG.Item.documentClass ? find((item) => item.key === copy.key) : undefined;
}

export function requireItem<Kind extends ItemKind>(actor: Character, kind: Kind, wanted: unknown): Item.OfType<Kind> {
  const item = findOwned(actor, kind, wanted);
  if (!item) throw new Refusal("noSuchItem");
  return item;
}

export const skillLabel = locale.skillName;

function skillOf(actor: Character, item: Item.OfType<"skill">, storedLevels = actor.storedLevels): Skill {
  const { key, name } = item;
  const stored = item.system._source.level;
  const byEffects = Number(actor.system.skills[key]) - (storedLevels[key] ?? stored);
  const level = Math.max(0, Math.floor(stored + (byEffects || 0)));
  return {
    id: item.id ?? "",
    key,
    name,
    stored,
    level,
    keep: rulesOf(actor).keep(item.system.divine ? actor.rank : null),
  };
}

export function skillsOf(actor: Character): (Skill & { item: Item.OfType<"skill"> })[] {
  const { storedLevels } = actor;
  return actor.owned("skill").map((item) => ({ ...skillOf(actor, item, storedLevels), item }));
}

export function requireSkill(actor: Character, wanted: unknown): Skill {
  const item = findOwned(actor, "skill", wanted);
  if (!item) throw new Refusal("noSuchSkill", { name: nameOf(actor), skill: String(wanted) });
  return skillOf(actor, item);
}

/** The names of the compendia's items of one kind, which their indexes give without loading anything. */
export function namesInPacks(kind: ItemKind): string[] {
  const entries = game.packs.contents.flatMap(({ index }): { type?: unknown; name?: unknown }[] => index.contents);
  return entries.flatMap(({ type, name }) => (type === kind && typeof name === "string" ? name : []));
}

/** Names by key of the skills that anyone has at the least level: the game's fixed ones, or else the compendia's. */
export function commonSkills(actor: Character): Map<string, string> {
  const { fixedSkills } = rulesOf(actor);
  if (fixedSkills.length > 0) return new Map(fixedSkills.map((key) => [key, skillLabel(key)]));
  return new Map(namesInPacks("skill").map((name) => [skillKey(name), name]));
}

/** A skill that the actor has, or a common one that they never learnt. Any other name is a mistake. */
export function ownOrCommonSkill(actor: Character, wanted: unknown): Skill {
  const name = typeof wanted === "string" && commonSkills(actor).get(skillKey(wanted));
  return name ? skillOrUntrained(actor, wanted, name) : requireSkill(actor, wanted);
}

/** For a test that is put to someone, who may never have learnt the skill. */
export function skillOrUntrained(actor: Character, wanted: string, name = skillLabel(skillKey(wanted))): Skill {
  const item = findOwned(actor, "skill", wanted);
  if (item) return skillOf(actor, item);
  const rules = rulesOf(actor);
  const least = rules.levels.mortal.min;
  return { id: "", key: skillKey(wanted), name, stored: least, level: least, keep: rules.keep(null) };
}
