import { NOTHING_DUE, type Reading } from "../../book/story/saved.ts";
import type { Character } from "../../documents/actor.ts";
import { idInJson } from "../../rules/change.ts";
import { isPending } from "../../rules/test-state.ts";
import { takeBack } from "../../rules/undo.ts";
import { addItem, removeItem, setConditions } from "../sync/embedded-changes.ts";
import { writeIfNeeded, write } from "../sync/write.ts";
import { cardForStep, cardsOfBook, readingOf, withReading } from "../world/readings.ts";
import { settled } from "../world/stakes/settle.ts";
import { settleSlots, slotsInUse } from "./book-slots.ts";
import { commit } from "./commit.ts";

export const isAnythingDue = ({ due }: Reading): boolean =>
  Object.values(due).some((list: unknown) => Array.isArray(list) && list.length > 0);

/** Gives and takes the gear and conditions that a step owes. Doing it twice changes nothing. */
export async function payDue(hero: Character, reading: Reading): Promise<void> {
  const { gains, sheds, newItems, lostItems, changedItems } = reading.due;
  if (!isAnythingDue(reading)) return;
  await setConditions(hero, gains, sheds);
  const emptied = slotsInUse(hero, lostItems);
  for (const id of lostItems) await removeItem(hero, id);
  for (const item of newItems) await addItem(hero, item);
  await settleSlots(hero, newItems.map(idInJson), emptied);
  for (const { id, value } of changedItems) {
    const item = hero.items.get(id);
    if (item)
      await writeIfNeeded(() => item.update({ system: item.is("gear") ? { quantity: value } : { level: value } }));
  }
  const readings = withReading(hero, { ...reading, due: NOTHING_DUE });
  await write<unknown>(() => hero.update({ system: { readings } }));
}

/** Closes the open cards of steps that the reader has left, so that no more will is spent on them. */
export async function closeAbandonedCards(hero: Character, book: string): Promise<void> {
  const awaited = cardForStep(hero, book, readingOf(hero, book)?.progress.step ?? -1);
  for (const message of cardsOfBook(hero, book)) {
    const { card } = message.system;
    if (card.settled || message === awaited) continue;
    const pending = card.log.findIndex(isPending);
    await commit(message, await settled(pending < 0 ? card : takeBack(card, pending, "player")));
  }
}
