import type { SpellAction } from "../../rules/spells.ts";
import type { Locale } from "../locale.ts";

export function durationText({ t, tCount }: Locale, { duration, rounds }: Pick<SpellAction, "duration" | "rounds">) {
  if (duration === "instant") return "";
  return duration === "rounds" ? tCount("SW.Spell.forRounds", rounds) : t(`SW.Spell.until.${duration}`);
}

function lastingText({ t, tCount, listOf }: Locale, { duration, rounds }: SpellAction, altered: readonly string[]) {
  if (duration === "instant") return "";
  const changes = listOf(altered);
  return duration === "rounds"
    ? tCount("SW.Spell.lasting.rounds", rounds, { changes })
    : t(`SW.Spell.lasting.${duration}`, { changes });
}

/** What a spell does, in a few words for each thing. `changes` says what its effect alters. */
export function spellParts(locale: Locale, action: SpellAction, changes: readonly string[] = []): string[] {
  const { t, skillName } = locale;
  return [
    action.harm > 0 && t("SW.Harm.plain", { amount: action.harm }),
    action.heal > 0 && t("SW.Harm.healing", { amount: action.heal }),
    action.closesWound && t("SW.Spell.closesWound"),
    changes.length > 0 ? lastingText(locale, action, changes) : durationText(locale, action),
    action.resist !== "" && t("SW.Spell.resistedBy", { skill: skillName(action.resist) }),
  ].flatMap((part) => part || []);
}
