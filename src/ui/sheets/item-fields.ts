import { isCharacter, rulesOf } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { seesWordsOnly, worldRuleset } from "../../platform/settings.ts";
import { isEveryday, skillsOf } from "../../play/world/skills.ts";
import { ORIGINS } from "../../rules/abilities.ts";
import { EFFECTS, hasStep, usualCost, usualKaboomCost } from "../../rules/ability-effects.ts";
import { GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { checkField, type Field, named, numberField, selectField, skillSelect, textField } from "./fields.ts";
import { rulesetOfItem, skillNames, abilityTermsOf } from "./item-summary.ts";
import { skillChoices } from "./skill-choices.ts";
import { spellFields } from "./spell-fields.ts";

const key = (item: Item.Implementation): Field => ({ ...textField("key", item.key, t("SW.Field.keyHint")), shown: "" });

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
  const everyday = checkField("everyday", item.system.everyday ?? isEveryday(null, item.key));
  const canBeDivine = !actor || actor.rank !== null;
  return [
    {
      ...numberField("level", level, actor?.levelRange ?? kaboom.levels.god),
      shown: changed || (actor ? String(level) : ""),
    },
    ...(canBeDivine ? [checkField("divine", divine)] : []),
    ...(!actor || rules.fixedSkills.length === 0 ? [everyday] : []),
    key(item),
  ];
}

function abilityFields(item: Item.OfType<"ability">): Field[] {
  const { effect, cost, kaboomCost, kaboomStep, origin } = item.system._source;
  const terms = abilityTermsOf(item);
  const step = hasStep(effect) ? terms.step : 1;
  const options = EFFECTS.map((value) => ({
    value,
    label: t(`SW.Effect.${value}.short`, { step }),
    selected: value === effect,
  }));
  const inKaboom: Field[] = [
    {
      ...numberField("kaboomCost", 0),
      value: kaboomCost ?? "",
      optional: true,
      hint: t("SW.Field.kaboomCostHint", { cost: usualKaboomCost(effect) }),
    },
    ...(hasStep(effect) ? [numberField("kaboomStep", kaboomStep, { min: 1, max: kaboom.faces - 1 })] : []),
  ];
  return [
    { ...named("effect"), options, shown: t(`SW.Effect.${effect}.long`, { step }) },
    {
      ...numberField("cost", cost),
      shown: String(terms.cost),
      hint: t("SW.Field.usualCost", { cost: usualCost(effect) }),
    },
    ...(item.actor && rulesetOfItem(item) !== kaboom.id ? [] : inKaboom.map((field) => ({ ...field, shown: "" }))),
    selectField("origin", ORIGINS, "SW.Origin", origin),
    limitsField(item),
  ];
}

function gearFields(item: Item.OfType<"gear">): Field[] {
  const { kind, cost, quantity, equipped, lethality, skill, ranged, reach } = item.system._source;
  const weapon = [
    selectField("lethality", WEAPON_CLASSES, "SW.Lethality", lethality),
    { ...skillSelect(item, "skill", skill), hint: t("SW.Field.weaponSkillHint") },
    checkField("ranged", ranged),
    ...(ranged
      ? [{ ...numberField("reach", reach), shown: reach > 0 ? String(reach) : "", hint: t("SW.Field.reachHint") }]
      : []),
  ];
  return [
    { ...selectField("kind", GEAR_KINDS, "SW.GearKind", kind), shown: "" },
    { ...numberField("cost", cost), label: t("SW.Field.price") },
    ...(kind === "weapon" ? weapon : []),
    ...(item.actor ? [numberField("quantity", quantity), checkField("equipped", equipped)] : []),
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
