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
  const { kind, subject, changes } = system.toObject();
  return { glyph: GLYPHS[kind], title: t(`SW.Deed.${kind}`), subtitle: subject, changes: changeLines(changes) };
}

export const DEED_CARD: CardType<"deed"> = {
  template: "cards/deed",
  context: deedCardContext,
  summary(message) {
    const { title, subtitle, changes } = deedCardContext(message);
    return [summaryLine(title, subtitle), ...changes.map(({ name, text }) => summaryLine(name, text))];
  },
  clicks: {},
  isLive: () => false,
};
