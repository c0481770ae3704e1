import { CREATURE_KINDS } from "../../data/actor/models.ts";
import { type Character } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { seesWordsOnly, setting } from "../../platform/settings.ts";
import { nameOf } from "../../play/characters.ts";
import { canFight, isInFight } from "../../play/rounds.ts";
import { CONDITIONS } from "../../rules/final-blow.ts";
import { GOD_RANKS, RULESET_IDS } from "../../rules/ruleset.ts";
import { targetOf } from "../dialogs/opponents.ts";
import { patientsOf } from "../dialogs/prompts.ts";
import { optionsOf } from "../shared/options.ts";

/** A longer track is left to its number. */
const MOST_PIPS = 30;

function trackOf(actor: Character, name: "endurance" | "will") {
  const { value, max } = actor.system[name];
  const label = t(`SW.Sheet.${name}`);
  const pips = Array.from({ length: max > MOST_PIPS ? 0 : max }, (_, index) => ({
    full: index < value,
    // Clicking the last full pip empties it, which is the only way down to nothing.
    to: index + 1 === value ? index : index + 1,
  }));
  return {
    name,
    label,
    value,
    max,
    storedMax: actor.system._source[name].max,
    maxLabel: t("SW.Sheet.maximum", { name: label }),
    pips: pips.map((pip) => ({ ...pip, label: t("SW.Sheet.setTo", { name: label, value: pip.to }) })),
  };
}

function kindOf(actor: Character): string {
  if (actor.is("god")) return t(`SW.Rank.${actor.system.rank}`);
  return actor.is("creature") ? t(`SW.CreatureKind.${actor.system.kind}`) : "";
}

/** The top of an actor's sheet: all that changes in play, which no tab hides. */
export function headerOf(actor: Character) {
  const { ruleset, wealth, advances } = actor.system;
  const livings = listOf(actor.owned("living").map(({ name }) => name));
  return {
    subtitle: [kindOf(actor), livings, t(`SW.Ruleset.${ruleset}`)].filter(Boolean).join(" · "),
    tracks: [trackOf(actor, "endurance"), trackOf(actor, "will")],
    wealth,
    advances,
    // Raising a skill costs its new level, so a count of advances would give levels away.
    showsAdvances: actor.is("hero") && !seesWordsOnly(),
    conditions: CONDITIONS.map((id) => ({ id, label: t(`SW.Condition.${id}`), on: actor.has(id) })),
    rulesets: optionsOf(RULESET_IDS, "SW.Ruleset", ruleset),
    ranks: actor.is("god") && optionsOf(GOD_RANKS, "SW.Rank", actor.system.rank),
    kinds: actor.is("creature") && optionsOf(CREATURE_KINDS, "SW.CreatureKind", actor.system.kind),
  };
}

/** What an actor can do now, besides using an item. */
export function deedsOf(actor: Character) {
  const target = targetOf(actor);
  return {
    canFight: canFight(actor),
    fightLabel: target ? t("SW.Sheet.fightTarget", { name: nameOf(target) }) : t("SW.Sheet.fight"),
    hasTarget: target !== undefined,
    inFight: isInFight(actor),
    canRest: game.user.isGM || setting("playersRest"),
    canTreat: patientsOf(actor).length > 0,
  };
}
