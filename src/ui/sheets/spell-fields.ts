import { locale, t } from "../../platform/i18n.ts";
import { spellActionOf } from "../../play/world/spell-stake.ts";
import { bestTwo } from "../../rules/best-two.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { MAGIC_KINDS } from "../../rules/ruleset.ts";
import { actsOnTargets, DURATIONS } from "../../rules/spells.ts";
import { durationText } from "../../view/card/spell.ts";
import { checkField, type Field, numberField, selectField, skillSelect, textField } from "./fields.ts";

/** What a spell does to its targets. In play, only what it does do is shown. */
function actionFields(item: Item.OfType<"spell">): Field[] {
  const { kind, harm, heal, closesWound, resist, targets, rounds } = item.system._source;
  const action = spellActionOf(item);
  const amount = (name: string, value: number) => ({
    ...numberField(name, value),
    shown: value > 0 ? String(value) : "",
  });
  const most = targets > 0 ? String(targets) : t("SW.Field.anyNumber");
  const hostile = [
    { ...amount("harm", harm), hint: t("SW.Field.harmHint") },
    skillSelect(item, "resist", resist, t("SW.Field.notResisted")),
  ];
  return [
    { ...amount("targets", targets), shown: actsOnTargets(action) ? most : "", hint: t("SW.Field.targetsHint") },
    ...(kind === "spell" ? hostile : []),
    amount("heal", heal),
    { ...selectField("duration", DURATIONS, "SW.Duration", action.duration), shown: durationText(locale, action) },
    ...(action.duration === "rounds" ? [{ ...numberField("rounds", rounds, { min: 1, max: 99 }), shown: "" }] : []),
    checkField("closesWound", closesWound),
  ];
}

function castingFields(item: Item.OfType<"spell">): Field[] {
  const { kind, skill, power, castingTime, cost, difficulty, stages, progress } = item.system._source;
  const kindField = { ...selectField("kind", MAGIC_KINDS, "SW.MagicKind", kind), shown: "" };
  if (kind === "spell")
    return [kindField, skillSelect(item, "skill", skill), numberField("power", power, kaboom.difficulties)];
  return [
    kindField,
    textField("castingTime", castingTime),
    numberField("cost", cost),
    numberField("difficulty", difficulty, bestTwo.difficulties),
    { ...numberField("stages", stages, { min: 1, max: 20 }), ...(item.actor && { shown: `${progress} / ${stages}` }) },
    ...(item.actor ? [{ ...numberField("progress", progress, { min: 0, max: stages }), shown: "" }] : []),
  ];
}

export const spellFields = (item: Item.OfType<"spell">): Field[] => [...castingFields(item), ...actionFields(item)];
