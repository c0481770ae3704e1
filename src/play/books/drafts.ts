// Keeping readers' places when a book gets a new draft.
import { type Book, carryOver } from "../../book/play.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask } from "../ask.ts";
import { requireOwned, worldCharacters } from "../characters.ts";
import { write } from "../ledger.ts";
import type { OrderOf, Received } from "../orders.ts";
import { bookIn, type Journal } from "./journal.ts";
import { closeAbandonedCards, readingOf, withReading } from "./readings.ts";

/**
 * Call it once a journal holds a new draft. Gives the names of the readers who kept their place, and who did not. A
 * hero that this user does not own is left to find their section by its number.
 */
export async function keepReadersPlaces(
  journal: Journal,
  former: Book,
): Promise<{ kept: string[]; putBack: string[] }> {
  const carried = carryOver(bookIn(journal), former);
  const moved = worldCharacters().flatMap((hero) => {
    const reading = hero.isOwner && readingOf(hero, journal.uuid);
    return reading ? [{ hero, step: reading.progress.step, ...carried(reading.progress) }] : [];
  });
  const readers = moved.map(({ hero, step, progress }) => ({ actor: hero.uuid, step, progress }));
  if (readers.length > 0) await ask({ type: "redraft", book: journal.uuid, readers });
  const names = (kept: boolean) => moved.filter(({ keptPlace }) => keptPlace === kept).map(({ hero }) => hero.name);
  return { kept: names(true), putBack: names(false) };
}

/** The writer moves every reader in one write, so that trying again cannot move anyone twice. */
export async function moveReaders({ id, order, sender }: Received<OrderOf<"redraft">>): Promise<void> {
  const updates = order.readers.flatMap(({ actor, step, progress }) => {
    const hero = requireOwned(actor, sender);
    const reading = readingOf(hero, order.book);
    if (reading?.order === id) return [];
    if (reading?.progress.step !== step) throw new Refusal("stale");
    return [{ _id: hero.id, system: { readings: withReading(hero, { ...reading, order: id, progress }) } }];
  });
  if (updates.length > 0) await write(() => Actor.updateDocuments(updates));
  for (const { actor } of order.readers) await closeAbandonedCards(requireOwned(actor, sender), order.book);
}
