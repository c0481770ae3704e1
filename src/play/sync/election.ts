import type { Character } from "../../documents/actor.ts";
import type { Card } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { freshCard } from "../world/card-data.ts";
import { requireTest } from "../world/cards.ts";
import { characterAt, owns } from "../world/characters.ts";
import type { WriterCommand } from "./commands.ts";

/** The one client that may write an actor's spending: the active GM's, or else its designated owner's. */
export const writerOfActor = (actor: Character): User.Implementation | null =>
  game.users.activeGM ?? game.users.getDesignatedUser((user) => user.active && owns(user, actor));

export const actorsOf = ({ sides, stake }: Card): string[] => [
  ...sides.map(({ actor }) => actor),
  ...(stake.kind === "treatment" ? [stake.subject] : []),
];

/** The UUIDs of the actors that an order could change. */
export function actorsChangedBy(order: WriterCommand): string[] {
  if (order.type === "deed") return order.actors;
  if (order.type === "story") return [order.actor];
  if (order.type === "redraft") return order.readers.map(({ actor }) => actor);
  if (order.type === "post") return actorsOf(freshCard(order.card));
  const { card } = requireTest(order.card).system;
  // With something at stake any action may settle the card.
  if (card.stake.kind !== "none") return actorsOf(card);
  return order.action.move === "ability" || order.action.move === "undo" ? [card.sides[order.side]?.actor ?? ""] : [];
}

/** The active GM, or else the card's author if they keep every one of the actors. */
export function writerFor(author: User.Implementation | null, actors: readonly string[]): User.Implementation | null {
  if (game.users.activeGM) return game.users.activeGM;
  const kept = actors.map(characterAt).every((actor) => !actor || writerOfActor(actor)?.id === author?.id);
  return author?.active && kept ? author : null;
}

export function requireWriter(author: User.Implementation | null, actors: readonly string[]): User.Implementation {
  const writer = writerFor(author, actors);
  if (!writer) throw new Refusal("noWriter");
  return writer;
}

export const writerOf = (order: WriterCommand, sender: User.Implementation): User.Implementation =>
  requireWriter(order.type === "act" ? requireTest(order.card).author : sender, actorsChangedBy(order));
