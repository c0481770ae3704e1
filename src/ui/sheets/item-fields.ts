import { isCharacter, rulesOf } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { seesWordsOnly, worldRuleset } from "../../platform/settings.ts";
import { isEveryday, skillsOf } from "../../play/world/skills.ts";
import { ORIGINS } from "../../rules/abilities.ts";
import { EFFECTS, hasStep, usualCost, usualKaboomCost } from "../../rules/ability-effects.ts";
import { bestTwo } from "../../rules/best-two.ts";
import { GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { kaboom } from "../../rules/kaboom.ts";
import type { Range } from "../../rules/numbers.ts";
import { MAGIC_KINDS } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { findNamed } from "../../rules/skill-key.ts";
import { optionsOf, type SelectOption } from "../shared/options.ts";
import { rulesetOfItem, skillNames, termsOf } from "./item-summary.ts";
import { skillChoices } from "./skill-choices.ts";

const COUNT = { min: 0, max: 999 };

/** One fact about an item: `shown` in play, and a control of its `type` while editing. */
interface Field extends Partial<Range> {
  readonly name: string;
  readonly label: string;
  readonly shown: string;
  readonly type?: "number" | "text" | "checkbox";
  readonly value?: string | number | boolean;
  readonly options?: readonly SelectOption[];
  readonly hint?: string;
  /** A number that may be left empty. */
  readonly optional?: boolean;
  /** For a list of skills: those in it, each of which can be taken out. `options` are those that can be added. */
  readonly chosen?: readonly { readonly key: string; readonly name: string; readonly removeLabel: string }[];
}

const named = (name: string) => ({ name: `system.${name}`, label: t(`SW.Field.${name}`) });
const number = (name: string, value: number, range = COUNT): Field => ({
  ...named(name),
  ...range,
  type: "number",
  value,
  shown: String(value),
});
const text = (name: string, value: string, hint = ""): Field => ({
  ...named(name),
  type: "text",
  value,
  shown: value,
  hint,
});
const check = (name: string, value: boolean): Field => ({
  ...named(name),
  type: "checkbox",
  value,
  shown: value ? t("SW.Field.yes") : "",
});
const select = (name: string, values: readonly string[], prefix: string, value: string): Field => ({
  ...named(name),
  options: optionsOf(values, prefix, value),
  shown: t(`${prefix}.${value}`),
});
const key = (item: Item.Implementation): Field => ({ ...text("key", item.key, t("SW.Field.keyHint")), shown: "" });

/** One skill, picked from a list. `none` says what it means to pick none. */
export function skillSelect(
  item: Item.Implementation,
  name: string,
  value: string,
  none = t("SW.Field.noSkill"),
): Field {
  const choices = skillChoices(item);
  const shown = value && skillNames(item.actor)(value);
  const chosen = findNamed(choices, value)?.key ?? value;
  const unlisted = chosen === "" || choices.some((one) => one.key === chosen) ? [] : [{ key: chosen, name: shown }];
  const all = [{ key: "", name: none }, ...unlisted, ...choices];
  return {
    ...named(name),
    shown,
    options: all.map((one) => ({ value: one.key, label: one.name, selected: one.key === chosen })),
  };
}

function limitsField(item: Item.OfType<"ability">): Field {
  const { skills } = item.system._source;
  const nameOf = skillNames(item.actor);
  const chosen = skills.map((one) => ({
    key: one,
    name: nameOf(one),
    removeLabel: t("SW.Field.removeSkill", { name: nameOf(one) }),
  }));
  const rest = skillChoices(item).filter((one) => !chosen.some(({ name }) => name === one.name));
  const all = [{ key: "", name: t(skills.length > 0 ? "SW.Field.addSkill" : "SW.Field.anySkill") }, ...rest];
  const options = all.map((one) => ({ value: one.key, label: one.name, selected: one.key === "" }));
  return { ...named("skills"), chosen, options, shown: listOf(skills.map(nameOf)) };
}

function skillFields(item: Item.OfType<"skill">): Field[] {
  const { actor } = item;
  const { level, divine } = item.system._source;
  const rules = isCharacter(actor) ? rulesOf(actor) : RULESETS[worldRuleset()];
  const own = isCharacter(actor) ? skillsOf(actor).find((skill) => skill.item === item) : undefined;
  if (seesWordsOnly()) {
    // The same word as on the actor's sheet: two that differed by an effect would narrow the level down.
    return [{ ...named("level"), shown: t(`SW.Word.${rules.word(own?.level ?? level)}`) }, key(item)];
  }
  const changed = own && own.level !== level && `${own.level} (${t("SW.Sheet.changed", { level })})`;
  const everyday = check("everyday", item.system.everyday ?? isEveryday(null, item.key));
  const canBeDivine = !actor || actor.rank !== null;
  return [
    {
      ...number("level", level, actor?.levelRange ?? kaboom.levels.god),
      shown: changed || (actor ? String(level) : ""),
    },
    ...(canBeDivine ? [check("divine", divine)] : []),
    ...(!actor || rules.fixedSkills.length === 0 ? [everyday] : []),
    key(item),
  ];
}

function abilityFields(item: Item.OfType<"ability">): Field[] {
  const { effect, cost, kaboomCost, kaboomStep, origin } = item.system._source;
  const terms = termsOf(item);
  const step = hasStep(effect) ? terms.step : 1;
  const options = EFFECTS.map((value) => ({
    value,
    label: t(`SW.Effect.${value}.short`, { step }),
    selected: value === effect,
  }));
  const inKaboom: Field[] = [
    {
      ...number("kaboomCost", 0),
      value: kaboomCost ?? "",
      optional: true,
      hint: t("SW.Field.kaboomCostHint", { cost: usualKaboomCost(effect) }),
    },
    ...(hasStep(effect) ? [number("kaboomStep", kaboomStep, { min: 1, max: kaboom.faces - 1 })] : []),
  ];
  return [
    { ...named("effect"), options, shown: t(`SW.Effect.${effect}.long`, { step }) },
    { ...number("cost", cost), shown: String(terms.cost), hint: t("SW.Field.usualCost", { cost: usualCost(effect) }) },
    ...(item.actor && rulesetOfItem(item) !== kaboom.id ? [] : inKaboom.map((field) => ({ ...field, shown: "" }))),
    select("origin", ORIGINS, "SW.Origin", origin),
    limitsField(item),
  ];
}

function spellFields(item: Item.OfType<"spell">): Field[] {
  const { kind, skill, power, castingTime, cost, difficulty, stages, progress } = item.system._source;
  const kindField = { ...select("kind", MAGIC_KINDS, "SW.MagicKind", kind), shown: "" };
  if (kind === "spell")
    return [kindField, skillSelect(item, "skill", skill), number("power", power, kaboom.difficulties)];
  return [
    kindField,
    text("castingTime", castingTime),
    number("cost", cost),
    number("difficulty", difficulty, bestTwo.difficulties),
    { ...number("stages", stages, { min: 1, max: 20 }), ...(item.actor && { shown: `${progress} / ${stages}` }) },
    ...(item.actor ? [{ ...number("progress", progress, { min: 0, max: stages }), shown: "" }] : []),
  ];
}

function gearFields(item: Item.OfType<"gear">): Field[] {
  const { kind, cost, quantity, equipped, lethality, skill } = item.system._source;
  const weapon = [
    select("lethality", WEAPON_CLASSES, "SW.Lethality", lethality),
    { ...skillSelect(item, "skill", skill), hint: t("SW.Field.weaponSkillHint") },
  ];
  return [
    { ...select("kind", GEAR_KINDS, "SW.GearKind", kind), shown: "" },
    { ...number("cost", cost), label: t("SW.Field.price") },
    ...(kind === "weapon" ? weapon : []),
    ...(item.actor ? [number("quantity", quantity), check("equipped", equipped)] : []),
  ];
}

export function subtitleOf(item: Item.Implementation): string {
  const { actor, type } = item;
  const kind = item.is("spell")
    ? t(`SW.MagicKind.${item.system.kind}`)
    : item.is("gear") && t(`SW.GearKind.${item.system.kind}`);
  return [kind || t(`TYPES.Item.${type}`), actor?.name].filter(Boolean).join(" · ");
}

export function fieldsOf(item: Item.Implementation): Field[] {
  if (item.is("skill")) return skillFields(item);
  if (item.is("ability")) return abilityFields(item);
  if (item.is("spell")) return spellFields(item);
  if (item.is("gear")) return gearFields(item);
  return item.is("living") ? [key(item)] : [];
}
