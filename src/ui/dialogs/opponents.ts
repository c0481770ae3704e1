import { type Character, isCharacter } from "../../documents/actor.ts";
import { combatantsOf, nameOf } from "../../play/world/characters.ts";

const besides = (actor: Character, found: readonly unknown[]): Character[] =>
  [...new Set(found)].filter(isCharacter).filter(({ uuid }) => uuid !== actor.uuid);

export const targetedOpponent = (actor: Character): Character | undefined =>
  besides(
    actor,
    [...game.user.targets].map((token) => token.actor),
  )[0];

/** The living whom this user can see: the scene's tokens, and then the directory's actors that have none there. */
export function othersInSight(actor: Character): Character[] {
  const tokens = canvas.tokens?.placeables.filter((token) => game.user.isGM || token.isVisible) ?? [];
  const onScene = tokens.map((token) => token.actor);
  const offScene = game.actors.filter(({ visible, id }) => visible && !onScene.some((one) => one?.id === id));
  return besides(actor, [...onScene, ...offScene]).filter((one) => !one.has("dead"));
}

/** The target, whatever its game, and then those of the actor's own game: first whoever is still in a combat. */
export function possibleOpponents(actor: Character): Character[] {
  const isFighting = (one: Character) => Number(combatantsOf(one).some(({ isDefeated }) => !isDefeated));
  const others = othersInSight(actor).filter(({ system }) => system.ruleset === actor.system.ruleset);
  return besides(actor, [targetedOpponent(actor), ...others.sort((a, b) => isFighting(b) - isFighting(a))]);
}

/** A name, numbered where several share it. */
export function labelAmong(actors: readonly Character[], actor: Character): string {
  const namesakes = actors.filter((one) => nameOf(one) === nameOf(actor)).sort((a, b) => a.uuid.localeCompare(b.uuid));
  return namesakes.length > 1 ? `${nameOf(actor)} (${namesakes.indexOf(actor) + 1})` : nameOf(actor);
}
