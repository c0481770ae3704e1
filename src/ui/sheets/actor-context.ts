import { type Character, rulesOf } from "../../documents/actor.ts";
import { listOf, t, tCount } from "../../platform/i18n.ts";
import { seesOdds, seesWordsOnly, setting } from "../../platform/settings.ts";
import { heldBuild, hasSpentNoPoints, mayOpenFor } from "../../play/builder/unfinished-hero.ts";
import { nameOf } from "../../play/world/characters.ts";
import { canFight, isInFight } from "../../play/world/fights.ts";
import { isNameless, rangedWeaponOf } from "../../play/world/participants.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { CREATURE_KINDS } from "../../rules/foes/stat-line.ts";
import { pointsLeft } from "../../rules/new-hero.ts";
import { GOD_RANKS, RULESET_IDS } from "../../rules/ruleset.ts";
import { targetedOpponent } from "../dialogs/opponents.ts";
import { patientsOf } from "../dialogs/prompts.ts";
import { optionsOf } from "../shared/options.ts";

/** On a longer track each pip stands for several points. */
const MOST_PIPS = 30;

function trackOf(actor: Character, name: "endurance" | "will") {
  const { value, max } = actor.system[name];
  const length = Math.min(max, MOST_PIPS);
  const pips = Array.from({ length }, (_, index) => {
    const [from, to] = [Math.round((index * max) / length), Math.round(((index + 1) * max) / length)];
    // Clicking the last full pip empties it, which is the only way down to nothing.
    return { full: from < value, to: to === value ? from : to };
  });
  return {
    name,
    label: t(`SW.Sheet.${name}`),
    value,
    max,
    isOver: value > max,
    storedMax: actor.system._source[name].max,
    maxLabel: t(`SW.Sheet.maximum.${name}`),
    pips: pips.map((pip) => ({ ...pip, label: t(`SW.Sheet.setTo.${name}`, { value: pip.to }) })),
  };
}

function kindOf(actor: Character): string {
  if (actor.is("god")) return t(`SW.Rank.${actor.system.rank}`);
  return actor.is("creature") ? t(`SW.CreatureKind.${actor.system.kind}`) : "";
}

/** Why the builder is offered: points to spend, or nothing but skills. A hero who lacks less may be meant that way. */
function callToBuild(actor: Character): { title: string; text: string } | null {
  if (String(actor.type) !== "hero" || !mayOpenFor(actor)) return null;
  const points = pointsLeft(rulesOf(actor), heldBuild(actor, rulesOf(actor)));
  if (hasSpentNoPoints(actor) || actor.owned("living").length + actor.owned("ability").length === 0) {
    return { title: t("SW.Sheet.blank.title"), text: t("SW.Sheet.blank.text") };
  }
  return points > 0 ? { title: t("SW.Sheet.unspent.title"), text: tCount("SW.Sheet.unspent.text", points) } : null;
}

/** The top of an actor's sheet: all that changes in play, which no tab hides. */
export function headerOf(actor: Character) {
  const { ruleset, wealth, advances } = actor.system;
  const livings = listOf(actor.owned("living").map(({ name }) => name));
  return {
    subtitle: [kindOf(actor), isNameless(actor) && t("SW.Foes.nameless"), livings, t(`SW.Ruleset.${ruleset}`)]
      .filter(Boolean)
      .join(" · "),
    tracks: [trackOf(actor, "endurance"), trackOf(actor, "will")],
    wealth,
    advances,
    // Raising a skill costs its new level, so a count of advances would give levels away.
    showsAdvances: actor.is("hero") && !seesWordsOnly(),
    conditions: CONDITIONS.map((id) => ({
      id,
      label: t(`SW.Condition.${id}`),
      rule: t(`SW.ConditionRule.${id}`),
      on: actor.has(id),
    })),
    dead: actor.has("dead"),
    isHero: actor.is("hero"),
    toBuild: callToBuild(actor),
    // The two games' words change at different levels, so switching between them would give levels away.
    rulesets: !seesWordsOnly() && optionsOf(RULESET_IDS, "SW.Ruleset", ruleset),
    ranks: actor.is("god") && optionsOf(GOD_RANKS, "SW.Rank", actor.system.rank),
    nameless: isNameless(actor),
    kinds: actor.is("creature") && optionsOf(CREATURE_KINDS, "SW.CreatureKind", actor.system.kind),
  };
}

/** What an actor can do now, besides using an item. */
export function deedsOf(actor: Character) {
  const target = targetedOpponent(actor);
  return {
    canShoot: rangedWeaponOf(actor) !== undefined,
    canFight: canFight(actor),
    fightLabel: target ? t("SW.Sheet.fightTarget", { name: nameOf(target) }) : t("SW.Sheet.fight"),
    planLabel: t(game.user.isGM && seesOdds() ? "SW.Sheet.planFight" : "SW.Sheet.fightOptions"),
    hasTarget: target !== undefined,
    inFight: isInFight(actor),
    canRest: game.user.isGM || setting("playersRest"),
    canTreat: patientsOf(actor).length > 0,
  };
}
