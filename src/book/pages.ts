import { escapeHtml } from "./html-text.ts";
import { writeMark } from "./marks/write.ts";
import type { Block, BlockKind, Book, Span } from "./model.ts";
import type { Page } from "./read/journal.ts";
import { headingFor } from "./read/names.ts";
import { type Table, withTables } from "./tables.ts";

export { fromPages, type Page, pagesBySection } from "./read/journal.ts";

/** A journal would make `[[1d6]]` a roll and `@UUID[…]` a macro's button. U+2060 stops that, and is not read back. */
const inert = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\[(?=\[|$)|@(?=\w{1,40}(?:\[|$))/g, "$&\u2060");

function spanHtml(span: Span, next: Span | undefined): string {
  if (span.kind === "mark" && span.mark.verb === "picture")
    return `<img src="${escapeHtml(span.mark.src)}" alt="${escapeHtml(span.mark.label)}">`;
  if (span.kind === "mark") return `[${inert(writeMark(span.mark, next?.kind === "text" ? next.text : "").slice(1))}`;
  const text = span.em ? `<em>${inert(span.text)}</em>` : inert(span.text);
  return span.strong ? `<strong>${text}</strong>` : text;
}

const WRAPPERS: Readonly<Record<BlockKind, readonly [string, string]>> = {
  paragraph: ["<p>", "</p>"],
  heading: ["<h3>", "</h3>"],
  item: ["<ul><li><p>", "</p></li></ul>"],
  quote: ["<blockquote><p>", "</p></blockquote>"],
  rule: ["<hr>", ""],
  table: ["<p>", "</p>"],
  row: ["<p>", "</p>"],
  cell: ["<p>", "</p>"],
};

const blockHtml = ({ kind, spans }: Block): string =>
  WRAPPERS[kind].join(spans.map((span, at) => spanHtml(span, spans[at + 1])).join(""));

function tableHtml({ rows }: Table<Block>): string {
  const row = (cells: readonly Block[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}>${blockHtml(cell)}</${tag}>`).join("")}</tr>`;
  return `<table><tbody>${rows.map((cells, at) => row(cells, at === 0 ? "th" : "td")).join("")}</tbody></table>`;
}

const blocksHtml = (blocks: readonly Block[]): string =>
  withTables(blocks)
    .map((part) => ("rows" in part ? tableHtml(part) : blockHtml(part)))
    .join("")
    .replaceAll("</ul><ul>", "");

/** The book as a journal: an introduction, which also holds the book's settings, then a page for each section. */
export function toPages(book: Book): Page[] {
  const { title, author, start, rules, cover, lang } = book;
  const links = book.proseLinks ? null : "marked";
  const mark = {
    verb: "book",
    label: "",
    introduction: true,
    title: "",
    author,
    start,
    cover,
    lang,
    rules,
    links,
  } as const;
  const settings: Block = { kind: "paragraph", spans: [{ kind: "mark", mark, line: 0 }] };
  return [
    { name: title || "§", html: blocksHtml([...book.introduction, settings]) },
    ...book.sections.map((section) => ({
      name: headingFor(section, true),
      html: blocksHtml(section.blocks),
      section: section.id,
    })),
  ];
}
