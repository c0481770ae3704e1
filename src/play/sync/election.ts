import type { Character } from "../../documents/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { characterAt, owns } from "../world/characters.ts";
import { actorsChangedBy, authorOf } from "./command-kinds.ts";
import type { WriterCommand } from "./commands.ts";

/** The one client that may write an actor's spending: the active GM's, or else its designated owner's. */
export const writerOfActor = (actor: Character): User.Implementation | null =>
  game.users.activeGM ?? game.users.getDesignatedUser((user) => user.active && owns(user, actor));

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
  requireWriter(authorOf(order, sender), actorsChangedBy(order));
