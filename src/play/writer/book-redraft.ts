// Keeping readers' places when a book gets a new draft.
import { Refusal } from "../../rules/refusal.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { write } from "../sync/write.ts";
import { requireOwned } from "../world/characters.ts";
import { readingOf, withReading } from "../world/readings.ts";
import { closeAbandonedCards } from "./book-dues.ts";

/** The writer moves every reader in one write, so that trying again cannot move anyone twice. */
export async function moveReaders({ id, command, sender }: Received<CommandOf<"redraft">>): Promise<void> {
  const updates = command.readers.flatMap(({ actor, step, progress }) => {
    const hero = requireOwned(actor, sender);
    const reading = readingOf(hero, command.book);
    if (reading?.order === id) return [];
    if (reading?.progress.step !== step) throw new Refusal("stale");
    return [{ _id: hero.id, system: { readings: withReading(hero, { ...reading, order: id, progress }) } }];
  });
  if (updates.length > 0) await write(() => Actor.updateDocuments(updates));
  for (const { actor } of command.readers) await closeAbandonedCards(requireOwned(actor, sender), command.book);
}
