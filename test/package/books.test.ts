import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unpack } from "../../src/book/packed.ts";
import { editionOf, SUPPLIES_PATH } from "../../src/view/edition/edition.ts";
import { playablePage, PLAYER_PATH, SLOTS } from "../../src/view/edition/playable.ts";
import { inProject } from "../../tools/build/paths.ts";

const built = (path) => readFileSync(inProject("dist", path), "utf8");
const partOf = (page, id) => page.match(new RegExp(`id="${id}">([^<]*)`))[1];

test.each(readdirSync(inProject("dist/play")))("%s would be within 500 KB in every language", (name) => {
  const [page, supplies] = [built(`play/${name}`), JSON.parse(built(SUPPLIES_PATH))];
  const player = built(PLAYER_PATH).replace(SLOTS.pictures, partOf(page, "pictures"));
  for (const lang of Object.keys(supplies.languages)) {
    const book = { ...unpack(partOf(page, "book")), lang };
    const translated = playablePage(player, book, editionOf(book, supplies));
    expect(unpack(partOf(translated, "edition")).lang).toBe(lang);
    expect(Buffer.byteLength(translated), lang).toBeLessThanOrEqual(500_000);
  }
});
