import type { DeedKind, HarmKind } from "../../data/message/deed.ts";
import { locale, t } from "../../platform/i18n.ts";
import { harmText, throwLines } from "../../view/card/extra-throws.ts";
import { type CardType, summaryLine } from "./card-type.ts";
import { changeLines } from "./changes.ts";

const GLYPHS: Readonly<Record<DeedKind | HarmKind, string>> = {
  rest: "night-sleep",
  recover: "heart-plus",
  buy: "two-coins",
  award: "laurels",
  raise: "upgrade",
  learn: "open-book",
  yield: "flying-flag",
  harm: "broken-heart",
  heal: "heart-plus",
};

function deedCardContext({ system }: ChatMessage.OfType<"deed">) {
  const { kind, subject, changes, reversedBy, amount, lethality, throws } = system.toObject();
  const what = kind === "harm" ? harmText(locale, amount, lethality) : t("SW.Harm.healing", { amount });
  const unchanged = amount || kind === "rest" ? t("SW.Harm.noChange") : "";
  return {
    glyph: GLYPHS[kind],
    title: t(`SW.Deed.${kind}`),
    subtitle: amount ? what : subject,
    thrown: throwLines(locale, throws, false),
    reversed: reversedBy !== "",
    canReverse: game.user.isGM && !reversedBy,
    changes: changeLines(changes).map(({ name, text }) => ({ name, text: text || unchanged })),
  };
}

export const DEED_CARD: CardType<"deed"> = {
  template: "cards/deed",
  context: deedCardContext,
  summary(message) {
    const { title, subtitle, changes, thrown, reversed } = deedCardContext(message);
    return [
      summaryLine(title, subtitle, reversed && t("SW.Card.reversed")),
      ...thrown,
      ...changes.map(({ name, text }) => summaryLine(name, text)),
    ];
  },
  clicks: async () => {
    const { sendDeedReversal } = await import("../../play/actions/deeds.ts");
    return { reverse: ({ message }) => sendDeedReversal(message) };
  },
  isLive: () => false,
};
