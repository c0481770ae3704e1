import { selfCheckerOf } from "../../documents/self-check-mark.ts";

/** Cards go first, so that nothing is still owed to an actor that has gone. */
const leftovers = () =>
  [
    game.messages.contents,
    game.combats.contents,
    game.scenes.contents,
    game.journal.contents,
    game.items.contents,
    game.actors.contents,
  ]
    .flat()
    .filter((document) => {
      const userId = selfCheckerOf(document);
      // Another GM who is online may be in the middle of theirs.
      return userId !== undefined && (userId === game.user.id || !game.users.get(userId)?.active);
    });

/** Deletes what a self-check made. Gives the number of documents that could not be deleted. */
export async function removeLeftovers(): Promise<number> {
  if (!game.user.isGM) return 0;
  for (const document of leftovers()) await document.delete().catch((error: unknown) => console.warn(error));
  return leftovers().length;
}
