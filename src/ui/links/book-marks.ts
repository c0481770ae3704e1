// A gamebook's marks as an ordinary journal shows them: in words, with links to the pages that they lead to.
import type { Mark, Need } from "../../book/marks/mark.ts";
import { parseMark } from "../../book/marks/parse.ts";
import { signed, t, tCount } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { LinkView } from "./link-view.ts";

type Way = readonly [kind: "go" | "pass" | "fail" | "win" | "lose" | "flee" | "out" | "start", section: string];

function needText(need: Need): string {
  const names = "anyOf" in need ? need.anyOf.map(({ name }) => name) : [];
  const what =
    "least" in need
      ? t(`SW.Change.${need.what}`, { amount: need.least })
      : game.i18n.getListFormatter({ type: "disjunction" }).format(names);
  return t(need.unless ? "SW.Mark.unless" : "SW.Mark.if", { what });
}

function describe(mark: Mark): [glyph: string, text: string, ...ways: Way[]] {
  const change = "gain" in mark && mark.gain ? "gain" : "lose";
  switch (mark.verb) {
    case "go":
      return ["", "", ["go", mark.to]];
    case "back":
      return ["return-arrow", t("SW.Mark.back")];
    case "test":
    case "ritual": {
      const what = mark.verb === "test" ? mark.skill.name.replace(/^./u, (first) => first.toUpperCase()) : mark.name;
      const text = t("SW.Link.against", { what, difficulty: mark.difficulty });
      return [mark.verb === "test" ? "rolling-dices" : "magic-swirl", text, ["pass", mark.pass], ["fail", mark.fail]];
    }
    case "fight":
      return ["crossed-swords", t("SW.Sheet.fight"), ["win", mark.win], ["lose", mark.lose], ["flee", mark.flee]];
    case "foe": {
      const { name, dice, endurance } = mark;
      return ["crossed-swords", t("SW.Mark.foe", { name, dice: tCount("SW.Dice", dice), endurance })];
    }
    case "amount":
      return ["", t(`SW.Change.${mark.what}`, { amount: signed(mark.by) }), ["out", mark.out]];
    case "codeword":
    case "gear":
      return ["", t(`SW.Mark.${mark.verb}.${change}`, { name: mark.name })];
    case "wound":
      return ["bandage-roll", t(`SW.Mark.wound.${change}`)];
    case "rest":
      return ["night-sleep", t("SW.Sheet.rest")];
    case "end":
      return ["bookmark", t(`SW.Mark.end.${mark.ending}`)];
    case "book":
      return ["open-book", mark.author || t("SW.Mark.book"), ["start", mark.start]];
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
