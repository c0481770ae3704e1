import { retarget, targetsOf } from "./marks/kinds.ts";
import type { Mark } from "./marks/mark.ts";
import { writeMark } from "./marks/write.ts";
import { type Block, type BlockKind, type Book, mapMarks, marksIn, type Span, type TextSpan } from "./model.ts";
import { encodeAnchor, headingFor, isNumbered } from "./read/names.ts";
import { isNumberLine } from "./read/prose.ts";
import { type Table, withTables } from "./tables.ts";

const escape = (text: string): string => text.replace(/[\\*_`<[\]]|&(?=#?\w+;)|!$|#$/g, "\\$&");

const LETTER = /[\p{L}\p{N}]/u;

/** Asterisks only work beside the right neighbours; anywhere else the tags say the same. */
function styled(span: TextSpan, before: Span | undefined, after: Span | undefined): string {
  const text = escape(span.text);
  if (!span.em && !span.strong) return text;
  const clear = (side: Span | undefined, outer: number, inner: string) =>
    inner !== " " &&
    (!side ||
      (side.kind === "text" && !side.em && !side.strong && (side.text.at(outer) === " " || LETTER.test(inner))));
  if (LETTER.test(text) && clear(before, -1, text.charAt(0)) && clear(after, 0, text.slice(-1))) {
    const stars = "*".repeat(Number(span.em) + 2 * Number(span.strong));
    return stars + text + stars;
  }
  const inner = span.em ? `<em>${text}</em>` : text;
  return span.strong ? `<strong>${inner}</strong>` : inner;
}

/** Past this many, a paragraph's links are written as marks, which the reader takes in any number. */
const MOST_MARKDOWN_LINKS = 20;

function spanText(span: Span, at: number, spans: readonly Span[]): string {
  const next = spans[at + 1];
  if (span.kind === "text") return styled(span, spans[at - 1], next);
  const { mark } = span;
  const isPlainLink =
    mark.verb === "go" &&
    mark.needs.length + mark.sets.length === 0 &&
    !mark.secret &&
    spans.length <= MOST_MARKDOWN_LINKS;
  if (isPlainLink) return `[${escape(mark.label || mark.to)}](#${encodeAnchor(mark.to)})`;
  return writeMark(mark, next?.kind === "text" ? next.text : "");
}

const PREFIXES: Readonly<Record<BlockKind, string>> = {
  paragraph: "",
  heading: "### ",
  item: "- ",
  quote: "> ",
  rule: "* * *",
  table: "",
  row: "",
  cell: "",
};

function blockText({ kind, spans }: Block): string {
  const text = spans.map(spanText).join("");
  // A first character that would begin some other block, or a section, is disguised.
  const safe = isNumberLine(text)
    ? text.replace(/\d/, (digit) => `&#${digit.charCodeAt(0)};`)
    : text.replace(/^[-+#>=~:]/, "\\$&").replace(/^•/, "&bull;");
  return PREFIXES[kind] + safe + (kind === "heading" ? " {-}" : "");
}

function tableText({ rows }: Table<Block>): string {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const line = (cells: readonly string[]) =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? "").join(" | ")} |`;
  const [head, ...body] = rows.map((cells) =>
    line(cells.map(({ spans }) => spans.map(spanText).join("").replaceAll("|", "\\|"))),
  );
  return [head, `|${" --- |".repeat(width)}`, ...body].join("\n");
}

const isItem = (part: Block | Table<Block> | undefined): boolean =>
  part !== undefined && "kind" in part && part.kind === "item";

const blocksText = (blocks: readonly Block[]): string =>
  withTables(blocks)
    .map(
      (part, at, parts) =>
        ("rows" in part ? tableText(part) : blockText(part)) + (isItem(part) && isItem(parts[at + 1]) ? "\n" : "\n\n"),
    )
    .join("");

/** The book as Markdown, which reads back as the same book. */
export function toMarkdown(book: Book): string {
  const { title, author, start, rules, cover, lang } = book;
  const settings = Object.entries({ title, author, start, rules, cover, lang, links: book.proseLinks ? "" : "marked" })
    .filter(([key, value]) => value !== "" || key === "title")
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  const sections = book.sections.map(
    (section) => `## ${headingFor(section, false, escape)}\n\n${blocksText(section.blocks)}`,
  );
  return `---\n${settings.join("")}---\n\n${blocksText(book.introduction)}${sections.join("")}`.slice(0, -1);
}

/** On paper a link cannot be clicked, so its words must give the number. */
function forPrint(mark: Mark, numberOf: (id: string) => string): Mark {
  const moved = retarget(mark, numberOf);
  if (mark.verb !== "go" || moved.verb !== "go") return moved;
  const old = isNumbered(mark.to) ? new RegExp(`\\b${mark.to}(?=\\W*$)`) : null;
  if (old?.test(mark.label)) return { ...moved, label: mark.label.replace(old, moved.to) };
  const words = mark.label || (old ? "" : mark.to);
  return { ...moved, label: words && `${words} (${moved.to})` };
}

/** The book numbered afresh, in a random order that starts at 1. `random` gives numbers from 0 up to 1. */
export function shuffled(book: Book, random: () => number): Book {
  const start = book.sections.find(({ id }) => id === book.start);
  const order = book.sections
    .map((section) => ({ section, place: section === start ? -1 : random() }))
    .sort((a, b) => a.place - b.place);
  const places = new Map(order.map(({ section }, index) => [section, String(index + 1)]));
  const numbers = new Map(book.sections.toReversed().map((section) => [section.id, places.get(section)]));
  // A broken link must stay broken, not come to mean whichever section now has its number.
  const targets = book.sections.flatMap(({ blocks }) => marksIn(blocks).flatMap(({ mark }) => targetsOf(mark)));
  let spare = order.length;
  for (const id of targets) if (!numbers.has(id)) numbers.set(id, String(++spare));
  const renumber = (blocks: readonly Block[]) =>
    mapMarks(blocks, (mark) => forPrint(mark, (id) => numbers.get(id) ?? id));
  return {
    ...book,
    start: "1",
    // Every link is now marked, and a number left in the prose must not be taken for a new section's.
    proseLinks: false,
    introduction: renumber(book.introduction),
    sections: order.map(({ section }, index) => ({
      ...section,
      id: String(index + 1),
      formerId: "",
      blocks: renumber(section.blocks),
    })),
  };
}
