import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { mapPictures } from "../../../src/book/pictures.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import { editionOf, SUPPLIES_PATH } from "../../../src/view/edition/edition.ts";
import { playablePage, PLAYER_PATH } from "../../../src/view/edition/playable.ts";

export const DIST = resolve(process.env.SW_DIST ?? "dist");

/** A phone with no network. Any request, error or breach of the page's policy fails the test. */
export const test = base.extend({
  offline: true,
  viewport: { width: 360, height: 740 },
  context: async ({ context }, use) => {
    const faults = [];
    context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Writes a book as a page, and gives its `file:` address. */
export function pageOf(source, embed = (src) => src) {
  const file = base.info().outputPath("book.html");
  const book = mapPictures(readBook(Buffer.from(source)).book, embed);
  const [player, supplies] = [PLAYER_PATH, SUPPLIES_PATH].map((path) => readFileSync(resolve(DIST, path), "utf8"));
  writeFileSync(file, playablePage(player, book, editionOf(book, JSON.parse(supplies))));
  return pathToFileURL(file).href;
}

/** The next dice are d6s that show these faces. */
export const scriptD6 = (page, ...faces) =>
  page.evaluate((faces) => void (Math.random = () => (faces.shift() - 0.5) / 6), faces);

/** Seeds the page's dice, until it is reloaded. */
export const seedDice = (page, seed) =>
  page.evaluate(
    (state) => void (Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647),
    seed * 7919 + 104729,
  );
