// Finds creatures and gods by name or UUID, in the world and in the compendia.
import { type Character, isCharacter } from "../../documents/actor.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { party, worldCharacters } from "./characters.ts";

export interface KnownFoe {
  readonly uuid: string;
  readonly name: string;
}

/** The world's first, and then those in the compendia that this user may read. Nothing is loaded. */
export function knownFoes(): KnownFoe[] {
  const packed = game.packs
    .filter((pack) => pack.documentName === "Actor" && pack.visible)
    .flatMap(({ index }): { type?: unknown; name?: unknown; uuid: string }[] => index.contents)
    .flatMap(({ type, name, uuid }) =>
      (type === "creature" || type === "god") && typeof name === "string" ? { uuid, name } : [],
    );
  return [...worldCharacters().filter((actor) => !actor.is("hero")), ...packed];
}

export const foesCalled = (wanted: string, known = knownFoes()): KnownFoe[] =>
  known.filter(({ uuid, name }) => uuid === wanted || name === wanted || (skillKey(name) || name) === skillKey(wanted));

/** The game that foes must follow to fight the party. */
export const partyRuleset = () => party()[0]?.system.ruleset ?? worldRuleset();

/** Of several with one name, the first that follows the party's game. It may be in a compendium. */
export async function findFoe(wanted: string): Promise<Character | undefined> {
  const loaded: unknown[] = await Promise.all(foesCalled(wanted).map(({ uuid }) => fromUuid(uuid)));
  const foes = loaded.filter(isCharacter);
  return foes.find(({ system }) => system.ruleset === partyRuleset()) ?? foes[0];
}
