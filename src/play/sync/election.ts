// Which users may carry out a command. Which one tab does so is decided in `lease.ts`.
import type { Character } from "../../documents/actor.ts";
import { characterAt, owns } from "../world/characters.ts";
import { actorsChangedBy, authorOf } from "./command-kinds.ts";
import type { WriterCommand } from "./commands.ts";
import { isOnline } from "./presence.ts";

/** Any GM will do, so a GM's own client names itself. */
const gmOnline = (): User.Implementation | null =>
  game.user.isGM ? game.user : game.users.getDesignatedUser((user) => user.isGM && isOnline(user));

/** Who may write an actor's spending: a GM, or with none online its designated owner. */
export const writerOfActor = (actor: Character): User.Implementation | null =>
  gmOnline() ?? game.users.getDesignatedUser((user) => isOnline(user) && owns(user, actor));

/** A GM, or else the card's author if they may write every one of the actors. */
export function writerFor(author: User.Implementation | null, actors: readonly string[]): User.Implementation | null {
  const areTheirs = () => actors.map(characterAt).every((actor) => !actor || writerOfActor(actor)?.id === author?.id);
  return gmOnline() ?? (author && isOnline(author) && areTheirs() ? author : null);
}

export const writerOf = (command: WriterCommand, sender: User.Implementation): User.Implementation | null =>
  writerFor(authorOf(command, sender), actorsChangedBy(command));

/** Whether a user's tabs may carry out a command. A GM's may, if only to refuse it. */
export function mayCarryOut(user: User.Implementation, command: WriterCommand, sender: User.Implementation): boolean {
  if (user.isGM) return true;
  try {
    return writerOf(command, sender)?.id === user.id;
  } catch {
    // Its card has been deleted, which its sender will see for themselves.
    return false;
  }
}
