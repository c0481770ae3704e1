// Cards as plain text, for screen readers and the exported log. It is made from what the card itself shows.
import type { TestMessage } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { cardOf, viewFor } from "../../play/world/cards.ts";
import { ofSide } from "../../rules/test-state.ts";
import { aftermathOf } from "./aftermath.ts";
import { deedCardContext } from "./deed-card.ts";
import { historyLines } from "./history.ts";
import { requestCardContext } from "./request-card.ts";
import { targetOf, titleOf } from "./test-card.ts";
import { verdictOf } from "./tray.ts";

const line = (...parts: (string | number | null | undefined | false)[]): string =>
  parts.filter((part) => part).join(", ");

function testLines(message: TestMessage): string[] {
  const [card, view] = [cardOf(message), viewFor(message)];
  if (view.sight === "nothing") return [t("SW.Card.unseen")];
  const target = targetOf(card, view);
  const aftermath = aftermathOf(message, card, view);
  const results = view.sides.map((seen, side) =>
    line(
      ofSide(card.sides, side).name,
      seen.dice.map(({ face }) => face).join(" "),
      seen.kaboom && t("SW.Die.kaboom", { face: seen.kaboom.face }),
      seen.total !== null && t("SW.Card.totalOf", { total: seen.total }),
      verdictOf(card, view, seen)?.text ?? (view.unreleased && t("SW.Status.unreleased")),
    ),
  );
  return [
    line(titleOf(card), target && `${target.label} ${target.value}`),
    ...results,
    ...historyLines(card, view).map(({ who, title, detail, cost }) =>
      line(who, title, detail, cost > 0 && t("SW.Card.cost", { cost })),
    ),
    ...(aftermath?.changes ?? []).map(({ name, text }) => line(name, text)),
    line(
      aftermath?.tale,
      aftermath?.backlash?.name,
      aftermath?.blow?.text,
      aftermath?.reversed && t("SW.Card.reversed"),
    ),
  ];
}

function linesOf(message: ChatMessage.Implementation): string[] {
  if (message.is("test")) return testLines(message);
  if (message.is("request")) {
    const { title, subtitle, target, heroes } = requestCardContext(message);
    const results = heroes.map((hero) => line(hero.name, "verdict" in hero && hero.verdict?.text));
    return [line(subtitle, title, target && `${target.label} ${target.value}`), ...results];
  }
  if (!message.is("deed")) return [];
  const { title, subtitle, changes } = deedCardContext(message);
  return [line(title, subtitle), ...changes.map(({ name, text }) => line(name, text))];
}

export const cardSummary = (message: ChatMessage.Implementation): string => linesOf(message).filter(Boolean).join("\n");
