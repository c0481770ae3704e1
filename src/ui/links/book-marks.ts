// A gamebook's marks as an ordinary journal shows them: in words, with links to the pages that they lead to.
import type { Mark, Need } from "../../book/marks/mark.ts";
import { parseMark } from "../../book/marks/parse.ts";
import { anyOf, locale, t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { amountText } from "../../view/card/labels.ts";
import { CHOICE_GLYPHS, choiceWords, effectWords, foeWords } from "../books/reader/wording.ts";
import type { LinkView } from "./link-view.ts";

type Way = readonly [kind: "go" | "pass" | "fail" | "win" | "lose" | "flee" | "out" | "start", section: string];

function needText(need: Need): string {
  const names = "anyOf" in need ? need.anyOf.map(({ name }) => name) : [];
  const what = "least" in need ? amountText(locale, need.what, need.least) : anyOf(names);
  return t(need.unless ? "SW.Mark.unless" : "SW.Mark.if", { what });
}

function describe(mark: Mark): [glyph: string, text: string, ...ways: Way[]] {
  switch (mark.verb) {
    case "go":
      return ["", "", ["go", mark.to]];
    case "back":
      return [CHOICE_GLYPHS.back, choiceWords(mark)];
    case "test":
    case "ritual":
      return [CHOICE_GLYPHS[mark.verb], choiceWords(mark), ["pass", mark.pass], ["fail", mark.fail]];
    case "fight":
      return [CHOICE_GLYPHS.fight, choiceWords(mark), ["win", mark.win], ["lose", mark.lose], ["flee", mark.flee]];
    case "foe":
      return [CHOICE_GLYPHS.fight, `${mark.name} · ${foeWords(mark)}`];
    case "end":
      return ["bookmark", t(`SW.Mark.end.${mark.ending}`)];
    case "book":
      return ["open-book", mark.author || t("SW.Mark.book"), ["start", mark.start]];
    default: {
      const { glyph, text } = effectWords({ ...mark, label: "" });
      return [glyph, text, ["out", mark.verb === "amount" ? mark.out : ""]];
    }
  }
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
  const [glyph, summary, ...ways] = describe(mark);
  const needs = "needs" in mark ? mark.needs.map(needText) : [];
  const rolled = mark.verb === "test" && [
    `${mark.skill.key} ${mark.difficulty} bonus=${mark.bonus}`,
    ...mark.livings.map(({ key }) => `living=${key}`),
  ];
  return {
    glyph,
    text: mark.label || summary,
    detail: [mark.label && summary, ...needs].filter(Boolean).join(", "),
    ...(rolled && { roll: { verb: "test", body: rolled.join(" "), askLabel: false } }),
    ways: ways
      .filter(([, section]) => section !== "")
      .map(([kind, section]) => ({ text: t(`SW.Mark.way.${kind}`, { section }), page: pageFor(holder, section) })),
  };
}
