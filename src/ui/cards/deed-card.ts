import type { DeedKind } from "../../data/message/deed.ts";
import { t } from "../../platform/i18n.ts";
import { type CardType, summaryLine } from "./card-type.ts";
import { changeLines } from "./changes.ts";

const GLYPHS: Readonly<Record<DeedKind, string>> = {
  rest: "night-sleep",
  recover: "heart-plus",
  buy: "two-coins",
  award: "laurels",
  raise: "upgrade",
  learn: "open-book",
  yield: "flying-flag",
};

function deedCardContext({ system }: ChatMessage.OfType<"deed">) {
  const { kind, subject, changes, reversedBy } = system.toObject();
  return {
    glyph: GLYPHS[kind],
    title: t(`SW.Deed.${kind}`),
    subtitle: subject,
    reversed: reversedBy !== "",
    canReverse: game.user.isGM && !reversedBy,
    changes: changeLines(changes),
  };
}

export const DEED_CARD: CardType<"deed"> = {
  template: "cards/deed",
  context: deedCardContext,
  summary(message) {
    const { title, subtitle, changes, reversed } = deedCardContext(message);
    return [
      summaryLine(title, subtitle, reversed && t("SW.Card.reversed")),
      ...changes.map(({ name, text }) => summaryLine(name, text)),
    ];
  },
  clicks: async () => {
    const { sendDeedReversal } = await import("../../play/actions/deeds.ts");
    return { reverse: ({ message }) => sendDeedReversal(message) };
  },
  isLive: () => false,
};
