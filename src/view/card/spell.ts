import type { SpellAction } from "../../rules/spells.ts";
import type { Locale } from "../locale.ts";

export function durationText({ t, tCount }: Locale, { duration, rounds }: Pick<SpellAction, "duration" | "rounds">) {
  if (duration === "instant") return "";
  return duration === "rounds" ? tCount("SW.Spell.forRounds", rounds) : t(`SW.Spell.until.${duration}`);
}

/** What a spell does, in a few words for each thing. `changes` says what its effect alters. */
export function spellParts(locale: Locale, action: SpellAction, changes: readonly string[] = []): string[] {
  const { t, skillName } = locale;
  const lasts = durationText(locale, action);
  return [
    action.harm > 0 && t("SW.Harm.plain", { amount: action.harm }),
    action.heal > 0 && t("SW.Harm.healing", { amount: action.heal }),
    action.closesWound && t("SW.Spell.closesWound"),
    lasts && (changes.length > 0 ? t("SW.Spell.lasting", { changes: locale.listOf(changes), lasts }) : lasts),
    action.resist !== "" && t("SW.Spell.resistedBy", { skill: skillName(action.resist) }),
  ].flatMap((part) => part || []);
}
