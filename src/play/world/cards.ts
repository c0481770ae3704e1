import type { TestMessage } from "../../documents/message.ts";
import { isInAudience } from "../../platform/modes.ts";
import { createdAt, serverNow } from "../../platform/server-time.ts";
import type { Card, Participant } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type TestView, testView, type Viewer } from "../../rules/view.ts";
import { cardsUnder, unfile } from "./card-index.ts";
import { characterAt, owns } from "./characters.ts";

const OPEN_FOR_MS = 24 * 60 * 60 * 1000;

/** Takes a message or its id. */
export function messageAt(given: unknown): ChatMessage.Implementation | undefined {
  const id = given instanceof ChatMessage ? given.id : given;
  return typeof id === "string" ? game.messages.get(id) : undefined;
}

/** Takes a test's message or its id. */
export function requireTest(given: unknown): TestMessage {
  const message = messageAt(given);
  if (!message?.is("test") || message.system.sides.length === 0) throw new Refusal("noSuchCard");
  return message;
}

/** A test with nothing at stake closes with age. That is derived, so that it costs no write. */
export const isClosed = (message: TestMessage): boolean =>
  message.system.settled || (message.system.stake.kind === "none" && serverNow() - createdAt(message) > OPEN_FOR_MS);

export const testsUnder = (...key: Parameters<typeof cardsUnder>): TestMessage[] =>
  cardsUnder(...key).filter((message) => message.is("test"));

/** The tests with this as their stake's subject, oldest first. */
export const testsAbout = (subject: string): TestMessage[] => testsUnder(`about ${subject}`);

/** The open tests in which an actor is a side, oldest first. */
export function openTestsOf(uuid: string): TestMessage[] {
  const tests = testsUnder(`open ${uuid}`);
  for (const test of tests.filter(isClosed)) unfile(test, `open ${uuid}`);
  return tests.filter((test) => !isClosed(test));
}

export const cardOf = (message: TestMessage): Card => ({ ...message.system.card, settled: isClosed(message) });

export const takesPart = (message: TestMessage, uuid: string): boolean =>
  message.system.sides.some(({ actor }) => actor === uuid);

export const viewerOf = (message: ChatMessage.Implementation, user: User.Implementation = game.user): Viewer => ({
  isGM: user.isGM,
  inAudience: isInAudience(message, user),
});

export const viewFor = (message: TestMessage): TestView => testView(cardOf(message), viewerOf(message));

/** Whether a user plays a side: its actor's owners do, or the card's author where it has no actor. */
export function controls(user: User.Implementation, message: TestMessage, side: Pick<Participant, "actor">): boolean {
  if (user.isGM) return true;
  if (!side.actor) return message.author?.id === user.id;
  const actor = characterAt(side.actor);
  return actor !== null && owns(user, actor);
}

/** Takes a deed's message or its id. */
export function requireDeed(given: unknown): ChatMessage.OfType<"deed"> {
  const message = messageAt(given);
  if (!message?.is("deed")) throw new Refusal("noSuchCard");
  return message;
}
