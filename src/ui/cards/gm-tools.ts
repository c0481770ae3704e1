import { t } from "../../platform/i18n.ts";
import { requestOf } from "../../play/world/answers.ts";
import { isReversible } from "../../play/world/stakes/reversal.ts";
import type { Card } from "../../rules/card.ts";
import { fold } from "../../rules/fold.ts";
import { possibleOutcomes } from "../../rules/rulings.ts";
import { isOpposed, ofSide } from "../../rules/test-state.ts";
import type { TestView } from "../../rules/view.ts";
import { difficultyField, optionsOf } from "../shared/options.ts";

/** The GM's controls for a card; null for anyone else, and when there is nothing left to do. */
export function gmToolsOf(card: Card, view: TestView, picked: string | null, isLine: boolean) {
  if (!game.user.isGM) return null;
  const isAnswer = requestOf(card) !== undefined;
  if (card.settled) {
    if (isReversible(card)) return { canReverse: true };
    // Deleting a closed card returns no will.
    return isAnswer && !card.settlement.reversed && card.log.every(({ cost }) => cost === 0)
      ? { canStrikeOut: true }
      : null;
  }
  const { ruling } = fold(card);
  const outcomes = optionsOf(
    possibleOutcomes(card),
    isOpposed(card) ? "SW.OpposedOutcome" : "SW.Outcome",
    picked ?? ruling,
  );
  return {
    open: true,
    ruling,
    ruleLabel: t(card.hiddenHand ? "SW.Tools.release" : "SW.Tools.rule"),
    unreleased: view.unreleased && !view.pending,
    // A group has one button to release all its lines.
    opensItself: view.unreleased && !view.pending && !isLine,
    canStrikeOut: isAnswer,
    canSettle: !view.pending,
    rulingLabel: isOpposed(card)
      ? t("SW.Tools.outcomeFor", { name: ofSide(card.sides, 0).name })
      : t("SW.Tools.outcome"),
    outcomes: [{ value: "", label: t("SW.Tools.asRolled"), selected: !(picked ?? ruling) }, ...outcomes],
    difficulty: !isOpposed(card) && {
      ...difficultyField(card.ruleset, view.difficulty),
      hidden: card.hideDifficulty,
    },
  };
}
