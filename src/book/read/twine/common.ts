// The mark-up that the story formats have in common.
import { excerpt } from "../../findings.ts";
import { squeeze } from "../../marks/words.ts";
import { CLOSERS, PARAGRAPH_END } from "../hidden.ts";
import { TAG, tagName } from "../html.ts";
import { escapeMarkdown } from "../inline.ts";
import { type Rule, type Scan, STRING, unquoted } from "./scanner.ts";

export const LINK =
  /\[\[((?:[^[\]]|\[[^[\]]{0,200}\](?=[^[\]]|\]\])){1,1000})(?:\]\[((?:[^[\]]|\[[^[\]]{0,200}\]|\]\[){0,1000}))?\]\]/;

/** The rightmost `->` and the leftmost `<-` divide a link, as in Twine. */
export function divide(body: string): [label: string, target: string] {
  const [right, left, bar] = [body.lastIndexOf("->"), body.indexOf("<-"), body.lastIndexOf("|")];
  if (right >= 0) return [body.slice(0, right), squeeze(body.slice(right + 2))];
  if (left >= 0) return [body.slice(left + 2), squeeze(body.slice(0, left))];
  return bar >= 0 ? [body.slice(0, bar), squeeze(body.slice(bar + 1))] : [body, squeeze(body)];
}

export const stringsIn = (code: string): string[] =>
  [...code.matchAll(new RegExp(STRING, "g"))].map(([one]) => unquoted(one));

const ONE_STRING = new RegExp(`^(?:${STRING.source})$`);

/** The text of some code that is one string and no more. */
export const literalOf = (code: string): string | null => (ONE_STRING.test(code.trim()) ? unquoted(code.trim()) : null);

/** The passages that some code leads to: the one that it names, or else those that it mentions. */
export function targetsIn(code: string, scan: Scan): string[] {
  const named = literalOf(code) ?? LINK.exec(code)?.[1];
  if (named !== undefined) return [scan.names.has(squeeze(named)) ? squeeze(named) : divide(named)[1]];
  if (scan.names.has(squeeze(code))) return [squeeze(code)];
  return stringsIn(code)
    .map(squeeze)
    .filter((name) => scan.names.has(name));
}

/** Skips from an opener to its closer. With no closer, it skips the rest of the paragraph. */
export function skipTo(closer: RegExp, scan: Scan, opener: string): void {
  const end = scan.closerAfter(closer, scan.at);
  if (end === null)
    scan.report("neverClosed", scan.line, { text: excerpt(opener + scan.source.slice(scan.at, scan.at + 80)) });
  scan.at = end ?? scan.closerAfter(PARAGRAPH_END, scan.at) ?? scan.source.length;
}

/** Text that is to be shown just as it is written, from here to a closer. */
export function verbatimTo(closer: RegExp, scan: Scan): string {
  const from = scan.at;
  scan.at = scan.closerAfter(closer, from) ?? from;
  return escapeMarkdown(scan.source.slice(from, scan.at).replace(new RegExp(`(?:${closer.source})$`, "i"), ""));
}

/** Emphasis between two of one sign. A sign with no partner is text. An empty `tag` keeps only the words. */
export const emphasis = (sign: RegExp, tag: string): Rule => ({
  pattern: sign,
  read([written], scan) {
    if (scan.styles.delete(written)) return tag && `</${tag}>`;
    if (scan.closerAfter(sign, scan.at) === null) return escapeMarkdown(written);
    scan.styles.add(written);
    return tag && `<${tag}>`;
  },
});

function readLink([whole, body = "", setter = ""]: RegExpExecArray, scan: Scan): string | void {
  const [label, target] = scan.names.has(squeeze(body)) ? [body, squeeze(body)] : divide(body);
  const isMark = /^\/[a-z]+(?: |$)/i.test(squeeze(body)) && !scan.names.has(target);
  if (isMark) return whole + (scan.take(/\{[^{}]*\}/y)?.[0] ?? "");
  scan.add({ kind: "link", label, target, setter: setter.replace(/\]\[(?=[$_])/g, ";") });
}

export const COMMON: readonly Rule[] = [
  { pattern: LINK, read: readLink },
  {
    pattern: /<!--|<(?:script|style)(?=[\s>])/,
    read([opener], scan) {
      if (/script/i.test(opener)) scan.report("leftOut", scan.line, { text: "<script>" });
      skipTo(CLOSERS[opener.toLowerCase()] ?? PARAGRAPH_END, scan, opener);
    },
  },
  {
    pattern: new RegExp(`(?<!<)${TAG.source}`),
    // A browser shows nothing of a tag that it does not know, and a story may make up its own.
    read: ([tag]) => (/^<[^/=]*$/.test(tag) && tagName(tag).includes("-") ? "" : tag.replaceAll("\n", " ")),
  },
  { pattern: /\b(?:https?|ftp|file):\/\/[^\s<>[\]"')]+/, read: ([address]) => escapeMarkdown(address) },
  // A backslash at the end of a line joins it to the next.
  { pattern: /\\ {0,20}(?:\n|$)/, read: () => {} },
];

/** What Harlowe and SugarCube share, and Markdown lacks. */
export const WIKI: readonly Rule[] = [
  { pattern: /(?:\n|^) {0,40}\\/, read: () => {} },
  { pattern: /\\/, read: () => "\\\\" },
  emphasis(/\/\//, "em"),
  emphasis(/''/, "strong"),
  emphasis(/\^\^/, ""),
  emphasis(/~~/, ""),
];

export const C_COMMENT: Rule = { pattern: /\/\*/, read: ([opener], scan) => skipTo(/\*\//, scan, opener) };
