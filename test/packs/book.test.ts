import { expect, it } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { checkBook } from "../../src/book/check/check.ts";
import { USUAL_LIVINGS } from "../../src/book/check/names.ts";
import { writeMark } from "../../src/book/marks/write.ts";
import { marksIn } from "../../src/book/model.ts";
import { fromPages } from "../../src/book/pages.ts";
import { BEST_TWO_SKILLS } from "../../src/rules/best-two.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { bookHero } from "./book-hero.ts";
import { entries, following } from "./packs.ts";

// Read back from the journal, since that is what people play.
const [journal] = entries("books");
const pages = journal.pages.map(({ name, text }) => ({ name, html: text.content }));
const { book, findings } = fromPages(pages, journal.name);
const marks = book.sections.flatMap(({ blocks }) => marksIn(blocks)).map(({ mark }) => writeMark(mark, ""));
const matching = (pattern) => marks.flatMap((mark) => pattern.exec(mark)?.[1] ?? []);

it("is a sound book of sixty sections or more", () => {
  expect(journal.flags["shattered-worlds"].book).toBe(true);
  expect(book.sections.length).toBeGreaterThanOrEqual(60);
  expect([...findings, ...checkBook(book)]).toEqual([]);
});

it("uses every skill, opens a way for every living, and has several endings of each kind", () => {
  const tested = [...matching(/\/test (\w+)/), ...matching(/\/(fight) /).map(() => "combat")];
  for (const skill of BEST_TWO_SKILLS) expect(tested.filter((key) => key === skill).length).toBeGreaterThanOrEqual(4);
  expect(new Set(matching(/if=living:(\w+)/))).toEqual(new Set(USUAL_LIVINGS));
  expect(matching(/\/end (good)/).length).toBeGreaterThanOrEqual(3);
  expect(matching(/\/end (bad)/).length).toBeGreaterThanOrEqual(3);
  expect(new Set(matching(/\/gain codeword (\w+)/)).size).toBeLessThanOrEqual(8);
});

it.each(following("bestTwo", entries("heroes")).map((hero) => [hero.name, hero]))(
  "is won by %s between 50 and 90 times in 100, with good choices and will spent",
  (_, hero) => {
    const winChance = winChanceOf({ book, options: DEFAULT_OPTIONS }, bookHero(hero));
    expect(winChance.stuck).toEqual([]);
    const { chance, margin } = winChance;
    expect(chance - margin).toBeGreaterThanOrEqual(0.5);
    expect(chance + margin).toBeLessThanOrEqual(0.9);
  },
);
