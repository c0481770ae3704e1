import { type Character, isCharacter } from "../../documents/actor.ts";

const besides = (actor: Character, found: readonly unknown[]): Character[] =>
  [...new Set(found)].filter(isCharacter).filter(({ uuid }) => uuid !== actor.uuid);

export const targetOf = (actor: Character): Character | undefined =>
  besides(
    actor,
    [...game.user.targets].map((token) => token.actor),
  )[0];

/** Whom an actor could be set against: the target, the scene's tokens that this user can see, then the directory. */
export function possibleOpponents(actor: Character): Character[] {
  const tokens = canvas.tokens?.placeables.filter((token) => game.user.isGM || token.isVisible) ?? [];
  return besides(actor, [
    targetOf(actor),
    ...tokens.map((token) => token.actor),
    ...game.actors.filter(({ visible }) => visible),
  ]);
}
