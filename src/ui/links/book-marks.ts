// A gamebook's marks as an ordinary journal shows them: in words, with links to the pages that they lead to.
import { excerpt } from "../../book/findings.ts";
import { exitsOfMark, isEffect } from "../../book/marks/kinds.ts";
import type { Mark, Need } from "../../book/marks/mark.ts";
import { parseMark } from "../../book/marks/parse.ts";
import { anyOf, locale, t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { amountText } from "../../view/card/labels.ts";
import { CHOICE_GLYPHS, choiceWords, effectWords, foeWords, measureWords } from "../../view/reader/wording.ts";
import type { LinkView } from "./link-view.ts";

function needText(need: Need): string {
  const what =
    "anyOf" in need
      ? anyOf(need.anyOf.map(({ name }) => name))
      : "of" in need
        ? measureWords(locale, need)
        : amountText(locale, need.what, need.least);
  return t(need.unless ? "SW.Mark.unless" : "SW.Mark.if", { what });
}

function describe(mark: Mark): { glyph: string; text: string } {
  if (isEffect(mark)) return effectWords(locale, { ...mark, label: "" });
  switch (mark.verb) {
    case "go":
      return { glyph: "", text: mark.sets.map((effect) => effectWords(locale, effect).text).join(", ") };
    case "riddle":
      return {
        glyph: CHOICE_GLYPHS.riddle,
        text: t("SW.Mark.answers", { answers: anyOf(mark.answers.map(({ name }) => name)) }),
      };
    case "foe":
      return { glyph: CHOICE_GLYPHS.fight, text: `${mark.name} · ${foeWords(locale, mark)}` };
    case "end":
      return { glyph: "bookmark", text: [t(`SW.Mark.end.${mark.ending}`), mark.name].filter(Boolean).join(" · ") };
    case "book":
      return { glyph: "open-book", text: mark.author || t("SW.Mark.book") };
    case "if":
    case "endif":
      return { glyph: "path-distance", text: t(`SW.Mark.arm.${mark.verb}`) };
    case "else":
      return { glyph: "path-distance", text: t(mark.needs.length > 0 ? "SW.Mark.arm.elseif" : "SW.Mark.arm.else") };
    case "show":
      return { glyph: "quill-ink", text: t("SW.Mark.show", { name: mark.name }) };
    case "picture":
      return { glyph: "open-book", text: excerpt(mark.src) };
    default:
      return { glyph: CHOICE_GLYPHS[mark.verb], text: choiceWords(locale, mark) };
  }
}

function waysOf(mark: Mark): { kind: string; to: string; totals?: string }[] {
  if (mark.verb === "book") return mark.start ? [{ kind: "start", to: mark.start }] : [];
  if (mark.verb !== "random") return exitsOfMark(mark);
  return mark.ways.map(({ least, most, to }) => ({
    kind: "random",
    to,
    totals: least === most ? `${least}` : `${least}–${most}`,
  }));
}

function pageFor(holder: unknown, section: string): JournalEntryPage.Implementation | undefined {
  const pages = holder instanceof JournalEntryPage ? (holder.parent?.pages.contents ?? []) : [];
  return (
    pages.find(({ name }) => name === section || name.startsWith(`${section}. `)) ??
    pages.find((page) => foundry.utils.getProperty(page, `flags.${SYSTEM_ID}.section`) === section)
  );
}

/** `body` is null for a mark that is never closed. */
export function viewOfMark(source: string, body: string | null, label: string, holder: unknown): LinkView {
  const mark = body === null ? ({ code: "markUnclosed", details: {} } as const) : parseMark(body, label);
  if ("code" in mark) return { text: "", fault: t(`SW.BookFinding.${mark.code}`, { ...mark.details, mark: source }) };
  const { glyph, text: summary } = describe(mark);
  const needs = "needs" in mark ? mark.needs.map(needText) : [];
  const rolled = mark.verb === "test" && [
    `${mark.skill.key} ${mark.difficulty} bonus=${mark.bonus}`,
    ...mark.livings.map(({ key }) => `living=${key}`),
  ];
  return {
    glyph,
    text: mark.label || summary,
    detail: [mark.label && summary, ...needs, isEffect(mark) && "secret" in mark && mark.secret && t("SW.Mark.secret")]
      .filter(Boolean)
      .join(", "),
    ...(rolled && { roll: { verb: "test", body: rolled.join(" "), askLabel: false } }),
    ways: waysOf(mark).map(({ kind, to, totals = "" }) => ({
      text: t(`SW.Mark.way.${kind}`, { section: to, totals }),
      page: pageFor(holder, to),
    })),
  };
}
