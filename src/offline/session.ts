// One reader's game. A move and all the dice that it throws make one new session, which is saved before it is shown, so
// that no reload can throw them again.
import type { NamedHero } from "../book/cast.ts";
import type { Book } from "../book/model.ts";
import { carryOver } from "../book/story/carry-over.ts";
import { adjusted } from "../book/story/hero.ts";
import type { FoundEnding, Progress } from "../book/story/progress.ts";
import { blowIn, type LaterMove, stepFor } from "../book/story/reading.ts";
import { NO_BLOW, type Reading } from "../book/story/saved.ts";
import { resultOfTest } from "../book/story/test.ts";
import { awaitedThrow } from "../book/story/throws.ts";
import { settle, startBook } from "../book/story/transitions.ts";
import type { Card } from "../rules/card.ts";
import { BLOW_DICE } from "../rules/final-blow.ts";
import { Refusal } from "../rules/refusal.ts";
import { willSpent } from "../rules/test-state.ts";
import { type CardMove, moveOnCard, type Table, throwCard } from "./card.ts";

export interface Session extends NamedHero {
  readonly progress: Progress;
  readonly blow: Reading["blow"];
  /** The card that the story waits for or, once it is settled, the one that led here. */
  readonly card: Card | null;
}

/** `endings` are those that an earlier hero found. */
export function begin(book: Book, { name, hero }: NamedHero, endings: readonly FoundEnding[] = []): Session {
  const step = startBook(book, hero);
  const progress = { ...step.progress, endings: [...endings, ...step.progress.endings] };
  return { name, hero: step.hero, progress, blow: NO_BLOW, card: null };
}

function withCard(table: Table, session: Session, card: Card): Session {
  if (!card.settled) return { ...session, card };
  const will = willSpent(card, 0);
  const { progress, hero } = settle(
    table,
    session.progress,
    adjusted(session.hero, "will", -will),
    resultOfTest(card),
    will,
  );
  return { ...session, progress, hero, card, blow: NO_BLOW };
}

function stepped(table: Table, session: Session, move: LaterMove): Session {
  const { progress, hero } = stepFor(table, session.progress, session.hero, move);
  if (progress.step === session.progress.step) return { ...session, progress };
  return { ...session, progress, hero, card: null, blow: blowIn(table.book, session.progress, session.hero, move) };
}

export const hasOpenCard = ({ card }: Session): boolean => card !== null && !card.settled;

/** Throws whatever dice the story waits for. */
export function throwAwaited(table: Table, session: Session): Session {
  const dice = awaitedThrow(table.book, { place: session.progress, hero: session.hero });
  if (!dice || hasOpenCard(session)) throw new Refusal("stale");
  if ("hero" in dice) return withCard(table, session, throwCard(table, session, session.progress, dice));
  const { count, faces } = dice.kind === "dice" ? dice : BLOW_DICE;
  return stepped(table, session, { move: dice.kind, faces: table.roll(count, faces) });
}

/** As in Foundry, a choice throws its own dice, and those of a gain or loss wait for the reader. */
export function playInStory(table: Table, session: Session, move: LaterMove): Session {
  const next = stepped(table, session, move);
  const { awaiting, paused } = next.progress;
  return move.move === "choose" && awaiting !== "none" && paused < 0 ? throwAwaited(table, next) : next;
}

export function playOnCard(table: Table, session: Session, move: CardMove): Session {
  if (!session.card || session.card.settled) throw new Refusal("settled");
  return withCard(table, session, moveOnCard(table, session.hero, session.card, move));
}

export type PlaceFound = "kept" | "guessed" | "putBack";

/** The session in a new draft of its book. A card whose test is gone is dropped, and costs nothing. */
export function inDraft(
  book: Book,
  former: Book | undefined,
  session: Session,
): { session: Session; place: PlaceFound } {
  const { progress, keptPlace, guessed } = carryOver(book, former)(session.progress, session.hero);
  const card = progress.step === session.progress.step ? session.card : null;
  return { session: { ...session, progress, card }, place: !keptPlace ? "putBack" : guessed ? "guessed" : "kept" };
}
