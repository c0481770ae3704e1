// The writer's handling of a reader's moves. It is fetched when a book is first read.
import * as story from "../../book/play.ts";
import { blowIn, stepFor } from "../../book/story/reading.ts";
import { NO_BLOW, type Reading } from "../../book/story/saved.ts";
import { resultOfTest, type TestThrow } from "../../book/story/test.ts";
import { readerView } from "../../book/story/view.ts";
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { ruleOptions } from "../../platform/settings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { willSpent } from "../../rules/test-state.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { write } from "../sync/write.ts";
import { bookHero, caughtUp, progressIn, requireSuited, vitalsAt } from "../world/book-hero.ts";
import { bookIn, requireJournal } from "../world/book-journal.ts";
import { nameOf, requireOwned } from "../world/characters.ts";
import { readingOf, readingsOf, withReading } from "../world/readings.ts";
import { closeAbandonedCards, payDue } from "./book-dues.ts";
import { dueFor } from "./book-items.ts";
import { closeTestsOf } from "./commit.ts";

/** The hero's other books, brought up to date with a step that went back in this one. */
function othersAfterRewind(actor: Character, book: string, from: story.Progress, step: story.Step): Reading[] {
  const before = bookHero(actor);
  const undone = {
    endurance: step.progress.enduranceGiven - from.enduranceGiven,
    will: step.progress.willGiven - from.willGiven,
  };
  const rewind = { before: story.savedVitals(before), after: story.savedVitals(step.hero), ...undone };
  return readingsOf(actor)
    .filter((reading) => reading.book !== book)
    .map((reading) => ({
      ...reading,
      progress: story.withOtherRewind(caughtUp(actor, reading, before), before, rewind),
      left: vitalsAt(actor, reading.book, reading.progress.step, step.hero),
    }));
}

/** The reader shows the card of the step before too, and may be a step behind while dice land. */
const STAMPS_KEPT = 3;

function stampsAt(actor: Character, book: string, step: number): Reading["stamps"] {
  const { stamps = [], progress } = readingOf(actor, book) ?? {};
  return progress?.step === step ? stamps : [...stamps, { step, stamp: foundry.utils.randomID() }].slice(-STAMPS_KEPT);
}

/** The place and the numbers go in one update, so that a section's gain or loss happens once or not at all. */
async function record(
  actor: Character,
  marks: Pick<Reading, "book" | "order" | "blow">,
  take: (hero: story.Hero) => story.Step,
  rewoundFrom?: story.Progress,
): Promise<void> {
  let step = take(bookHero(actor));
  if (step.changes.rested) {
    // A rest closes the hero's cards, which can change the hero that the step starts from.
    await closeTestsOf(actor.uuid);
    step = take(bookHero(actor));
  }
  const { progress, hero, changes } = step;
  const left = vitalsAt(actor, marks.book, progress.step, hero);
  const reading = {
    ...marks,
    progress,
    left,
    stamps: stampsAt(actor, marks.book, progress.step),
    due: dueFor(actor, changes, hero),
  };
  const system = {
    readings: rewoundFrom
      ? [...othersAfterRewind(actor, marks.book, rewoundFrom, step), reading]
      : withReading(actor, reading),
    ...(changes.endurance !== 0 && { endurance: { value: hero.endurance.value } }),
    ...(changes.will !== 0 && { will: { value: hero.will.value } }),
    ...(changes.wealth !== 0 && { wealth: hero.wealth }),
    ...(changes.advances !== 0 && { advances: hero.advances }),
    ...(changes.rested && { treated: false }),
    recovered: hero.recovered,
  };
  await write<unknown>(() => actor.update({ system }));
  await payDue(actor, reading);
}

export async function followCard(actor: Character, message: TestMessage): Promise<void> {
  const { card } = message.system;
  const { subject: uuid, step } = card.stake;
  const book = bookIn(await requireJournal(uuid));
  const progress = progressIn(book, actor, uuid);
  if (progress?.step !== step) return;
  const marks = { book: uuid, order: readingOf(actor, uuid)?.order ?? "", blow: NO_BLOW };
  await record(actor, marks, (hero) =>
    story.settle({ book, options: card.options }, progress, hero, resultOfTest(card), willSpent(card, 0)),
  );
}

function begin(book: story.Book, actor: Character, hero: story.Hero): story.Step {
  if (actor.has("dead")) throw new Refusal("outOfFight", { name: nameOf(actor) });
  requireSuited(book, hero);
  return story.startBook(book, hero);
}

export async function applyStoryMove({ id, command, sender }: Received<CommandOf<"story">>): Promise<void> {
  const { book: uuid, action } = command;
  const actor = requireOwned(command.actor, sender);
  if (readingOf(actor, uuid)?.order === id) return;
  const book = bookIn(await requireJournal(uuid));
  const progress = progressIn(book, actor, uuid);
  if (action.move === "begin") {
    if (progress) throw new Refusal("stale");
    await record(actor, { book: uuid, order: id, blow: NO_BLOW }, (hero) => begin(book, actor, hero));
  } else {
    if (progress?.step !== command.step) throw new Refusal("stale");
    if (action.move === "choose") requireSuited(book, bookHero(actor));
    const goesBack = action.move === "restart" || action.move === "openBookmark";
    const marks = { book: uuid, order: id, blow: blowIn(book, progress, bookHero(actor), action) };
    await record(
      actor,
      marks,
      (hero) => stepFor({ book, options: ruleOptions() }, progress, hero, action),
      goesBack ? progress : undefined,
    );
  }
  await closeAbandonedCards(actor, uuid);
}

/** The test that a hero's story waits for, or a refusal. */
export async function awaitedTest(actor: Character, uuid: string): Promise<TestThrow> {
  const book = bookIn(await requireJournal(uuid));
  const progress = progressIn(book, actor, uuid);
  const awaited = progress && readerView(book, progress, bookHero(actor)).awaiting;
  if (!awaited || !("hero" in awaited)) throw new Refusal("stale");
  return awaited;
}
