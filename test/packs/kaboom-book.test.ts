import { expect, it } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { checkBook } from "../../src/book/check/check.ts";
import { marksIn } from "../../src/book/model.ts";
import { fromPages } from "../../src/book/pages.ts";
import { picturesOf } from "../../src/book/pictures.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { bookHero } from "./book-hero.ts";
import { entries } from "./packs.ts";

const journal = entries("books").find(({ name }) => name === "One Small Crack");
const pages = journal.pages.map(({ name, text }) => ({ name, html: text.content }));
const { book, findings } = fromPages(pages, journal.name);
const marks = book.sections.flatMap(({ blocks }) => marksIn(blocks)).map(({ mark }) => mark);

it("is a sound Kaboom book of fifty sections or more, which shows off the devices", () => {
  expect(book.rules).toBe("kaboom");
  expect(book.sections.length).toBeGreaterThanOrEqual(50);
  expect([...findings, ...checkBook(book)]).toEqual([]);
  expect(marks.map(({ verb }) => verb)).toEqual(
    expect.arrayContaining([
      "cast",
      "counter",
      "show",
      "if",
      "random",
      "riddle",
      "skill",
      "ability",
      "fight",
      "picture",
    ]),
  );
  expect(book.sections.flatMap(({ blocks }) => blocks).map(({ kind }) => kind)).toContain("table");
  expect(picturesOf(book)).toEqual(["cup", "cruet"].map((name) => `systems/shattered-worlds/pictures/${name}.svg`));
});

it("offers another way wherever it offers a spell", () => {
  for (const { id, blocks } of book.sections) {
    const verbs = marksIn(blocks).map(({ mark }) => mark.verb);
    if (verbs.includes("cast"))
      expect(
        verbs.some((verb) => ["go", "test", "fight"].includes(verb)),
        id,
      ).toBe(true);
  }
});

it("can be won, and lost, by a hero who begins with no fighting skill to speak of", () => {
  const hero = entries("heroes").find(({ name }) => name === "Ferris Lull");
  const { stuck, chance } = winChanceOf({ book, options: DEFAULT_OPTIONS }, bookHero(hero));
  expect(stuck).toEqual([]);
  expect(chance).toBeGreaterThan(0.5);
  expect(chance).toBeLessThan(0.8);
}, 120_000);
