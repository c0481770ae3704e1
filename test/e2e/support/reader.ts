import { toPages } from "../../../src/book/pages.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import { expect } from "../driver/index.ts";
import { button } from "./game.ts";

export function makeBook(gm, source) {
  const { book } = readBook(new TextEncoder().encode(source));
  const pages = toPages(book).map(({ name, html, section }, sort) => ({
    name,
    sort,
    type: "text",
    text: { content: html },
    flags: { "shattered-worlds": { section } },
  }));
  const data = { name: book.title, pages, ownership: { default: 1 }, flags: { "shattered-worlds": { book: true } } };
  return gm.page.evaluate(async (data) => ({ uuid: (await JournalEntry.create(data)).uuid }), data);
}

export async function openReader(seat, book, hero) {
  await seat.page.evaluate(([book, hero]) => game.system.api.open.reader(book, hero), [book?.uuid, hero?.uuid]);
  const reader = seat.page.locator("#sw-reader");
  const idle = () => expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
  return {
    reader,
    at: (section) => expect(reader.locator(".sw-folio > span")).toHaveText(section),
    click: async (name) => {
      await idle();
      await button(reader, name).click();
    },
  };
}
