// A section's text for paper, with every mark a sentence and every section's number the new one.
import { isChoice, isEffect, targetsOf } from "../../book/marks/kinds.ts";
import type { Choice, FoeMark, GoMark, Mark } from "../../book/marks/mark.ts";
import { type Block, marksIn, type Span } from "../../book/model.ts";
import { isEmbeddedPicture } from "../../book/pictures.ts";
import { judge } from "../../book/read/link-wording.ts";
import { isNumbered } from "../../book/read/names.ts";
import { type Table, withTables } from "../../book/tables.ts";
import { lethalityOf } from "../../rules/final-blow.ts";
import { boxes, element, holding, text } from "./html.ts";
import {
  choiceSentence,
  conditionsOf,
  effectSentence,
  inTurn,
  onCondition,
  recordName,
  say,
  type Wording,
} from "./sentences.ts";

const lower = (words: string): string => words.replace(/\s+/g, " ").toLowerCase();

/** How a number between these words would be read. */
const judgedBetween = (before: string, after: string) => judge(lower(before.slice(-120)), lower(after.slice(0, 24)));

/** Gives the new number wherever some words name one of `targets` by its old one. */
function renumbered(wording: Wording, words: string, targets: readonly string[]): { words: string; links: boolean } {
  let links = false;
  const changed = words.replace(/(?<![\p{L}\d.,])\d+(?![\p{L}\d]|[.,]\d)/gu, (id, at: number) => {
    if (!targets.includes(id)) return id;
    const [before, after] = [words.slice(0, at), words.slice(at + id.length)];
    const judged = judgedBetween(before, after);
    links ||= judged === "link";
    const bare = /(?:^|[(§#:] ?)$/.test(before.slice(-2)) && /^(?:[.)]|$)/.test(after);
    return bare || judged.startsWith("link") ? wording.to(id) : id;
  });
  return { words: changed, links };
}

/** Our own words within the story. */
const instruction = ({ locale, storyLang }: Wording, sentence: string, kind = "do"): string =>
  holding("span", sentence, kind, storyLang && locale.lang);

const asSentence = (label: string): string => (/[\p{L}\p{N}\ufdd1]$/u.test(label) ? `${label}.` : label);

/** A secret choice's words would tell of it, so only its condition is printed. */
function labelOf(wording: Wording, mark: Choice): { words: string; links: boolean } {
  const named = mark.verb === "go" && !isNumbered(mark.to) ? mark.to : "";
  return renumbered(wording, mark.secret && mark.needs.length > 0 ? "" : mark.label || named, targetsOf(mark));
}

function choiceHtml(wording: Wording, mark: Choice): string {
  const label = asSentence(labelOf(wording, mark).words);
  const plain = mark.verb === "go" && mark.sets.length === 0 && mark.needs.length > 0;
  const sentence = plain
    ? say(wording, "SW.Print.goIf", { conditions: conditionsOf(wording, mark.needs), to: wording.to(mark.to) })
    : onCondition(wording, mark.needs, choiceSentence(wording, mark));
  return inTurn(text(label), instruction(wording, sentence));
}

interface Beside {
  readonly before: string;
  readonly after: string;
  /** Its block holds no prose. */
  readonly alone: boolean;
}

function linkHtml(wording: Wording, mark: GoMark, { before, after, alone }: Beside): string {
  const [{ words, links }, to] = [labelOf(wording, mark), wording.to(mark.to)];
  const simple = mark.needs.length === 0 && mark.sets.length === 0;
  if (simple && links) return text(words);
  if (simple && !words && judgedBetween(before, after) === "link") return text(to);
  const ownSentence = /(?:^|[.!?…](?:\s?["”“’»«])?)\s?$/.test(before.slice(-4)) && /^(?: ?$| \p{Lu})/u.test(after);
  if (alone || ownSentence) return choiceHtml(wording, mark);
  if (!simple)
    return inTurn(
      text(words),
      instruction(
        wording,
        say(wording, "SW.Print.aside", { sentence: onCondition(wording, mark.needs, choiceSentence(wording, mark)) }),
      ),
    );
  if (words) return `${text(words)} ${instruction(wording, say(wording, "SW.Print.goAside", { to }))}`;
  return instruction(
    wording,
    say(wording, /[:(–—-] ?$/.test(before.slice(-2)) ? "SW.Print.goWithin" : "SW.Print.goNamed", { to }),
  );
}

function foeHtml(wording: Wording, foe: FoeMark): string {
  const { locale, rules } = wording;
  const keep = rules.keep(foe.rank);
  const notes = [
    locale.tCount("SW.Dice", foe.dice),
    foe.rank && keep !== null && locale.tCount("SW.Print.foe.keeps", keep),
    foe.athletics !== foe.dice && locale.tCount("SW.Print.foe.chases", foe.athletics),
    foe.shield && say(wording, "SW.Print.foe.shield"),
    foe.deadly && say(wording, "SW.Print.foe.deadly", { lethality: lethalityOf(foe.weapon) }),
  ];
  const endurance = element(
    "span",
    {},
    text(say(wording, "SW.Print.foe.endurance", { endurance: foe.endurance })),
    " ",
    boxes(foe.endurance),
  );
  return ` ${element("span", { class: "foe", lang: wording.storyLang && locale.lang }, holding("b", foe.name, "", wording.storyLang), " ", holding("span", notes.filter(Boolean).join(" · ")), " ", endurance)} `;
}

function markHtml(wording: Wording, mark: Mark, beside: Beside): string {
  if (mark.verb === "go") return linkHtml(wording, mark, beside);
  if (isChoice(mark)) return choiceHtml(wording, mark);
  if (isEffect(mark))
    return inTurn(
      text(asSentence(mark.label)),
      instruction(wording, onCondition(wording, mark.needs, effectSentence(wording, mark))),
    );
  switch (mark.verb) {
    case "foe":
      return foeHtml(wording, mark);
    case "if":
    case "else": {
      const key = mark.verb === "if" ? "if" : mark.needs.length > 0 ? "elseIf" : "else";
      return ` ${instruction(wording, say(wording, `SW.Print.arm.${key}`, { conditions: conditionsOf(wording, mark.needs) }), "arm")} `;
    }
    case "endif":
      return ` ${instruction(wording, say(wording, "SW.Print.arm.end"), "arm")} `;
    case "show":
      return instruction(wording, say(wording, "SW.Print.show", { name: recordName(wording, "counter", mark) }));
    case "picture":
      return isEmbeddedPicture(mark.src)
        ? element("img", { src: mark.src, alt: mark.label })
        : mark.label && holding("em", mark.label);
    case "end":
      return `${text(mark.label)} ${instruction(wording, say(wording, `SW.Print.end.${mark.ending}${mark.name ? "Named" : ""}`, { name: mark.name }), "end")}`;
    case "book":
      return "";
  }
}

const wordsIn = (span: Span | undefined): string => (span?.kind === "text" ? span.text : "");

function spansHtml(wording: Wording, { spans }: Block, targets: readonly string[]): string {
  const alone = spans.every((span) => !/[\p{L}\p{N}]/u.test(wordsIn(span)));
  const written = spans.map((span, at) => {
    if (span.kind === "mark") {
      const before = spans
        .slice(Math.max(0, at - 3), at)
        .map(wordsIn)
        .join("");
      const gap = spans[at - 1]?.kind === "mark" && span.mark.verb !== "show" ? " " : "";
      return gap + markHtml(wording, span.mark, { before, after: wordsIn(spans[at + 1]), alone });
    }
    const words = text(renumbered(wording, span.text, targets).words);
    const stressed = span.em ? element("em", {}, words) : words;
    return span.strong ? element("strong", {}, stressed) : stressed;
  });
  return written.join("").replaceAll(" <a ", "\u00a0<a ");
}

const TAGS = {
  paragraph: "p",
  heading: "h3",
  item: "p",
  quote: "blockquote",
  rule: "p",
  table: "p",
  row: "p",
  cell: "p",
};

/** Each block is a child of its own, so that a page can end after any of them. */
export function blocksHtml(wording: Wording, blocks: readonly Block[], proseLinks: boolean): string[] {
  // Where wording makes links, any number that is left in the prose is not one.
  const targets = proseLinks ? [] : marksIn(blocks).flatMap(({ mark }) => targetsOf(mark));
  const lang = wording.storyLang;
  const inner = (block: Block) => spansHtml(wording, block, targets);
  const table = ({ rows }: Table<Block>) =>
    element(
      "table",
      { lang },
      rows.map((cells, at) =>
        element(
          "tr",
          {},
          cells.map((cell) => element(at === 0 ? "th" : "td", {}, inner(cell)).replace(/\n$/, " ")),
        ),
      ),
    );
  return withTables(blocks).map((part) =>
    "rows" in part
      ? table(part)
      : element(TAGS[part.kind], part.kind === "paragraph" ? { lang } : { class: part.kind, lang }, inner(part)),
  );
}
