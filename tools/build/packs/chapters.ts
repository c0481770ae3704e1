// The pages of a journal, as Markdown.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Catalogue, Entry } from "./catalogue.ts";
import { textFor } from "./games.ts";
import { idOf, isSlug } from "./ids.ts";
import { Source } from "./source.ts";

export interface Page {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly markdown: string;
  readonly source: Source;
}

/** The manual says whose each rule is. Players have no need to know. */
const RULE_LABELS = /\*\*(?:Core|House)\b[^*]*\*\*(?: from [^.]*\.)?\s*|, also house(?=:)/g;

/** The text under each third-level heading. */
export function sectionsOf(markdown: string): Map<string, string> {
  const parts = markdown.split(/^(?=#{1,3} )/m).map((part) => /^### (.+)\r?\n([^]*)/.exec(part));
  return new Map(parts.flatMap((part) => (part?.[1] && part[2] ? [[part[1], part[2]]] : [])));
}

function listedPage(page: Source, sections: ReadonlyMap<string, string>): Omit<Page, "id"> {
  const slug = page.text("slug");
  if (!page.has("heading")) {
    page.allow("slug", "name", "text");
    return { slug, name: page.text("name"), markdown: page.prose("text"), source: page };
  }
  page.allow("slug", "heading");
  const name = page.text("heading");
  const section = sections.get(name) ?? page.fail(`the document has no section "${name}"`);
  return { slug, name, markdown: section.replace(RULE_LABELS, ""), source: page };
}

/** Each `# Name {#slug}` begins a page. */
function headedPages(file: Source, markdown: string): Omit<Page, "id">[] {
  return markdown.split(/^(?=# )/m).map((part) => {
    const [, name, slug = "", text = ""] = /^# (.+) \{#(.+)\}\n([^]*)/.exec(part) ?? [];
    if (!name || !isSlug(slug)) return file.fail(`a page must begin "# Name {#slug}", not "${part.split("\n")[0]}"`);
    return { slug, name, markdown: text, source: new Source(`${file.where}, ${slug}`, {}) };
  });
}

/** A journal lists its `pages`, which may be sections of its `document`. With no list, the whole document is used. */
export function pagesOf({ root }: Catalogue, { id, game, source }: Entry): Page[] {
  const path = source.text("document");
  const written = readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
  const markdown = game ? textFor(game, written) : written;
  const sections = sectionsOf(markdown);
  const pages = source.has("pages")
    ? source.children("pages").map((page) => listedPage(page, sections))
    : headedPages(new Source(path, {}), markdown);
  return pages.map((page) => ({ ...page, id: idOf(id, page.slug) }));
}
