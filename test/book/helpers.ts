import { readFileSync } from "node:fs";
import { contentsOf } from "../../src/book/contents.ts";
import { targetsOf } from "../../src/book/marks/kinds.ts";
import type { Book } from "../../src/book/model.ts";
import type { Hero } from "../../src/book/play.ts";
import { readBook } from "../../src/book/read/read-book.ts";
import { BEST_TWO_SKILLS } from "../../src/rules/best-two.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

export function read(source: string | Uint8Array) {
  const reading = readBook(typeof source === "string" ? Buffer.from(source) : source);
  if (!reading.book) throw new Error(reading.refusal.code);
  return reading;
}

export const bookOf = (source: string) => read(source).book;

/** A book whose sections are numbered from 1. */
export const numbered = (...bodies: string[]) => bodies.map((body, at) => `## ${at + 1}\n\n${body}\n`).join("\n");

export const gameOf = (source: string) => ({ book: bookOf(source), options: DEFAULT_OPTIONS });

export const linksOf = (book: Book) =>
  Object.fromEntries([...contentsOf(book)].map(([id, { choices }]) => [id, choices.flatMap(targetsOf)]));

/** The book without its line numbers, which no other form of it shares. */
export const essence = (book: Book | null) =>
  JSON.parse(JSON.stringify(book, (key, value) => (key === "line" ? undefined : value)));

export const heroOf = (parts: Partial<Hero> = {}, level = 2): Hero => ({
  ruleset: "bestTwo",
  skills: BEST_TWO_SKILLS.map((key) => ({ key, level, divinity: null })),
  livings: [],
  abilities: [],
  spells: [],
  gear: [],
  endurance: { value: 12, max: 12 },
  will: { value: 6, max: 6 },
  wealth: 2,
  advances: 0,
  conditions: [],
  recovered: false,
  ...parts,
});
