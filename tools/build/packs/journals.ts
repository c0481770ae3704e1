import { skillKey } from "../../../src/rules/skill-key.ts";
import type { Catalogue, Entry } from "./catalogue.ts";
import { pagesOf } from "./chapters.ts";
import { basics, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";
import { textPages } from "./pages.ts";

/** The UUID of each page, by the links that go to it: `#slug`, and its name as a Markdown anchor. */
export const anchorsOf = (catalogue: Catalogue, entry: Entry): [string, string][] =>
  pagesOf(catalogue, entry).flatMap(({ id, slug, name }) =>
    [skillKey(name), slug].map((anchor): [string, string] => [`#${anchor}`, `${entry.uuid}.JournalEntryPage.${id}`]),
  );

/** `others` are the anchors of other journals that its pages may link to. */
export function journalDocument(
  catalogue: Catalogue,
  entry: Entry,
  others: readonly [string, string][] = [],
): PackDocument {
  const { id, source } = entry;
  source.allow("slug", "name", "flags", "document", "pages", "players");
  const anchors = new Map([...others, ...anchorsOf(catalogue, entry)]);
  const pages = pagesOf(catalogue, entry).map((page) => ({
    id: page.id,
    name: page.name,
    html: `<div class="sw-journal">${toHtml(catalogue, page.source, page.markdown, anchors)}</div>`,
  }));
  return { ...basics(catalogue, id, source), pages: textPages(catalogue, pages) };
}
