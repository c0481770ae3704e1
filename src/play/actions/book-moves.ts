// The reader's side of a gamebook: asks the writer for each move, and throws the dice that the story waits for.
import { type Book, type Progress, readerView } from "../../book/play.ts";
import type { StoryMove } from "../../book/story/moves.ts";
import { stakeFor, type TestThrow } from "../../book/story/test.ts";
import { throwDice } from "../../dice/throw.ts";
import type { Character } from "../../documents/actor.ts";
import { currentMode } from "../../platform/modes.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import type { Card } from "../../rules/card.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { inlineParticipant } from "../../rules/participant.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { bookHero, progressIn, requireSuited } from "../world/book-hero.ts";
import { bookIn, type Journal } from "../world/book-journal.ts";
import { participant } from "../world/participants.ts";
import { cardForStep, readingOf, stampOf } from "../world/readings.ts";
import { skillOrUntrained } from "../world/skills.ts";
import { sendToWriter } from "./send.ts";
import { plan, startTest } from "./start-test.ts";

function planThrow(book: Book, journal: Journal, actor: Character, progress: Progress, awaited: TestThrow): Card {
  const { skill, living, bonus } = awaited.hero;
  const ours = participant(actor, skillOrUntrained(actor, skill), { living, bonus, forced: true });
  const { step } = progress;
  const stamp = stampOf(actor, journal.uuid, step);
  const stake = { ...stakeFor(book, progress, awaited, ours.skillName), subject: journal.uuid, step, stamp };
  const rules = RULESETS[book.rules];
  if ("difficulty" in awaited) return plan(rules, [ours], { difficulty: awaited.difficulty, stake });
  const { dice: pool, keep } = awaited.foe;
  const foe = inlineParticipant({
    name: awaited.name,
    pool,
    keep,
    skill,
    skillName: ours.skillName,
    skillLabel: ours.skillLabel ?? "",
    acceptsAlone: true,
  });
  return plan(rules, [ours, foe], { stake });
}

const send = (actor: Character, journal: Journal, step: number, action: StoryMove) =>
  sendToWriter({ type: "story", actor: actor.uuid, book: journal.uuid, step, action });

/** Plain dice that were thrown here and have not reached the story, so that trying again cannot become a reroll. */
let unsent: { readonly key: string; readonly faces: number[] } | null = null;

/** Throws the dice that the reader is committed to, unless they already lie on a card. */
export async function throwAwaited(actor: Character, journal: Journal): Promise<void> {
  const book = bookIn(journal);
  const progress = progressIn(book, actor, journal.uuid);
  const awaited = progress && readerView(book, progress, bookHero(actor)).awaiting;
  if (!awaited || cardForStep(actor, journal.uuid, progress.step)) return;
  requireSuited(book, bookHero(actor));
  if ("hero" in awaited) {
    // Never blind, since the reader must see the card to accept it.
    await startTest(
      planThrow(book, journal, actor, progress, awaited),
      currentMode() === "blind" ? "gm" : currentMode(),
    );
    return;
  }
  const key = `${actor.uuid} ${journal.uuid} ${progress.step}`;
  const { count, faces: sides } = awaited.kind === "dice" ? awaited : BLOW_DICE;
  if (unsent?.key !== key) unsent = { key, faces: (await throwDice(count, sides, !seesWordsOnly())).faces };
  await send(actor, journal, progress.step, { move: awaited.kind, faces: unsent.faces });
  unsent = null;
}

/** Makes a move in the story as it stood at `step`, and then throws the dice of a test or random branch that it chose. */
export async function playInBook(actor: Character, journal: Journal, step: number, action: StoryMove): Promise<void> {
  await send(actor, journal, step, action);
  // The dice of a gain or loss are left for the reader to throw, once they have read what is at stake.
  if (action.move === "choose" && readingOf(actor, journal.uuid)?.progress.paused === -1)
    await throwAwaited(actor, journal);
}
