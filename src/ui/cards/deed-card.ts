import type { DeedKind } from "../../data/message/deed.ts";
import { t } from "../../platform/i18n.ts";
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

export function deedCardContext({ system }: ChatMessage.OfType<"deed">) {
  const { kind, subject, changes } = system.toObject();
  return { glyph: GLYPHS[kind], title: t(`SW.Deed.${kind}`), subtitle: subject, changes: changeLines(changes) };
}
