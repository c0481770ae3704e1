import { excerpt, type Report } from "../findings.ts";
import { link } from "../marks/mark.ts";
import { MARK_PATTERN } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";
import { writeMark } from "../marks/write.ts";
import { type Lines, lineCounter } from "./draft.ts";

const LINK = /\[\[((?:[^[\]]|\[[^[\]]{0,200}\](?=[^[\]]|\]\])){1,1000})(?:\]\[([^[\]]*))?\]\]/;
const STRING = `"[^"\\n]{0,500}"|'[^'\\n]{0,500}'`;
const MACROS = [
  /<<[^<>]*(?:[<>][^<>]+){0,4}?>>/, // SugarCube
  /<%[^%]*%>/, // Snowman
  /\([a-z][\w-]{0,40}:/, // Harlowe, whose end is found by counting brackets
  /\{[a-z_][^{}\n]*\}/, // Chapbook's inserts
  /^\[(?:if|else|unless|cont|align|after|append|note|todo|fixme|javascript|css)[^[\]\n]*\] *$/, // and its modifiers
];
const PIECE = new RegExp([MARK_PATTERN, LINK, ...MACROS].map(({ source }) => source).join("|"), "gim");
const MOVES_ON =
  /^\W+(?:go-?to|display|include|embed passage|link|button|click-goto|redirect|back|return|undo|restart|reveal link|choice)|\b(?:go-?to:|story\.show|engine\.play)/i;
const LONGEST_MACRO = 2000;

function harloweEnd(text: string, from: number): number {
  let depth = 0;
  for (const { 0: piece, index } of text
    .slice(from, from + LONGEST_MACRO)
    .matchAll(new RegExp(`${STRING}|[()]`, "g"))) {
    depth += piece === "(" ? 1 : piece === ")" ? -1 : 0;
    if (depth === 0) return from + index + 1;
  }
  return Math.min(text.length, from + LONGEST_MACRO);
}

/** The rightmost `->` and the leftmost `<-` divide a link, as in Twine. */
function divide(body: string): [label: string, target: string] {
  const [right, left, bar] = [body.lastIndexOf("->"), body.indexOf("<-"), body.lastIndexOf("|")];
  if (right >= 0) return [body.slice(0, right), body.slice(right + 2)];
  if (left >= 0) return [body.slice(left + 2), body.slice(0, left)];
  return bar >= 0 ? [body.slice(0, bar), body.slice(bar + 1)] : [body, body];
}

/** Blanks out Chapbook's variables, which stand above a line of two hyphens. */
function withoutVariables({ lines, first }: Lines, report: Report): readonly string[] {
  const end = lines.findIndex((line) => line.trim() === "--");
  const above = lines.slice(0, Math.max(0, end)).filter((line) => line.trim() !== "");
  if (above.length === 0 || !above.every((line) => /^ *[\w.$]+ *(?:\(.*\))?:/.test(line.slice(0, 200)))) return lines;
  report("macro", first, { text: excerpt(above.join(" ")) });
  return lines.map((line, index) => (index <= end ? "" : line));
}

/**
 * Rewrites a Twine passage in our mark-up, line for line. Macros are reported and never run. One that moves to a
 * passage by name becomes a link; one that moves on in some other way offers the way back.
 */
export function translatePassage(passage: Lines, names: ReadonlySet<string>, report: Report): Lines {
  const text = withoutVariables(passage, report).join("\n");
  const lineAt = lineCounter(text, passage.first);
  let [result, done, lost] = ["", 0, false];

  function fromLink(whole: string, body: string, setter: string | undefined, line: number): string {
    const [label = "", target = ""] = divide(body).map(squeeze);
    if (setter !== undefined) report("macro", line, { text: excerpt(setter) });
    if (names.has(target)) return writeMark(link(target, label), "{");
    if (/^(?:[a-z]+:\/\/|mailto:)/i.test(target)) report("webLink", line, { address: excerpt(target) });
    else if (/^\$|\(\)$/.test(target)) return fromMacro(whole, line, true) + label;
    else if (target) return writeMark(link(target, label), "{");
    return label;
  }

  function fromMacro(macro: string, line: number, moves = MOVES_ON.test(macro)): string {
    if (!macro.startsWith("<</")) report("macro", line, { text: excerpt(macro) });
    if (!moves || macro.startsWith("<</")) return "";
    const [, inner] = LINK.exec(macro) ?? [];
    if (inner && macro.startsWith("<<")) return fromLink(`[[${inner}]]`, inner, undefined, line);
    const strings = [...macro.matchAll(new RegExp(STRING, "g"))].map(([quoted]) => squeeze(quoted.slice(1, -1)));
    const target = strings.findLast((name) => names.has(name));
    lost ||= target === undefined;
    return target === undefined
      ? ""
      : writeMark(
          link(
            target,
            strings.find((name) => name !== target),
          ),
          "{",
        );
  }

  const pattern = new RegExp(PIECE);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: found, 1: markBody, 3: linkBody, 4: setter, index } = match;
    if (markBody !== undefined && !names.has(`/${markBody}`)) continue;
    if (found.startsWith("(")) pattern.lastIndex = harloweEnd(text, index);
    const whole = text.slice(index, pattern.lastIndex);
    const body = markBody === undefined ? linkBody : `/${markBody}`;
    const written = body === undefined ? fromMacro(whole, lineAt(index)) : fromLink(whole, body, setter, lineAt(index));
    result += text.slice(done, index) + written + whole.replace(/[^\n]+/g, "");
    done = pattern.lastIndex;
  }
  result += text.slice(done);
  return {
    first: passage.first,
    lines: (lost && !result.includes("[[/") ? `${result}\n[[/back]]` : result).split("\n"),
  };
}
