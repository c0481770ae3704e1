import { excerpt, type Finding, type Report, reportTo } from "./findings.ts";
import { link } from "./marks/mark.ts";
import { squeeze } from "./marks/words.ts";
import { writeMark } from "./marks/write.ts";
import type { Block, BlockKind, Book, Span } from "./model.ts";
import { assemble, sectionRefusal } from "./read/assemble.ts";
import { cleanText } from "./read/decode.ts";
import type { DraftBlock, DraftSection, ParsedBook } from "./read/draft.ts";
import { STYLE_TAGS, visitHtml } from "./read/html.ts";
import { declaredBy, decodeAnchor, type Heading, headingFor } from "./read/names.ts";
import { flatText, withMarks } from "./read/spans.ts";
import { type Table, withTables } from "./tables.ts";

/** A text page of a journal. */
export interface Page {
  readonly name: string;
  readonly html: string;
  /** The section's id when the page was made. Kept in a flag, it lets links and readers follow a renamed page. */
  readonly section?: string | undefined;
  /** The page's own id, by which a dragged `@UUID[…]` link names it. */
  readonly id?: string | undefined;
}

/** A journal would make `[[1d6]]` a roll and `@UUID[…]` a macro's button. U+2060 stops that, and is not read back. */
const inert = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\[(?=\[)|@(?=\w{1,40}\[)/g, "$&\u2060");

function spanHtml(span: Span, next: Span | undefined): string {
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

const BREAKS =
  /^(?:p|div|br|li|[uod]l|d[td]|h[1-6]|hr|blockquote|pre|section|table|t[rdh]|figure|figcaption|details|summary)$/;
const MEDIA = /^(?:img|video|audio|iframe|object|embed|script|style)$/;
const KINDS = ["heading", "item", "quote"] as const;

const roleOf = (tag: string) =>
  STYLE_TAGS.get(tag) ??
  (/^h[1-6]$/.test(tag) ? "heading" : tag === "li" ? "item" : tag === "blockquote" ? "quote" : null);

function readPage(html: string, report: Report): DraftBlock[] {
  const blocks: DraftBlock[] = [];
  const depth = { em: 0, strong: 0, heading: 0, item: 0, quote: 0, secret: 0 };
  let spans: Span[] = [];
  let anchor: { to: string; from: number } | null = null;
  const endBlock = () => {
    if (spans.length > 0) blocks.push({ kind: KINDS.find((kind) => depth[kind] > 0) ?? "paragraph", line: 0, spans });
    [spans, anchor] = [[], null];
  };
  visitHtml(html, {
    open(tag, attribute) {
      if (BREAKS.test(tag)) endBlock();
      // The editor's secret blocks are the author's notes, which a reader must not be shown.
      if (
        tag === "section" &&
        (depth.secret > 0 || /\bsecret\b(?!.*\brevealed\b)/.test(attribute("class").slice(0, 200)))
      )
        depth.secret++;
      if (depth.secret > 0) return;
      const role = roleOf(tag);
      const href = attribute("href");
      if (role) depth[role]++;
      else if (tag === "hr") blocks.push({ kind: "rule", line: 0, spans: [] });
      else if (MEDIA.test(tag)) report("leftOut", 0, { text: excerpt(`<${tag}> ${attribute("src")}`) });
      else if (tag === "a" && href.startsWith("#")) anchor = { to: decodeAnchor(href.slice(1)), from: spans.length };
      else if (tag === "a" && href) report("webLink", 0, { address: excerpt(href) });
    },
    close(tag) {
      if (BREAKS.test(tag)) endBlock();
      const role = depth.secret > 0 ? tag === "section" && "secret" : roleOf(tag);
      if (role) depth[role] = Math.max(0, depth[role] - 1);
      if (tag !== "a" || !anchor?.to) return;
      const label = squeeze(flatText(spans.splice(anchor.from)));
      spans.push({ kind: "mark", mark: link(anchor.to, label), line: 0 });
      anchor = null;
    },
    text(text) {
      if (depth.secret === 0)
        spans.push({ kind: "text", text: cleanText(text), em: depth.em > 0, strong: depth.strong > 0 });
    },
  });
  endBlock();
  return blocks;
}

/** Dragging one page into another writes `@UUID[…]{name}`, which is as good a link as ours. */
function withDraggedLinks(block: DraftBlock, sectionOfPage: ReadonlyMap<string | undefined, string>): DraftBlock {
  const dragged = flatText(block.spans).matchAll(/@UUID\[[\w.]*\.(\w+)(?:#[\w-]*)?\](?:\{([^{}\ufdd0]*)\})?/g);
  const finds = [...dragged].flatMap(({ 0: whole, 1: page, 2: label = "", index: from }) => {
    const to = sectionOfPage.get(page);
    return to === undefined ? [] : [{ from, to: from + whole.length, line: 0, mark: link(to, squeeze(label)) }];
  });
  return { ...block, spans: withMarks(block.spans, finds) };
}

const isIntroduction = (blocks: readonly DraftBlock[]): boolean =>
  blocks.some(({ spans }) => /\[\[\/book\s(?:[^[\]"]*\s)?introduction\b/i.test(flatText(spans)));

function headingOf(page: Page): Heading {
  const name = squeeze(cleanText(page.name));
  return declaredBy(name) ?? { id: name || "?", title: "" };
}

/** The pages by the section that each holds. The introduction's are under the empty id. */
export function pagesBySection(pages: readonly Page[]): Map<string, Page[]> {
  const found = new Map<string, Page[]>();
  for (const page of pages) {
    const opens = /introduction/i.test(page.html) && isIntroduction(readPage(page.html, () => {}));
    const id = opens ? "" : headingOf(page).id;
    if (!found.get(id)?.push(page)) found.set(id, [page]);
  }
  return found;
}

/** Reads a journal's text pages, in their order, as a book. A page's name is its section's id. */
export function fromPages(pages: readonly Page[], title: string): ParsedBook {
  const refusal = sectionRefusal(pages.length - 1);
  if (refusal) return { book: null, refusal };
  const findings: Finding[] = [];
  const opening: DraftBlock[][] = [];
  const sections: DraftSection[] = [];
  const sectionOfPage = new Map<string | undefined, string>();
  for (const page of pages) {
    const heading = headingOf(page);
    const doubts: Finding[] = [];
    const blocks = readPage(page.html, reportTo(doubts, heading.id));
    const opens = isIntroduction(blocks);
    for (const doubt of doubts) findings.push(opens ? { ...doubt, section: "" } : doubt);
    if (opens) opening.push(blocks);
    else {
      sections.push({ ...heading, formerId: page.section === heading.id ? "" : (page.section ?? ""), line: 0, blocks });
      sectionOfPage.set(page.id, heading.id);
    }
  }
  const linked = (blocks: readonly DraftBlock[]) => blocks.map((block) => withDraggedLinks(block, sectionOfPage));
  return assemble({
    settings: { title },
    introduction: linked(opening.flat()),
    sections: sections.map((section) => ({ ...section, blocks: linked(section.blocks) })),
    findings,
  });
}
