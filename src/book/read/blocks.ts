import type { Report } from "../findings.ts";
import { MARK_PATTERN } from "../marks/parse.ts";
import type { BlockKind } from "../model.ts";
import { BlockWriter } from "./block-writer.ts";
import { type DraftBlock, JOIN, type Lines } from "./draft.ts";
import { writeInline } from "./inline.ts";

/** What the end of a line means: nothing in Markdown, a new paragraph in Twine, and either in plain prose. */
export type LineEnds = "soft" | "hard" | "guess";

export const FENCE = /^(?:```|~~~)/;
const RULE = /^[-*_=][-*_= ]{2,200}$/;
/** Lines that only speak to a typesetter: page breaks, Pandoc's divisions and kramdown's attributes. */
const TYPESETTING =
  /^(?:\\(?:newpage|pagebreak|clearpage|page|column)|:{3,}(?: ?\{[^{}]*\}| ?[\w-]+)?|\{: ?[.#][^{}]*\})$/;
/** The marks that Twine's variables become may stand before what opens a block. */
const UNSEEN_START = /^(?:\[\[\/(?:if|unless|else|elseif|endif|set|gain|lose)\b[^[\]]*\]\](?:\{\})? *)*/;

const OPENERS: readonly (readonly [BlockKind, RegExp])[] = [
  ["heading", /^#{1,6} +/],
  ["item", /^[-*+•◦▪‣] +(?:\[[ x]\] +)?/],
  ["quote", /^>[> ]*/],
];

/** A line that ends a sentence, and is too short or too long to have been wrapped there. */
const endsParagraph = (line: string): boolean => (line.length < 50 || line.length > 100) && /[.!?]["”’']?$/.test(line);

/** A word processor makes a list's hyphen a dash. Speech begins with one too, but does not end in a number. */
const isDashedItem = (line: string): boolean => /^[–—] /.test(line) && /\d\.?$/.test(line.slice(-2));

interface RawBlock {
  kind: BlockKind;
  readonly line: number;
  readonly lines: string[];
}

function joined({ lines, first }: Lines): { text: string; readonly line: number }[] {
  const found: { text: string; readonly line: number }[] = [];
  for (const [index, text] of lines.entries()) {
    const last = found.at(-1);
    if (last && text.startsWith(JOIN)) last.text += text.slice(1);
    else found.push({ text: text.replace(JOIN, ""), line: first + index });
  }
  return found;
}

function opened(text: string): [kind: BlockKind, body: string] {
  const unseen = text.startsWith("[[/") ? (UNSEEN_START.exec(text)?.[0] ?? "") : "";
  const rest = text.slice(unseen.length);
  if (isDashedItem(rest)) return ["item", unseen + rest.slice(2)];
  const [kind, opener] = OPENERS.find(([, pattern]) => pattern.test(rest)) ?? ["paragraph", ""];
  const body = unseen + rest.replace(opener, "");
  return [kind, kind === "heading" ? body.replace(/ \{-\}$| #{1,6}$/, "") : body];
}

const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;
const CELL = new RegExp(String.raw`(?:${MARK_PATTERN.source}|\\.|[^|]){0,5000}\|?`, "g");

/** The cells of a row of a Markdown table. A bar in a mark, or after a backslash, is text. */
function cellsOf(row: string, line: number, first: BlockKind): RawBlock[] {
  const cells = (row.replace(/^\|/, "").match(CELL) ?? []).slice(0, -1);
  return cells.map((cell, at) => ({
    kind: at === 0 ? first : "cell",
    line,
    lines: [cell.replace(/(?<!(?<!\\)\\)\|$/, "").trim()],
  }));
}

function split(source: Lines, ends: LineEnds): RawBlock[] {
  const found: RawBlock[] = [];
  let open = false;
  let [inTable, headLine] = [false, -2];
  const all = joined(source);
  for (const [at, { text: raw, line }] of all.entries()) {
    const text = raw.trim();
    const last = open ? found.at(-1) : undefined;
    const below = all[at + 1]?.text.trim() ?? "";
    const head: boolean = text.includes("|") && below.length < 2000 && TABLE_RULE.test(below) && !inTable;

    [open, inTable, headLine] = [false, head || (inTable && text.includes("|")), head ? at : headLine];
    if (inTable) {
      if (at !== headLine + 1) for (const cell of cellsOf(text, line, head ? "table" : "row")) found.push(cell);
      continue;
    }
    if (text === "" || text === ">" || TYPESETTING.test(text)) continue;
    if (FENCE.test(text)) {
      if (/^(?:`{3,}|~{3,})[^`~]/.test(text) && !/^\W+\w+$/.test(text))
        found.push({ kind: "paragraph", line, lines: [text] });
      continue;
    }
    if (RULE.test(text)) {
      found.push({ kind: "rule", line, lines: [] });
      continue;
    }
    const [kind, body] = opened(text);
    const runsOn =
      kind === "paragraph"
        ? !/^\d{1,3}[.)] +[A-Z[]/.test(text) || ends !== "soft"
        : kind === "quote" && last?.kind === kind;
    if (last && runsOn) last.lines.push(body);
    else found.push({ kind, line, lines: [body] });
    open = kind !== "heading" && (ends === "soft" || (ends === "guess" && !endsParagraph(text)));
  }
  return found;
}

/** Splits lines into blocks. They are flat, so lines are enough; what is inside them is left to the parsers. */
export function readBlocks(source: Lines, ends: LineEnds, report: Report): { blocks: DraftBlock[]; aliases: string[] } {
  const writer = new BlockWriter(() => source.lines.join("\n"), report);
  for (const { kind, line, lines } of split(source, ends)) {
    writer.begin(kind, line);
    if (kind !== "rule" && !writeInline(lines.join("\n"), writer)) report("tangled", line);
  }
  return { blocks: writer.finish(), aliases: writer.anchors };
}
