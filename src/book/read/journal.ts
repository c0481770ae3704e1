// Reads a journal's pages as a book.
import { type Finding, type Report, reportTo } from "../findings.ts";
import { link } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import { allAtOnce, mapInSteps, type Steps } from "../steps.ts";
import { assembling } from "./assemble.ts";
import { BlockWriter } from "./block-writer.ts";
import { cleanText } from "./decode.ts";
import type { DraftBlock, DraftSection, ParsedBook } from "./draft.ts";
import { visitHtml } from "./html.ts";
import { declaredBy, type Heading } from "./names.ts";
import { sectionRefusal } from "./refusals.ts";
import { flatText, withMarks } from "./spans.ts";

/** A text page of a journal. */
export interface Page {
  readonly name: string;
  readonly html: string;
  /** The section's id when the page was made. Kept in a flag, it lets links and readers follow a renamed page. */
  readonly section?: string | undefined;
  /** The page's own id, by which a dragged `@UUID[…]` link names it. */
  readonly id?: string | undefined;
}

function readPage(html: string, report: Report): DraftBlock[] {
  const writer = new BlockWriter(() => html, report);
  visitHtml(html, {
    open: (tag, attribute) => writer.open(tag, attribute),
    close: (tag) => writer.close(tag),
    text: (text) => writer.text(cleanText(text)),
  });
  return writer.finish();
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
export function* readingPages(pages: readonly Page[], title: string): Steps<ParsedBook> {
  const refusal = sectionRefusal(pages.length - 1);
  if (refusal) return { book: null, refusal };
  const findings: Finding[] = [];
  const opening: DraftBlock[][] = [];
  const sections: DraftSection[] = [];
  const sectionOfPage = new Map<string | undefined, string>();
  yield* mapInSteps(pages, (page) => {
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
  });
  const linked = (blocks: readonly DraftBlock[]) => blocks.map((block) => withDraggedLinks(block, sectionOfPage));
  return yield* assembling({
    settings: { title },
    introduction: linked(opening.flat()),
    sections: yield* mapInSteps(sections, (section) => ({ ...section, blocks: linked(section.blocks) })),
    findings,
  });
}

export const fromPages = (pages: readonly Page[], title: string): ParsedBook => allAtOnce(readingPages(pages, title));
