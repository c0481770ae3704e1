// What senders and the writer must both know of each command. Their handlers are in `writer/handlers.ts`.
import { SYSTEM_ID } from "../../platform/system.ts";
import { isAlreadySo, requireRequest } from "../world/answers.ts";
import { requireRound } from "../world/board/round-cards.ts";
import { freshCard } from "../world/card-data.ts";
import { requireDeed, requireTest } from "../world/cards.ts";
import { characterAt } from "../world/characters.ts";
import { giftsOf } from "../world/item-copies.ts";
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
  /** The second try, with what it must keep of the first. By default, the second as it is. */
  retried?(first: Command, second: Command): Command;
}

const hasCard = (id: string): boolean => game.messages.has(id);

function isLatestStep(id: string, actor: string | undefined, book: string): boolean {
  const hero = characterAt(actor ?? "");
  return hero !== null && readingOf(hero, book)?.order === id;
}

/** Trying again must not be a reroll, so the dice stay as far as the new pool holds them. All else is the new try's. */
function withDiceOf(first: CommandOf<"post">, second: CommandOf<"post">): CommandOf<"post"> {
  const sides = second.card.sides.map((side, index) => {
    const { faces, kaboom } = first.card.sides[index] ?? side;
    return { ...side, kaboom, faces: side.faces.map((face, die) => faces[die] ?? face) };
  });
  const isSameThrow = sides.every(({ pool }, index) => pool === first.card.sides[index]?.pool);
  return { ...second, card: { ...second.card, sides }, rolls: isSameThrow ? first.rolls : [] };
}

const COMMAND_KINDS: { readonly [Type in CommandType]: CommandKind<CommandOf<Type>> } = {
  finish: { actorsChanged: () => [], isDone: () => false },
  act: {
    actorsChanged({ card: id, side, action }) {
      const { card } = requireTest(id).system;
      if (action.move === "help") return [...actorsOf(card), action.helper];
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
    retryKey: ({ card }) => [card.stake, card.request, card.sides.map(({ actor }) => actor)],
    retried: withDiceOf,
  },
  deed: { actorsChanged: ({ actors }) => actors, isDone: hasCard, retryKey: (deed) => ({ ...deed, audience: null }) },
  reverseDeed: {
    actorsChanged: ({ card }) => requireDeed(card).system.changes.map(({ actor }) => actor),
    isDone: (id, { card }) => hasCard(card) && requireDeed(card).system.reversedBy === id,
  },
  build: {
    actorsChanged: ({ actor }) => [actor],
    isDone(id, { actor, build, items }) {
      const hero = characterAt(actor);
      const has = ({ type, name }: Item.CreateData) =>
        hero?.items.some((item) => item.type === type && item.name === name);
      // The flag is written first, so the rest is checked too.
      if (hero?.getFlag(SYSTEM_ID, "builtBy") !== id) return false;
      const { storedLevels } = hero;
      const hasLevels = Object.entries(build.levels).every(([key, level]) => (storedLevels[key] ?? 0) >= level);
      return hasLevels && items.every((item) => item.type === "skill" || has(item));
    },
  },
  request: {
    actorsChanged: () => [],
    isDone: (_id, { card, changes }) => hasCard(card) && isAlreadySo(requireRequest(card), changes),
  },
  give: {
    actorsChanged: ({ actor, from }) => (from ? [actor, from] : [actor]),
    isDone: (id, { actor, items, from }) =>
      giftsOf(characterAt(actor), id, items.length).length > 0 &&
      !characterAt(from)?.items.some(({ uuid }) => items.includes(uuid)),
  },
  harm: {
    actorsChanged: ({ actors }) => actors,
    isDone: hasCard,
    retryKey: ({ kind, actors, amount, lethality }) => [kind, actors, amount, lethality],
    // The dice stay. A private card carries no roll, so neither try may add one to the other.
    retried: ({ faces, rolls }, second) => ({ ...second, faces, rolls: second.rolls.length > 0 ? rolls : [] }),
  },
  // These two leave no record, and are safe to repeat.
  countTest: { actorsChanged: ({ actor }) => [actor], isDone: () => false },
  endEffects: { actorsChanged: ({ actors }) => actors, isDone: () => false },
  // A round is the GM's card, so only a GM writes it.
  round: {
    actorsChanged: ({ round }) => round.fighters.map(({ actor }) => actor),
    author: () => null,
    isDone: hasCard,
    retryKey: ({ round }) => [round.combat, round.number, round.lines.map(({ kind, fighters }) => [kind, fighters])],
    retried: (first) => first,
  },
  roundAction: {
    actorsChanged: ({ card }) => requireRound(card).system.fighters.map(({ actor }) => actor),
    author: () => null,
    isDone: (id, { card }) => hasCard(card) && requireRound(card).system.orders.includes(id),
  },
  sumUp: { actorsChanged: () => [], author: () => null, isDone: hasCard },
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
  JSON.stringify([command.type, kindOf(command.type).retryKey?.(command) ?? command]);

/** Both must have the same retry key. */
export const retried = (first: WriterCommand, second: WriterCommand): WriterCommand =>
  kindOf(second.type).retried?.(first, second) ?? second;

export function authorOf(command: WriterCommand, sender: User.Implementation): User.Implementation | null {
  const kind = kindOf(command.type);
  return kind.author ? kind.author(command) : sender;
}
