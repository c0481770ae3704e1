// Work that needs no command: payments that were cut off, will on deleted cards, a round's follow-up, and a gamebook's next step.
import type { Reading } from "../../book/story/saved.ts";
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { writerOfActor } from "../sync/election.ts";
import { hasUnfinishedPayments, reconcile, refundDeleted } from "../sync/ledger.ts";
import { isOutOfTouch } from "../sync/session.ts";
import { unfollowedRounds } from "../world/board/round-cards.ts";
import { isOwingMessage } from "../world/card-index.ts";
import { characterAt } from "../world/characters.ts";
import { cardForStep, readingsOf } from "../world/readings.ts";
import { isAnythingDue, payDue } from "./book-dues.ts";
import { cancelOrphanedTests, orphanedTests } from "./deleted-actors.ts";

const worldActors = (): string[] => game.actors.map(({ uuid }): string => uuid);

/** The settled card whose branch a reading has yet to take. */
function decidingCard(hero: Character, { book, progress }: Reading): TestMessage | undefined {
  const card = progress.awaiting === "none" ? undefined : cardForStep(hero, book, progress.step);
  return card?.system.settled ? card : undefined;
}

const readersAmong = (actors: readonly string[]): Character[] =>
  actors
    .flatMap((uuid) => characterAt(uuid) ?? [])
    .filter((hero) => readingsOf(hero).length > 0 && writerOfActor(hero)?.isSelf);

/** Finishes a step that was cut off, and takes the branch that a settled card has decided. */
async function finishBookSteps(hero: Character): Promise<void> {
  for (const reading of readingsOf(hero)) {
    await payDue(hero, reading);
    const card = decidingCard(hero, reading);
    if (card) await (await import("./book-moves.ts")).followCard(hero, card);
  }
}

/** Advances each reader. A failure, such as a deleted book, is logged and does not stop the command. */
export async function followStories(actors: readonly string[]): Promise<void> {
  for (const hero of readersAmong(actors)) await finishBookSteps(hero).catch((error: unknown) => console.warn(error));
}

const roundsToFollow = () => (game.user.isGM ? unfollowedRounds() : []);

export async function finishWork(actors: readonly string[]): Promise<void> {
  await reconcile();
  await refundDeleted(actors);
  await cancelOrphanedTests();
  for (const round of roundsToFollow()) await (await import("./round-follow-up.ts")).followRound(round);
  await followStories(actors);
}

/** For every actor of the world, and these tokens' too. */
export const finishAllWork = (others: readonly string[] = []): Promise<void> =>
  finishWork([...worldActors(), ...others]);

function hasWork(others: readonly string[]): boolean {
  const actors = [...worldActors(), ...others];
  const hasStep = (hero: Character) =>
    readingsOf(hero).some((reading) => isAnythingDue(reading) || decidingCard(hero, reading));
  return (
    roundsToFollow().length > 0 ||
    hasUnfinishedPayments(actors) ||
    orphanedTests().length > 0 ||
    readersAmong(actors).some(hasStep)
  );
}

/**
 * Asks the writer to finish when someone leaves or deletes something, if this user could. It gives the function that
 * looks for work now.
 */
export function watchForWork(ask: (actors: readonly string[]) => void): () => void {
  const actors = new Set<string>();
  let isScheduled = false;
  // Once for a burst, since clearing the log deletes every card.
  function look(): void {
    if (isScheduled) return;
    isScheduled = true;
    setTimeout(() => {
      const others = [...actors];
      actors.clear();
      isScheduled = false;
      if (!isOutOfTouch() && hasWork(others)) ask(others);
    });
  }
  Hooks.on("userConnected", (_user, connected) => connected || look());
  Hooks.on("deleteChatMessage", (message) => {
    for (const { actor } of isOwingMessage(message) ? message.system.owed : []) actors.add(actor);
    look();
  });
  Hooks.on("deleteToken", look);
  Hooks.on("deleteActor", look);
  Hooks.on("deleteScene", look);
  return look;
}
