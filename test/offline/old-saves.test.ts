// Each folder in fixtures holds a game that a release saved in mid-test, with its book, and is never edited.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pack } from "../../src/book/packed.ts";
import { readerView } from "../../src/book/play.ts";
import { draftOf, readSave, SAVE_FORMAT } from "../../src/offline/save.ts";
import { hasOpenCard, playInStory, playOnCard } from "../../src/offline/session.ts";
import { gameOf } from "../book/helpers.ts";

const FIXTURES = new URL("fixtures/", import.meta.url);
const formats = readdirSync(FIXTURES);

test("the present format has a saved game", () => {
  expect(formats).toContain(`format-${SAVE_FORMAT}`);
});

test.for(formats)("a game saved in %s goes on, in its own draft and in a later one", (format) => {
  const [source, save] = ["book.md", "save.json"].map((name) =>
    readFileSync(new URL(`${format}/${name}`, FIXTURES), "utf8"),
  );
  for (const text of [source, source.replace("on the way", "as you go")]) {
    const table = { ...gameOf(text), skillName: (key) => key };
    const { session } = readSave(draftOf(table.book, pack(table.book)), save);
    expect(hasOpenCard(session)).toBe(true);

    const across = playOnCard(table, session, { move: "ability", ability: "contrary", die: 0 });
    expect(across.hero).toMatchObject({ endurance: { value: 10 }, will: { value: 3 }, gear: [{ quantity: 2 }] });
    const ended = playInStory(table, across, { move: "choose", choice: "0" });
    expect(readerView(table.book, ended.progress, ended.hero).ending).not.toBeNull();
    expect(ended.progress.section).toBe("5");

    const back = playInStory(table, across, { move: "openBookmark", index: 0 });
    expect(back.hero).toMatchObject({ endurance: { value: 12 }, will: { value: 6 }, gear: [{ quantity: 3 }] });
  }
});
