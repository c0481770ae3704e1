// Keeps the places that an adventure's map has for the party filled with the heroes who are being played.
import { floorFor } from "../../platform/scene-map.ts";
import { save } from "../../platform/socket.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { party, requireGM } from "../world/characters.ts";

/** Token data: where a hero begins, and perhaps the light that they carry there. */
interface Place {
  readonly x: number;
  readonly y: number;
}

const isPlace = (value: unknown): value is Place =>
  typeof value === "object" && value !== null && "x" in value && "y" in value;

export function placesOn(scene: object): Place[] {
  const places: unknown = foundry.utils.getProperty(scene, `flags.${SYSTEM_ID}.places`);
  return Array.isArray(places) ? places.filter(isPlace) : [];
}

const standsAt = ({ _source }: TokenDocument.Implementation, { x, y }: Place): boolean =>
  _source.x === x && _source.y === y;

/** Gives a token to each living hero who has a player, and takes off any other hero who has not left their place. */
export async function seatParty(scene: Scene.Implementation): Promise<void> {
  requireGM();
  const places = placesOn(scene);
  const played = party().filter((hero) => hero.hasPlayerOwner && !hero.has("dead"));
  if (places.length === 0 || played.length === 0) return;

  const idle = scene.tokens.filter(
    (token) =>
      (!token.actor || token.actor.is("hero")) &&
      !played.some(({ id }) => id === token.actorId) &&
      !token.inCombat &&
      places.some((place) => standsAt(token, place)),
  );
  const ids = idle.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await save(() => scene.deleteEmbeddedDocuments("Token", ids));

  const free = places.filter((place) => !scene.tokens.some((token) => standsAt(token, place)));
  // A party that outnumbers the places shares them, since any other square might be in a wall.
  const order = [...free, ...places];
  const floor = floorFor(scene, undefined);
  const absent = played.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id));
  const data = await Promise.all(
    absent.map(async (hero, index) => {
      const token = await hero.getTokenDocument({ ...order[index % order.length], ...floor }, { parent: scene });
      return token.toObject();
    }),
  );
  if (data.length > 0) await save(() => scene.createEmbeddedDocuments("Token", data));
}
