// What the writer must know of gamebooks without loading one.
import { NOTHING_DUE, type Reading } from "../../data/actor/reading.ts";
import type { Stake } from "../../data/message/card.ts";
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { isPending } from "../../rules/test-state.ts";
import { takeBack } from "../../rules/undo.ts";
import { allTests, takesPart } from "../cards.ts";
import { commit } from "../commit.ts";
import { addItem, setConditions, write } from "../ledger.ts";
import { settled } from "../settle.ts";
import { keeperOf } from "../writer.ts";

const readingsOf = (hero: Character): readonly Reading[] => hero.system._source.readings;

export const readingOf = (hero: Character, book: string): Reading | undefined =>
  readingsOf(hero).find((reading) => reading.book === book);

/** The hero's readings with this one in its book's place. The latest read is last. */
export const withReading = (hero: Character, reading: Reading): Reading[] => [
  ...readingsOf(hero).filter(({ book }) => book !== reading.book),
  reading,
];

function cardsOfBook(hero: Character, book: string): TestMessage[] {
  const isOurs = ({ kind, subject }: Stake) => kind === "book" && subject === book;
  return allTests().filter((test) => isOurs(test.system.stake) && takesPart(test, hero.uuid));
}

/** The card that was thrown for one step of a reading. */
export const cardForStep = (hero: Character, book: string, step: number): TestMessage | undefined =>
  cardsOfBook(hero, book).find(({ system }) => system.stake.step === step);

/** Going back leaves a card that decides nothing, and will must not be spent on that. */
export async function closeAbandonedCards(hero: Character, book: string): Promise<void> {
  for (const message of cardsOfBook(hero, book)) {
    const { card } = message.system;
    if (card.settled || card.stake.step === readingOf(hero, book)?.progress.step) continue;
    const pending = card.log.findIndex(isPending);
    await commit(message, await settled(pending < 0 ? card : takeBack(card, pending, "player")));
  }
}

/** Gives and takes the gear and conditions that a step owes. Doing it twice changes nothing. */
export async function payDue(hero: Character, reading: Reading): Promise<void> {
  const { gains, sheds, newItems, lostItems } = reading.due;
  if (gains.length + sheds.length + newItems.length + lostItems.length === 0) return;
  await setConditions(hero, gains, sheds);
  for (const id of lostItems) await hero.items.get(id)?.delete();
  for (const item of newItems) await addItem(hero, item);
  const readings = withReading(hero, { ...reading, due: NOTHING_DUE });
  await write<unknown>(() => hero.update({ system: { readings } }));
}

/** Finishes a step that was cut off, and takes the branch that a settled card has decided. */
export async function catchUp(hero: Character): Promise<void> {
  if (!keeperOf(hero)?.isSelf) return;
  for (const reading of readingsOf(hero)) {
    await payDue(hero, reading);
    const { book, progress } = reading;
    const card = progress.awaiting === "none" ? undefined : cardForStep(hero, book, progress.step);
    if (card?.system.settled) await (await import("./story.ts")).followCard(hero, card);
  }
}
