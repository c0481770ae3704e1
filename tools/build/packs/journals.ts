import { readFileSync } from "node:fs";
import { join } from "node:path";
import { skillKey } from "../../../src/rules/skill-key.ts";
import type { Catalogue, Entry } from "./catalogue.ts";
import { basics, type PackDocument } from "./document.ts";
import { idOf } from "./ids.ts";
import { toHtml } from "./markdown.ts";
import { textPages } from "./pages.ts";
import type { Source } from "./source.ts";

/** The text under each third-level heading. */
export function sectionsOf(markdown: string): Map<string, string> {
  const parts = markdown.split(/^(?=#{1,3} )/m).map((part) => /^### (.+)\r?\n([^]*)/.exec(part));
  return new Map(parts.flatMap((part) => (part?.[1] && part[2] ? [[part[1], part[2]]] : [])));
}

function readPage(page: Source, sections: ReadonlyMap<string, string>): { name: string; markdown: string } {
  if (!page.has("heading")) {
    page.allow("slug", "name", "text");
    return { name: page.text("name"), markdown: page.prose("text") };
  }
  page.allow("slug", "heading");
  const name = page.text("heading");
  return { name, markdown: sections.get(name) ?? page.fail(`the document has no section "${name}"`) };
}

/** A journal whose pages are written in its source, or are sections of a document, so that the rules exist once. */
export function journalDocument(catalogue: Catalogue, { id, uuid, source }: Entry): PackDocument {
  source.allow("slug", "name", "flags", "document", "pages");
  const sections = sectionsOf(readFileSync(join(catalogue.root, source.text("document")), "utf8"));
  const pages = source
    .children("pages")
    .map((page) => ({ page, id: idOf(id, page.text("slug")), ...readPage(page, sections) }));
  const anchors = new Map(pages.map((page) => [`#${skillKey(page.name)}`, `${uuid}.JournalEntryPage.${page.id}`]));
  const texts = pages.map(({ page, markdown, ...rest }) => ({
    ...rest,
    html: toHtml(catalogue, page, markdown, anchors),
  }));
  return { ...basics(catalogue, id, source), pages: textPages(catalogue, texts) };
}
