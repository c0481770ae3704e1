// The compendia's heroes, skills, livings and abilities, as plain data for a book outside Foundry.
import * as v from "valibot";
import type { Cast, Casts } from "../../../src/book/cast.ts";
import type { Hero } from "../../../src/book/story/hero.ts";
import { type Ability, termsIn } from "../../../src/rules/abilities.ts";
import { EFFECTS } from "../../../src/rules/ability-effects.ts";
import { GEAR_KINDS, WEAPON_CLASSES } from "../../../src/rules/final-blow.ts";
import { RULESET_IDS, type RulesetId } from "../../../src/rules/ruleset.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { skillKey } from "../../../src/rules/skill-key.ts";
import { drawing, readIcons } from "../icons.ts";
import type { BuiltPack } from "../packs/documents.ts";
import { readPacks } from "../packs/index.ts";

const item = <T extends string, S extends v.ObjectEntries>(type: T, system: S) =>
  v.object({
    type: v.literal(type),
    name: v.string(),
    system: v.object(system),
    flags: v.record(v.string(), v.object({ rulesets: v.optional(v.array(v.string())) })),
  });

const Skill = item("skill", { key: v.string(), level: v.number() });
const Living = item("living", { key: v.string() });
const Spell = item("spell", {});
const Gear = item("gear", {
  kind: v.picklist(GEAR_KINDS),
  lethality: v.picklist(WEAPON_CLASSES),
  quantity: v.number(),
});
const AbilityItem = item("ability", {
  effect: v.picklist(EFFECTS),
  cost: v.number(),
  kaboomCost: v.nullable(v.number()),
  kaboomStep: v.number(),
  skills: v.array(v.string()),
});

const Reserve = v.object({ value: v.number(), max: v.number() });
const Actor = v.object({
  name: v.string(),
  img: v.string(),
  items: v.array(v.looseObject({ type: v.string() })),
  system: v.object({
    ruleset: v.picklist(RULESET_IDS),
    description: v.string(),
    endurance: Reserve,
    will: Reserve,
    wealth: v.number(),
    advances: v.number(),
  }),
});

/** The documents of a schema's type. One that does not fit it fails the build. */
const only = <S extends v.GenericSchema & { entries: { type: { literal: string } } }>(
  schema: S,
  documents: readonly Record<string, unknown>[],
) => documents.filter(({ type }) => type === schema.entries.type.literal).map((document) => v.parse(schema, document));

const abilityOf = (ruleset: RulesetId, { name, system }: v.InferOutput<typeof AbilityItem>): Ability => ({
  id: skillKey(name),
  name,
  skills: system.skills,
  ...termsIn(ruleset, system),
});

/** A compendium's actor as a book sees one. */
export function bookHeroOf(document: unknown): Hero {
  const { items, system } = v.parse(Actor, document);
  const { ruleset, endurance, will, wealth, advances } = system;
  return {
    ruleset,
    skills: only(Skill, items).map(({ system: { key, level } }) => ({ key, level, divinity: null })),
    livings: only(Living, items).map((living) => living.system.key),
    abilities: only(AbilityItem, items).map((ability) => abilityOf(ruleset, ability)),
    spells: only(Spell, items).map(({ name }) => skillKey(name)),
    gear: only(Gear, items).map(({ name, system: { kind, lethality: weapon, quantity } }) => ({
      key: skillKey(name),
      name,
      kind,
      weapon,
      quantity,
      id: skillKey(name),
      source: "",
    })),
    endurance,
    will,
    wealth,
    advances,
    conditions: [],
    recovered: false,
  };
}

const firstParagraph = (html: string): string =>
  (html.split("</p>")[0] ?? "")
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replace(/\s+/g, " ")
    .trim();

export async function readCasts(given?: readonly BuiltPack[]): Promise<Casts> {
  const [packs, icons] = [given ?? (await readPacks()), await readIcons()];
  const documents = (name: string) => packs.find((pack) => pack.name === name)?.documents ?? [];
  function portrait(img: string): string {
    const icon = icons.find(({ name, group }) => group !== "glyph" && img.endsWith(`/${name}.svg`));
    if (!icon) throw new Error(`The ready hero's picture ${img} is not one of the icons.`);
    return `data:image/svg+xml;base64,${btoa(drawing(icon))}`;
  }
  function castOf(ruleset: RulesetId): Cast {
    const { fixedSkills } = RULESETS[ruleset];
    const suits = ({ system, flags }: v.InferOutput<typeof Skill>) =>
      fixedSkills.length > 0
        ? fixedSkills.includes(system.key)
        : Object.values(flags).every(({ rulesets }) => rulesets?.includes(ruleset) ?? true);
    const named = ({ name, system }: { name: string; system: { key: string } }) => ({ key: system.key, name });
    const skills = only(Skill, documents("skills")).filter(suits).map(named);
    return {
      heroes: documents("heroes").flatMap((document) => {
        const { name, img, system } = v.parse(Actor, document);
        return system.ruleset === ruleset
          ? [
              {
                id: skillKey(name),
                name,
                about: firstParagraph(system.description),
                img: portrait(img),
                hero: bookHeroOf(document),
              },
            ]
          : [];
      }),
      skills,
      livings: only(Living, documents("livings")).map(named),
      abilities: only(AbilityItem, documents("abilities"))
        .map((ability) => abilityOf(ruleset, ability))
        .filter((ability) => ability.skills.length === 0 || skills.some(({ key }) => ability.skills.includes(key))),
    };
  }
  return { kaboom: castOf("kaboom"), bestTwo: castOf("bestTwo") };
}
