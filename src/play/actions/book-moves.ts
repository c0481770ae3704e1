// The reader's side of a gamebook: asks the writer for each move, and throws the dice that the story waits for.
import { type AwaitedThrow, type Book, type Progress, readerView } from "../../book/play.ts";
import type { StoryMove } from "../../book/story/moves.ts";
import { throwDice } from "../../dice/throw.ts";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { currentMode } from "../../platform/modes.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import type { Card } from "../../rules/card.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { bookHero, progressIn, requireSuited } from "../world/book-hero.ts";
import { bookIn, type Journal } from "../world/book-journal.ts";
import { inlineParticipant, participant } from "../world/participants.ts";
import { cardForStep } from "../world/readings.ts";
import { skillOrUntrained } from "../world/skills.ts";
import { sendToWriter } from "./send.ts";
import { plan, startTest } from "./start-test.ts";

type CardThrow = Exclude<AwaitedThrow, { kind: "blow" }>;

function planThrow(book: Book, journal: Journal, actor: Character, progress: Progress, awaited: CardThrow): Card {
  const { skill, living, bonus } = awaited.hero;
  const ours = participant(actor, skillOrUntrained(actor, skill), { living, bonus, forced: true });
  const stake = { kind: "book" as const, subject: journal.uuid, step: progress.step };
  const rules = RULESETS[book.rules];
  if ("difficulty" in awaited) {
    const name = readerView(book, progress, bookHero(actor)).ritual?.mark.name ?? ours.skillName;
    return plan(rules, [ours], { difficulty: awaited.difficulty, stake: { ...stake, name } });
  }
  const { dice: pool, keep } = awaited.foe;
  const foe = inlineParticipant({
    name: awaited.name,
    pool,
    keep,
    skill,
    skillName: ours.skillName,
    acceptsAlone: true,
  });
  return plan(rules, [ours, foe], { stake: { ...stake, name: t(`SW.Stake.${awaited.kind}`) } });
}

const send = (actor: Character, journal: Journal, step: number, action: StoryMove) =>
  sendToWriter({ type: "story", actor: actor.uuid, book: journal.uuid, step, action });

/** Throws the dice that the reader is committed to, unless they already lie on a card. */
export async function throwAwaited(actor: Character, journal: Journal): Promise<void> {
  const book = bookIn(journal);
  const progress = progressIn(book, actor, journal.uuid);
  const awaited = progress && readerView(book, progress, bookHero(actor)).awaiting;
  if (!awaited || cardForStep(actor, journal.uuid, progress.step)) return;
  requireSuited(book, bookHero(actor));
  if (awaited.kind === "blow") {
    const { faces } = await throwDice(BLOW_DICE.count, BLOW_DICE.faces, !seesWordsOnly());
    await send(actor, journal, progress.step, { move: "blow", faces });
  } else {
    // A reader who could not see the card could not accept it.
    await startTest(
      planThrow(book, journal, actor, progress, awaited),
      currentMode() === "blind" ? "gm" : currentMode(),
    );
  }
}

/** Makes a move in the story as it stood at `step`, and then throws whatever dice the move called for. */
export async function playInBook(actor: Character, journal: Journal, step: number, action: StoryMove): Promise<void> {
  await send(actor, journal, step, action);
  if (action.move === "choose") await throwAwaited(actor, journal);
}
