// Takes out of a text all that a reader is never shown, before its sections and links are looked for.
import { excerpt, type Report } from "../findings.ts";
import { MARK_PATTERN } from "../marks/parse.ts";
import { JOIN, lineCounter } from "./draft.ts";
import { isElement, TAG } from "./html.ts";

/** What stands for some removed text: its line ends, so that lines keep their numbers, but as breaks no longer. */
export const lineEndsOf = (removed: string): string => removed.replace(/[^\n]+/g, "").replaceAll("\n", `\n${JOIN}`);

/** Finds closers. One that is found to be missing is not looked for again, which keeps a text of openers linear. */
export function closerFinder(text: string): (closer: RegExp, from: number) => number | null {
  const missing = new Set<string>();
  return (closer, from) => {
    if (missing.has(closer.source)) return null;
    const pattern = new RegExp(closer, "gi");
    pattern.lastIndex = from;
    if (pattern.test(text)) return pattern.lastIndex;
    missing.add(closer.source);
    return null;
  };
}

export const CLOSERS: Readonly<Record<string, RegExp>> = {
  "<!--": /--!?>/,
  "<script": /<\/script\s*>/,
  "<style": /<\/style\s*>/,
};

export const PARAGRAPH_END = /(?=\n *\n)|$/;

const CODE = /`[^`\n]{1,200}`/;
const NOTE = /```|`/;

const patternFor = (backticks: RegExp): RegExp =>
  new RegExp(
    `${MARK_PATTERN.source}|\\\\[^\\n]|(?<opener><!--|<(?:script|style)(?=[\\s>]))|(?<tag>${TAG.source})|(?<ticks>${backticks.source})`,
    "gi",
  );

/** Removes comments, scripts and styles, and puts each tag on one line. With `notes`, text in backticks goes too. */
export function withoutHidden(text: string, first: number, report: Report, notes = false): string {
  if (!text.includes("<") && !(notes && text.includes("`"))) return text;
  const [pattern, closerAfter, lineAt] = [
    patternFor(notes ? NOTE : CODE),
    closerFinder(text),
    lineCounter(text, first),
  ];
  let [result, done] = ["", 0];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { opener, tag, ticks } = match.groups ?? {};
    const from = match.index;
    let kept: string;
    if (tag?.includes("\n") && isElement(tag)) kept = tag.replaceAll("\n", " ") + lineEndsOf(tag);
    else if (opener) {
      const end = closerAfter(CLOSERS[opener.toLowerCase()] ?? PARAGRAPH_END, from + 2);
      pattern.lastIndex = end ?? closerAfter(PARAGRAPH_END, from) ?? text.length;
      if (end === null) report("neverClosed", lineAt(from), { text: excerpt(text.slice(from, from + 80)) });
      else if (/script/i.test(opener)) report("leftOut", lineAt(from), { text: "<script>" });
      kept = lineEndsOf(text.slice(from, pattern.lastIndex));
    } else if (ticks && notes) {
      // A note ends in its own chapter. A backtick with no partner there is an apostrophe, or a slip.
      const end = closerAfter(ticks === "`" ? /`|(?=\n *\n|\n###)/ : /```|(?=\n###)/, pattern.lastIndex);
      if (end === null || text[end - 1] !== "`") continue;
      pattern.lastIndex = end;
      kept = lineEndsOf(text.slice(from, end));
    } else continue;
    // What began a line was a block of its own, so what follows it begins a line too.
    const ownBlock = !tag && (from === 0 || text[from - 1] === "\n");
    result += text.slice(done, from) + (ownBlock ? kept.replaceAll(JOIN, "") : kept);
    done = pattern.lastIndex;
  }
  return result + text.slice(done);
}
