// Driving the windows that import and check a book.
import { readFile } from "node:fs/promises";
import { expect } from "../driver/index.ts";
import { button, sees } from "./game.ts";

export async function openImport(seat) {
  await seat.page.evaluate(() => game.system.api.open.bookImport());
  return seat.page.locator("#sw-book-import");
}

export async function openCheck(seat, uuid) {
  await seat.page.evaluate((uuid) => game.system.api.open.bookCheck(uuid), uuid);
  return seat.page.locator("#sw-book-check");
}

export const pick = (window, name, content) =>
  window.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Every journal, with its pages in order. */
export const journals = (seat) =>
  seat.page.evaluate(() =>
    game.journal.contents.map((journal) => ({
      uuid: journal.uuid,
      name: journal.name,
      flags: journal.flags["shattered-worlds"],
      pages: journal.pages.contents
        .sort((a, b) => a.sort - b.sort)
        .map(({ id, uuid, name, text }) => ({ id, uuid, name, html: text.content })),
    })),
  );

/** Imports a file as a new book, and gives its journal. */
export async function importBook(seat, name, content) {
  const window = await openImport(seat);
  await pick(window, name, content);
  await window.getByLabel("Import as").selectOption("");
  await button(window, /^\s*Import\s*$/).click();
  await expect(window.getByRole("status")).toContainText("is in the journals");
  return (await journals(seat)).at(-1);
}

export async function downloaded(seat, click) {
  const [download] = await Promise.all([seat.page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export async function beginReading(seat, journal, hero) {
  await sees(seat, journal, hero);
  await seat.page.evaluate((uuids) => game.system.api.open.reader(...uuids), [journal.uuid, hero.uuid]);
  const reader = seat.page.locator(".sw-reader");
  await reader.locator("[data-move=begin]").click();
  return reader;
}
