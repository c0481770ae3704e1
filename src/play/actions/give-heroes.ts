import type { Character } from "../../documents/actor.ts";
import { save } from "../../platform/socket.ts";
import { owns, requireGM, worldCharacters } from "../world/characters.ts";
import { seatParty } from "./seat-party.ts";

export const livingHeroes = (): Character[] =>
  worldCharacters().filter((actor) => actor.is("hero") && !actor.has("dead"));

/** A player's character, or else the first hero that they own. */
export function heroOf(player: User.Implementation): Character | undefined {
  const own = livingHeroes().filter((hero) => owns(player, hero));
  return own.find((hero) => hero === player.character) ?? own[0];
}

async function setLevel(player: User.Stored, hero: Character, level: CONST.DOCUMENT_OWNERSHIP_LEVELS): Promise<void> {
  const ownership = { [player.id]: level };
  if (hero.ownership[player.id] !== level) await save<unknown>(() => hero.update({ ownership }));
}

/** Makes each hero its player's character. A player may still read the one that they had, but no longer owns it. */
export async function giveHeroes(given: readonly (readonly [User.Stored, Character | undefined])[]): Promise<void> {
  requireGM();
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  for (const [player, hero] of given) {
    const former = heroOf(player);
    if (former && former !== hero) await setLevel(player, former, OBSERVER);
    if (hero) await setLevel(player, hero, OWNER);
    const isSet = hero ? player.character === hero : player.character !== former;
    if (!isSet) await save<unknown>(() => player.update({ character: hero?.id ?? null }));
  }
  if (game.scenes.active) await seatParty(game.scenes.active);
}
