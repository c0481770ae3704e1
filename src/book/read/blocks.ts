import type { Report } from "../findings.ts";
import type { BlockKind } from "../model.ts";
import type { DraftBlock, Lines } from "./draft.ts";
import { readInline } from "./inline.ts";

/** What the end of a line means: nothing in Markdown, a new paragraph in Twine, and either in plain prose. */
export type LineEnds = "soft" | "hard" | "guess";

export const FENCE = /^(?:```|~~~)/;
const RULE = /^[-*_=][-*_= ]{2,200}$/;

const OPENERS: readonly (readonly [BlockKind, RegExp])[] = [
  ["heading", /^#{1,6} +/],
  ["item", /^[-*+•] +/],
  ["quote", /^>[> ]*/],
];

/** A line that ends a sentence, and is too short or too long to have been wrapped there. */
const endsParagraph = (line: string): boolean => (line.length < 50 || line.length > 100) && /[.!?]["”’']?$/.test(line);

/** Splits lines into blocks. They are flat, so lines are enough; what is inside them is left to a Markdown parser. */
export function readBlocks({ lines, first }: Lines, ends: LineEnds, report: Report): DraftBlock[] {
  const found: { kind: BlockKind; line: number; lines: string[] }[] = [];
  let open = false;
  for (const [index, raw] of lines.entries()) {
    const text = raw.trim();
    const last = open ? found.at(-1) : undefined;
    if (text === "" || text === ">" || FENCE.test(text)) {
      if (/^(?:`{3,}|~{3,})[^`~]/.test(text)) found.push({ kind: "paragraph", line: first + index, lines: [text] });
      open = false;
      continue;
    }
    if (RULE.test(text)) {
      found.push({ kind: "rule", line: first + index, lines: [] });
      open = false;
      continue;
    }
    const [kind, opener] = OPENERS.find(([, pattern]) => pattern.test(text)) ?? ["paragraph", null];
    const body = opener ? text.replace(opener, "") : text;
    const runsOn =
      kind === "paragraph"
        ? !/^\d{1,3}[.)] +[A-Z[]/.test(text) || ends !== "soft"
        : kind === "quote" && last?.kind === kind;
    if (last && runsOn) last.lines.push(body);
    else
      found.push({
        kind,
        line: first + index,
        lines: [kind === "heading" ? body.replace(/ \{-\}$| #{1,6}$/, "") : body],
      });
    open = kind !== "heading" && (ends === "soft" || (ends === "guess" && !endsParagraph(text)));
  }
  return found.map(({ kind, line, lines: parts }) => ({
    kind,
    line,
    spans: readInline(parts.join("\n"), line, report),
  }));
}
