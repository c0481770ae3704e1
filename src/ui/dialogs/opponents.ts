import { type Character, isCharacter } from "../../documents/actor.ts";
import { combatantsOf } from "../../documents/combatants.ts";
import { nameOf, worldCharacters } from "../../play/world/characters.ts";
import { areAllies } from "../../play/world/sides.ts";
import { isInSight, tokenOf } from "../../play/world/tokens.ts";

const besides = (actor: Character, found: readonly unknown[]): Character[] =>
  [...new Set(found)].filter(isCharacter).filter(({ uuid }) => uuid !== actor.uuid);

export function targetedCharacters(): Character[] {
  const actors: unknown[] = [...game.user.targets].filter(isInSight).map((token) => token.actor);
  return [...new Set(actors.filter(isCharacter))];
}

export const targetedOpponent = (actor: Character): Character | undefined => besides(actor, targetedCharacters())[0];

/** The living whom this user can see: the scene's tokens, and then the directory's actors that have none there. */
export function othersInSight(actor: Character): Character[] {
  const tokens = canvas.tokens?.placeables.filter(isInSight) ?? [];
  const onScene = tokens.map((token) => token.actor);
  // A linked actor goes by its token's name, so one whose token is out of sight must not be offered from the directory.
  const offScene = worldCharacters().filter(
    (one) => one.visible && !onScene.some((other) => other?.id === one.id) && (one.isOwner || !tokenOf(one)),
  );
  return besides(actor, [...onScene, ...offScene]).filter((one) => !one.has("dead"));
}

/** The target, whatever its game, and then those of the actor's own game: first whoever is still in a combat. */
export function possibleOpponents(actor: Character): Character[] {
  const isFighting = (one: Character) => Number(combatantsOf(one).some(({ isDefeated }) => !isDefeated));
  const others = othersInSight(actor).filter(({ system }) => system.ruleset === actor.system.ruleset);
  return besides(actor, [targetedOpponent(actor), ...others.sort((a, b) => isFighting(b) - isFighting(a))]);
}

/** Whom to offer for a fight: allies only if they are targeted, or there is nobody else. */
export function possibleFoes(actor: Character): Character[] {
  const all = possibleOpponents(actor);
  const foes = all.filter((one) => one === targetedOpponent(actor) || !areAllies(actor, one));
  return foes.length > 0 ? foes : all;
}

/** Whom to offer for a spell: the user's targets, and then foes or friends first, whichever it is meant for. */
export function possibleTargets(caster: Character, hostile: boolean): Character[] {
  const others = possibleOpponents(caster);
  const friends = [caster, ...others.filter((one) => areAllies(caster, one))];
  const foes = others.filter((one) => !friends.includes(one));
  return [...new Set([...targetedCharacters(), ...(hostile ? [...foes, ...friends] : [...friends, ...foes])])];
}

/** A name, numbered where several share it. */
export function labelAmong(actors: readonly Character[], actor: Character): string {
  const namesakes = actors.filter((one) => nameOf(one) === nameOf(actor)).sort((a, b) => a.uuid.localeCompare(b.uuid));
  return namesakes.length > 1 ? `${nameOf(actor)} (${namesakes.indexOf(actor) + 1})` : nameOf(actor);
}
