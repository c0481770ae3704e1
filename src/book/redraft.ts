import { toMarkdown } from "./export.ts";
import type { Book } from "./model.ts";
import { fromPages, type Page, pagesBySection, toPages } from "./pages.ts";
import { matcher } from "./story/match.ts";

const SECRET_BLOCK = /<section\b[^<>]*\bclass="secret"[^<>]*>(?:(?!<\/?section\b)[^])*<\/section>/g;

/** A picture that was put in with the journal's editor is no change to its section. A file's own are marks. */
const withoutAddedPictures = (pages: readonly Page[]): Page[] =>
  pages.map((page) => ({ ...page, html: page.html.replace(/<img\b[^<>]*>/gi, "") }));

function textOf(pages: readonly Page[]): string {
  const { book } = fromPages(withoutAddedPictures(pages), "");
  return book ? toMarkdown(book) : "";
}

/**
 * The pages of a new draft. Each has the id and the secret notes of the old page that held its section, if there was
 * one. A page whose section is unchanged keeps its very HTML, pictures and all.
 */
export function redraft(book: Book, old: readonly Page[]): Page[] {
  const fresh = toPages(book);
  const { book: former } = fromPages(withoutAddedPictures(old), book.title);
  if (!former) return fresh;

  const [find, oldPages] = [matcher(book, former), pagesBySection(old)];
  const forebears = new Map<string | undefined, { page: Page; asImported: string }>();
  for (const { section, html } of toPages(former)) {
    const [heir, page] = [section && find(section)?.id, oldPages.get(section ?? "")?.[0]];
    if (page && (heir || !section) && !forebears.has(heir)) forebears.set(heir, { page, asImported: html });
  }

  const versions = fresh.map((page) => {
    const before = forebears.get(page.section);
    forebears.delete(page.section);
    const notes = before?.page.html.match(SECRET_BLOCK)?.join("") ?? "";
    const rewritten = { ...page, id: before?.page.id, html: page.html + notes };
    return {
      rewritten,
      spared: before?.asImported === page.html ? { ...rewritten, html: before.page.html } : rewritten,
    };
  });
  const spared = versions.map((version) => version.spared);
  // Old HTML may lean on what has gone, such as a link to a page's former name.
  return textOf(spared) === textOf(fresh) ? spared : versions.map(({ rewritten }) => rewritten);
}
