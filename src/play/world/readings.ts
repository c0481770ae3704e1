// What the writer must know of gamebooks without loading one.
import type { Reading } from "../../book/story/saved.ts";
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { takesPart, testsAbout } from "./cards.ts";

export const readingsOf = (hero: Character): readonly Reading[] => hero.system._source.readings;

export const readingOf = (hero: Character, book: string): Reading | undefined =>
  readingsOf(hero).find((reading) => reading.book === book);

/** The hero's readings with this one in its book's place. The latest read is last. */
export const withReading = (hero: Character, reading: Reading): Reading[] => [
  ...readingsOf(hero).filter(({ book }) => book !== reading.book),
  reading,
];

export function cardsOfBook(hero: Character, book: string): TestMessage[] {
  return testsAbout(book).filter((test) => test.system.stake.kind === "book" && takesPart(test, hero.uuid));
}

/** The card that was thrown for one step of a reading. */
export const cardForStep = (hero: Character, book: string, step: number): TestMessage | undefined =>
  cardsOfBook(hero, book).find(({ system }) => system.stake.step === step);
