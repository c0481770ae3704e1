import type { TestMessage } from "../../documents/message.ts";
import { isInAudience } from "../../platform/modes.ts";
import type { Card, Participant } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type TestView, testView, type Viewer } from "../../rules/view.ts";
import { characterAt, owns } from "./characters.ts";

const OPEN_FOR_MS = 24 * 60 * 60 * 1000;

/** Takes a test's message or its id. */
export function requireTest(given: unknown): TestMessage {
  const id = given instanceof ChatMessage ? given.id : given;
  const message: ChatMessage.Implementation | undefined = typeof id === "string" ? game.messages.get(id) : undefined;
  if (!message?.is("test") || message.system.sides.length === 0) throw new Refusal("noSuchCard");
  return message;
}

/** Every test in the chat log, oldest first. */
export function allTests(): TestMessage[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.filter((message) => message.is("test")).sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0));
}

/** A test with nothing at stake closes with age. That is derived, so that it costs no write. */
export const isClosed = ({ system, timestamp }: TestMessage): boolean =>
  system.settled || (system.stake.kind === "none" && Date.now() - (timestamp ?? 0) > OPEN_FOR_MS);

export const cardOf = (message: TestMessage): Card => ({ ...message.system.card, settled: isClosed(message) });

export const openTests = (): TestMessage[] => allTests().filter((message) => !isClosed(message));

export const takesPart = (message: TestMessage, uuid: string): boolean =>
  message.system.sides.some(({ actor }) => actor === uuid);

export const viewerOf = (message: ChatMessage.Implementation, user: User.Implementation = game.user): Viewer => ({
  isGM: user.isGM,
  inAudience: isInAudience(message, user),
});

export const viewFor = (message: TestMessage): TestView => testView(cardOf(message), viewerOf(message));

/** Whether a user plays a side: its actor's owners do, or the card's author where it has no actor. */
export function controls(user: User.Implementation, message: TestMessage, side: Participant): boolean {
  if (user.isGM) return true;
  if (!side.actor) return message.author?.id === user.id;
  const actor = characterAt(side.actor);
  return actor !== null && owns(user, actor);
}
