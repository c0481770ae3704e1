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

/** The id of one of a reading's latest steps. Steps that were saved in format 1, and their cards, have none. */
export const stampOf = (hero: Character, book: string, step: number): string =>
  readingOf(hero, book)?.stamps.find((one) => one.step === step)?.stamp ?? "";

/** The card that was thrown for one step of a reading. */
export function cardForStep(hero: Character, book: string, step: number): TestMessage | undefined {
  const stamp = stampOf(hero, book, step);
  return cardsOfBook(hero, book).find(({ system: { stake } }) => stake.step === step && stake.stamp === stamp);
}
