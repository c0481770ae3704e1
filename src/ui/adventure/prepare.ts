// Fits one of our adventures to the world that it is entering, whether our window or Foundry's is importing it.
import type { Character } from "../../documents/actor.ts";
import { ensureMap } from "../../platform/scene-map.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { placesOn } from "../../play/actions/seat-party.ts";
import { party } from "../../play/world/characters.ts";

type Contents = Adventure.DocumentDataRecord;

export const flagOf = (document: object, key: string): unknown =>
  foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.${key}`);

const listed = (value: unknown): object[] =>
  Array.isArray(value) ? value.filter((item): item is object => typeof item === "object" && item !== null) : [];

const isHero = ({ type }: Actor.CreateData): boolean => type === "hero";

/** Takes the ready heroes off a scene, and puts these in the places that it has for a party. */
function seat(scene: Scene.CreateData, ready: readonly unknown[], heroes: readonly Character[]): void {
  const others = listed(scene.tokens).filter((token) => !ready.includes(foundry.utils.getProperty(token, "actorId")));
  const seated = placesOn(scene).flatMap((place, index) => {
    const hero = heroes[index];
    return hero ? [{ ...hero.toObject().prototypeToken, ...place, _id: hero.id, actorId: hero.id }] : [];
  });
  foundry.utils.setProperty(scene, "tokens", [...seated, ...others]);
}

function dropHeroes(contents: Contents): void {
  contents.Actor = (contents.Actor ?? []).filter((actor) => !isHero(actor));
  // Foundry warns of overwriting whenever a kind is listed, even with nothing under it.
  if (contents.Actor.length === 0) delete contents.Actor;
}

/** Gives each scene its map. Heroes who are being played take the ready ones' places, and none is ever overwritten. */
export function prepareAdventure(adventure: object, _options: unknown, toCreate: Contents, toUpdate: Contents): void {
  const ruleset = flagOf(adventure, "ruleset");
  if (!ruleset) return;
  const ready = [toCreate, toUpdate].flatMap(({ Actor = [] }) => Actor.filter(isHero).map(({ _id }) => _id));
  const played = party().filter((hero) => hero.hasPlayerOwner && hero.system.ruleset === ruleset);
  dropHeroes(toUpdate);
  if (played.length > 0) dropHeroes(toCreate);
  for (const scene of [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])]) {
    const map = flagOf(scene, "map");
    if (typeof map === "string") ensureMap(scene, map);
    if (played.length > 0) seat(scene, ready, played);
  }
}
