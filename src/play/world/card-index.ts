// Finds cards without reading the whole chat log, which grows for years. The log is read once, at the first look-up.
import { createdAt } from "../../platform/server-time.ts";
import { type Round, roundKey } from "../../rules/board/round.ts";
import { isFight } from "../../rules/card.ts";

type Message = ChatMessage.Implementation;

type Key =
  | "owing"
  | "at stake"
  | `${"open" | "about" | "round" | "fight" | "fighting" | "answers" | "yielded" | "fought"} ${string}`;

function keysOfRound(round: Round): Key[] {
  const actors = round.fighters.filter(({ end }) => end !== "absent").map(({ actor }) => actor);
  const open = round.settled ? [] : actors.map((actor): Key => `fighting ${actor}`);
  return [`fight ${round.combat}`, `round ${roundKey(round)}`, ...open];
}

function keysOf(message: Message): Key[] {
  const owing: Key[] = isOwingMessage(message) && message.system.owed.length > 0 ? ["owing"] : [];
  if (message.is("deed") && message.system.kind === "yield") {
    return [...owing, ...message.system.changes.map(({ actor }): Key => `yielded ${actor}`)];
  }
  if (message.is("fightEnd")) return [`fight ${message.system.combat}`];
  if (message.is("round")) return [...owing, ...keysOfRound(message.system.round)];
  if (!message.is("test")) return owing;
  const { settled, sides, stake, request } = message.system;
  const open = settled ? [] : sides.map(({ actor }): Key => `open ${actor}`);
  const others: Key[] = [`about ${stake.subject}`, `round ${stake.round}`, `answers ${request}`];
  if (!settled && stake.kind !== "none") open.push("at stake");
  const fought = isFight({ stake }) ? sides.map(({ actor }): Key => `fought ${actor}`) : [];
  return [...owing, ...open, ...fought, ...others.filter((key) => !key.endsWith(" "))];
}

/** A card that can owe changes to actors. */
export type OwingMessage = ChatMessage.OfType<"test" | "deed" | "round">;

export const isOwingMessage = (message: Message | undefined): message is OwingMessage =>
  message !== undefined && (message.is("test") || message.is("deed") || message.is("round"));

let index: { cards: Map<Key, Set<Message>>; keys: Map<Message, Key[]> } | undefined;

function file(message: Message, keys: Key[]): void {
  if (!index) return;
  for (const key of index.keys.get(message) ?? []) index.cards.get(key)?.delete(message);
  for (const key of keys) index.cards.set(key, (index.cards.get(key) ?? new Set<Message>()).add(message));
  if (keys.length > 0) index.keys.set(message, keys);
  else index.keys.delete(message);
}

/** The cards filed under a key, oldest first. */
export function cardsUnder(key: Key): Message[] {
  if (!index) {
    index = { cards: new Map(), keys: new Map() };
    for (const message of game.messages) file(message, keysOf(message));
  }
  return [...(index.cards.get(key) ?? [])].sort((a, b) => createdAt(a) - createdAt(b));
}

/** For a card that closes with no write, as an old one does. */
export function unfile(message: Message, key: Key): void {
  index?.cards.get(key)?.delete(message);
}

/** For when messages have changed without their hooks. */
export function forgetCardIndex(): void {
  index = undefined;
}

export function registerCardIndex(): void {
  Hooks.on("createChatMessage", (message) => file(message, keysOf(message)));
  Hooks.on("updateChatMessage", (message) => file(message, keysOf(message)));
  Hooks.on("deleteChatMessage", (message) => file(message, []));
}
