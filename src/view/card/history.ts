import { effectTarget } from "../../rules/ability-effects.ts";
import type { Card } from "../../rules/card.ts";
import { isPending } from "../../rules/test-state.ts";
import type { SeenEntry, TestView } from "../../rules/view.ts";
import type { Locale } from "../locale.ts";

function titleOf({ t }: Locale, card: Card, view: TestView, line: SeenEntry): string {
  if (line.ability) return line.ability.name;
  if (line.helper) return t(line.helper.living ? "SW.Help.givenAs" : "SW.Help.given", { ...line.helper });
  if (line.kind === "difficulty") {
    if (view.difficultyHidden) return t("SW.History.difficultyChanged");
    return line.difficulty === null
      ? t("SW.History.difficultyCleared")
      : t("SW.History.difficulty", { difficulty: line.difficulty });
  }
  if (line.kind !== "ruling") return t(`SW.History.${line.kind}`);
  if (!line.outcome) return t("SW.History.rulingLifted");
  if (card.sides.length === 1) return t("SW.History.ruling", { outcome: t(`SW.Outcome.${line.outcome}`) });
  return t("SW.History.rulingFor", {
    name: card.sides[0]?.name ?? "",
    outcome: t(`SW.OpposedOutcome.${line.outcome}`),
  });
}

function detailOf({ t }: Locale, line: SeenEntry): string {
  if (line.takenBack) return t(`SW.History.takenBack.${line.takenBack}`);
  if (isPending(line)) return t("SW.History.pending");
  const [added] = line.helper || (line.ability && effectTarget(line.ability.effect) === "newDie") ? line.faces : [];
  if (added) return t("SW.History.added", { face: added });
  return line.turned ? line.turned.join(" → ") : line.faces.join(", ");
}

/** What was done to a card, as its viewer may know it. */
export const historyLines = (locale: Locale, card: Card, view: TestView) =>
  view.history.map((line) => ({
    index: line.index,
    who: card.sides.length > 1 && line.kind !== "ruling" ? (card.sides[line.side]?.name ?? "") : "",
    title: titleOf(locale, card, view, line),
    detail: detailOf(locale, line),
    cost: line.cost,
    takenBack: line.takenBack !== null,
  }));
