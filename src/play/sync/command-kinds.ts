// What senders and the writer must both know of each command. Their handlers are in `writer/handlers.ts`.
import { freshCard } from "../world/card-data.ts";
import { requireTest } from "../world/cards.ts";
import { characterAt } from "../world/characters.ts";
import { readingOf } from "../world/readings.ts";
import { actorsOf } from "../world/stakes/kinds.ts";
import type { CommandOf, CommandType, WriterCommand } from "./commands.ts";

interface CommandKind<Command> {
  /** UUIDs of the actors that it could change. */
  actorsChanged(command: Command): readonly string[];
  /** The author of the card that it changes, where that may not be the sender. */
  author?(command: Command): User.Implementation | null;
  /** Whether this client's copy of the world shows it as carried out. */
  isDone(id: string, command: Command): boolean;
  /** What makes a second try the same command. By default, all of it. */
  retryKey?(command: Command): unknown;
}

const hasCard = (id: string): boolean => game.messages.has(id);

function isLatestStep(id: string, actor: string | undefined, book: string): boolean {
  const hero = characterAt(actor ?? "");
  return hero !== null && readingOf(hero, book)?.order === id;
}

const COMMAND_KINDS: { readonly [Type in CommandType]: CommandKind<CommandOf<Type>> } = {
  act: {
    actorsChanged({ card: id, side, action }) {
      const { card } = requireTest(id).system;
      // With something at stake any action may settle the card.
      if (card.stake.kind !== "none") return actorsOf(card);
      return action.move === "ability" || action.move === "undo" ? [card.sides[side]?.actor ?? ""] : [];
    },
    author: ({ card }) => requireTest(card).author,
    isDone(id, { card }) {
      const message: ChatMessage.Implementation | undefined = game.messages.get(card);
      return message !== undefined && message.is("test") && message.system.orders.includes(id);
    },
  },
  post: {
    actorsChanged: ({ card }) => actorsOf(freshCard(card)),
    isDone: hasCard,
    // Not the dice, so that trying again cannot become a reroll.
    retryKey: ({ card }) => [card.stake, card.sides.map(({ actor }) => actor)],
  },
  deed: { actorsChanged: ({ actors }) => actors, isDone: hasCard },
  story: {
    actorsChanged: ({ actor }) => [actor],
    isDone: (id, { actor, book }) => isLatestStep(id, actor, book),
  },
  redraft: {
    actorsChanged: ({ readers }) => readers.map(({ actor }) => actor),
    isDone: (id, { readers, book }) => isLatestStep(id, readers[0]?.actor, book),
  },
};

const kindOf = <Type extends CommandType>(type: Type): CommandKind<CommandOf<Type>> => COMMAND_KINDS[type];

export const actorsChangedBy = (command: WriterCommand): readonly string[] =>
  kindOf(command.type).actorsChanged(command);

export const isDone = (id: string, command: WriterCommand): boolean => kindOf(command.type).isDone(id, command);

export const retryKeyOf = (command: WriterCommand): string =>
  JSON.stringify(kindOf(command.type).retryKey?.(command) ?? command);

export function authorOf(command: WriterCommand, sender: User.Implementation): User.Implementation | null {
  const kind = kindOf(command.type);
  return kind.author ? kind.author(command) : sender;
}
