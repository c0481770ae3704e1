// What the roll dialog says about a test before it is thrown.
import { fightChances } from "../../odds/fight.ts";
import { AMOUNT_RANGE } from "../../odds/input.ts";
import { opposedOdds } from "../../odds/opposed.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { locale, percent, t } from "../../platform/i18n.ts";
import { seesOdds, seesWordsOnly } from "../../platform/settings.ts";
import { characterAt } from "../../play/world/characters.ts";
import type { Card, Participant } from "../../rules/card.ts";
import { spellCost } from "../../rules/magic.ts";
import { canBeat } from "../../rules/pool.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { unthrown } from "../../view/card/dice.ts";
import { sourceText } from "../../view/card/labels.ts";
import { stakePreviewOf } from "./stake-preview.ts";

interface Figure {
  readonly label: string;
  readonly value: string;
}

/** A headline chance, with the figures that go with it. */
interface Odds extends Figure {
  readonly share: number;
  readonly more: readonly Figure[];
}

const poolOf = ({ pool, keep }: Participant) => ({ dice: pool, keep });

const figure = (label: string, chance: number): Figure => ({ label, value: percent(chance) });

const headline = (label: string, chance: number, more: readonly Figure[]): Odds => ({
  ...figure(label, chance),
  share: Math.round(chance * 100),
  more,
});

function singleOdds(card: Card, difficulty: number): Odds {
  const rules = RULESETS[card.ruleset];
  const { chance, outcomes } = testOdds(rules, poolOf(ofSide(card.sides, 0)), difficulty, card.options);
  const others = rules.outcomes.filter(
    (outcome) =>
      outcome !== "success" && (outcome !== "failure" || card.stake.kind === "spell" || card.stake.kind === "harm"),
  );
  return headline(
    t("SW.Dialog.chance"),
    chance,
    others.map((outcome) => figure(t(`SW.Outcome.${outcome}`), outcomes[outcome])),
  );
}

function contestOdds(card: Card): Odds {
  const [ours, theirs] = [ofSide(card.sides, 0), ofSide(card.sides, 1)];
  const { win, draw, loss } = opposedOdds(RULESETS[card.ruleset], poolOf(ours), poolOf(theirs), card.options);
  return headline(t("SW.Dialog.win"), win, [figure(t("SW.Dialog.draw"), draw), figure(t("SW.Dialog.loss"), loss)]);
}

function wholeFight(card: Card): Figure[] {
  const [a, b] = card.sides.map((side) => ({
    ...poolOf(side),
    shield: side.shield,
    hero: side.hero,
    name: side.name,
    endurance: characterAt(side.actor)?.system.endurance.value ?? 0,
  }));
  if (!a?.endurance || !b?.endurance || Math.max(a.endurance, b.endurance) > AMOUNT_RANGE.max) return [];
  const { chance, against, exchanges } = fightChances(RULESETS[card.ruleset], a, b, card.options);
  return [
    figure(t("SW.Dialog.winsFight", { name: a.name }), chance),
    figure(t("SW.Dialog.winsFight", { name: b.name }), against),
    {
      label: t("SW.Dialog.exchanges"),
      value: exchanges.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    },
  ];
}

function riskOf({ stake }: Card): string {
  if (stake.kind !== "spell") return stake.kind === "ritual" ? t("SW.Dialog.ritualRisk") : "";
  const [loss, worse] = [spellCost("failure", stake.power), spellCost("criticalFailure", stake.power)];
  return t("SW.Dialog.spellRisk", { loss: loss.endurance, worse: worse.endurance });
}

export function previewOf(card: Card) {
  const risk = riskOf(card);
  if (seesWordsOnly()) return { risk, ...stakePreviewOf(card) };
  const rules = RULESETS[card.ruleset];
  const [side, opponent] = [ofSide(card.sides, 0), card.sides[1]];
  const difficulty = card.hideDifficulty && !game.user.isGM ? null : card.difficulty;
  // The odds against an opponent would give their skill to someone who may not read their sheet.
  const knowsOpponent = opponent && characterAt(opponent.actor)?.testUserPermission(game.user, "OBSERVER");
  const kaboomFaces = rules.kaboomFaces(card.options);
  return {
    risk,
    ...stakePreviewOf(card),
    tray: {
      dice: Array.from({ length: side.pool }, () => unthrown(locale, rules.faces, "blank")),
      kaboom: kaboomFaces && unthrown(locale, kaboomFaces, "blank"),
    },
    sources: side.sources.map((source) => sourceText(locale, source)),
    counts: side.keep === null ? t("SW.Dialog.allCount") : t("SW.Dialog.bestCount", { keep: side.keep }),
    needs: difficulty === null ? "" : t("SW.Card.needs", { total: rules.target(difficulty) }),
    unbeatable: difficulty !== null && !canBeat(rules, poolOf(side), difficulty, card.options),
    odds: seesOdds() && (knowsOpponent ? contestOdds(card) : difficulty !== null && singleOdds(card, difficulty)),
    fight: seesOdds() && game.user.isGM && card.stake.kind === "exchange" ? wholeFight(card) : [],
  };
}
