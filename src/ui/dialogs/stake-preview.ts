// What the roll dialog adds for a test with harm at stake, a spell with targets, or a shot.
import { blowOdds } from "../../odds/blow.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { percent, t } from "../../platform/i18n.ts";
import { seesOdds } from "../../platform/settings.ts";
import { characterAt } from "../../play/world/characters.ts";
import { pacesBetween } from "../../play/world/distance.ts";
import { isUnwilling, resisting } from "../../play/world/stakes/spell-targets.ts";
import type { Card } from "../../rules/card.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { actsOnTargets, resistDifficulty } from "../../rules/spells.ts";
import { ofSide } from "../../rules/test-state.ts";
import { stakeText } from "../cards/stake.ts";

/** Each unwilling target's chance of resisting. It would give away a skill, so it needs leave to read their sheet. */
function resistanceOdds(card: Card) {
  return card.stake.targets.flatMap(({ actor, name }) => {
    const target = characterAt(actor);
    if (!target?.testUserPermission(game.user, "OBSERVER") || !isUnwilling(card, target)) return [];
    const { pool: dice, keep } = resisting(target, card.stake);
    const { chance } = testOdds(
      RULESETS[card.ruleset],
      { dice, keep },
      resistDifficulty(card.stake.power),
      card.options,
    );
    return { label: name, value: percent(chance) };
  });
}

function harmNotes(card: Card): string[] {
  const { lethality } = card.stake;
  const side = ofSide(card.sides, 0);
  const doubles = RULESETS[card.ruleset].outcomes.includes("criticalFailure");
  const notes = [stakeText(card), ...(doubles ? [t("SW.Harm.doubled")] : [])];
  if (!lethality || side.nameless || !seesOdds()) return notes;
  const { wounded, dead } = blowOdds(lethality, side.protection);
  return [...notes, t("SW.Harm.blowOdds", { wounded: percent(wounded), dead: percent(dead) })];
}

function shotNotes({ sides, options }: Card): string[] {
  const [shooter, target] = sides.map(({ actor }) => characterAt(actor));
  const paces = shooter && target ? pacesBetween(shooter, target) : null;
  const terms = t("SW.Shot.terms", { drain: options.drain, loss: options.drain + options.loss });
  return paces === null ? [terms] : [t("SW.Shot.distance", { paces }), terms];
}

function notesOn(card: Card): string[] {
  const { kind, spell, targets } = card.stake;
  if (kind === "harm") return harmNotes(card);
  if (kind === "shot") return shotNotes(card);
  if (!actsOnTargets(spell)) return [];
  return [`${stakeText(card)}.`, ...(kind !== "resist" && targets.length === 0 ? [t("SW.Spell.noTarget")] : [])];
}

export const stakePreviewOf = (card: Card) => ({
  terms: notesOn(card).join(" "),
  resistance: seesOdds() ? resistanceOdds(card) : [],
});
