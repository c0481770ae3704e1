import type { TestMessage } from "../../documents/message.ts";
import { locale, t } from "../../platform/i18n.ts";
import { cardOf, isClosed, viewFor } from "../../play/world/cards.ts";
import { awaitedOn } from "../../play/world/resisting.ts";
import { isFight } from "../../rules/card.ts";
import { ofSide } from "../../rules/test-state.ts";
import { historyLines } from "../../view/card/history.ts";
import { targetOf, titleOf } from "../../view/card/test.ts";
import { verdictOf } from "../../view/card/tray.ts";
import { aftermathOf } from "./aftermath.ts";
import { type CardType, summaryLine } from "./card-type.ts";
import { stakeOf } from "./stake.ts";
import { testCardContext } from "./test-card.ts";

/** Made from what the card itself shows, so that it gives away no more. */
function testSummary(message: TestMessage): string[] {
  const [card, view] = [cardOf(message), viewFor(message)];
  if (view.sight === "nothing") return [t("SW.Card.unseen")];
  const target = targetOf(locale, card, view);
  const aftermath = aftermathOf(message, card, view);
  const stake = stakeOf(card, view);
  const results = view.sides.map((seen, side) =>
    summaryLine(
      ofSide(card.sides, side).name,
      seen.dice.map(({ face }) => face).join(" "),
      seen.kaboom && t("SW.Die.kaboom", { face: seen.kaboom.face }),
      seen.total !== null && t("SW.Card.totalOf", { total: seen.total }),
      verdictOf(locale, card, view, seen)?.text ?? (view.unreleased && t("SW.Status.unreleased")),
    ),
  );
  return [
    summaryLine(titleOf(locale, card), target && `${target.label} ${target.value}`),
    ...(stake ? [...stake.paragraphs, stake.terms, stake.targets] : []),
    ...results,
    ...historyLines(locale, card, view).map(({ who, title, detail, cost }) =>
      summaryLine(who, title, detail, cost > 0 && t("SW.Card.cost", { cost })),
    ),
    ...(aftermath?.thrown ?? []),
    ...(aftermath?.changes ?? []).map(({ name, text }) => summaryLine(name, text)),
    summaryLine(
      aftermath?.tale,
      aftermath?.backlash?.name,
      aftermath?.blow?.text,
      aftermath?.reversed && t("SW.Card.reversed"),
    ),
  ];
}

export const TEST_CARD: CardType<"test"> = {
  template: "cards/test",
  context: testCardContext,
  summary: testSummary,
  clicks: async () => (await import("./actions.ts")).TEST_ACTIONS,
  isLive: (message) => !isClosed(message) || isFight(message.system) || awaitedOn(message).length > 0,
  waiting: async (message) => (await import("./test-waiting.ts")).testWaiting(message),
};
