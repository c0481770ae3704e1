import type { Character } from "../../documents/actor.ts";
import { floorFor, wallsOn } from "../../platform/scene-map.ts";
import { freeSpaces } from "../../rules/foes/placing.ts";

/** How many spaces from the party new foes are put, when there are none to stand beside. */
const SPACES_FROM_PARTY = 4;

/** Where new tokens stand: beside their like, else near the party, else in the middle. */
export function placesFor(scene: Scene.Implementation, actor: Character, count: number) {
  const { grid, dimensions } = scene;
  const { size, sizeX, sizeY } = grid;
  // While a token slides across the map, only its source says where it is going.
  const tokens = scene.tokens.map(({ _source }) => _source);
  const fellow = tokens.findLast(({ actorId }) => actorId === actor.id);
  const hero = scene.tokens.find((token) => token.actor?.is("hero") === true)?._source;
  const neighbour = fellow ?? hero;
  const start = neighbour
    ? { x: neighbour.x + sizeX / 2, y: neighbour.y + sizeY / 2 }
    : { x: dimensions.width / 2, y: dimensions.height / 2 };
  const wanted = hero && !fellow ? { ...start, x: start.x + SPACES_FROM_PARTY * size } : start;
  const floor = floorFor(scene, neighbour);
  return freeSpaces(start, wanted, count, {
    width: dimensions.width,
    height: dimensions.height,
    step: size,
    centreOf: (point) => grid.getCenterPoint(point),
    walls: wallsOn(scene, floor),
    tokens: tokens.map(({ x, y, width, height }) => ({ x, y, width: width * sizeX, height: height * sizeY })),
  }).map(({ x, y }) => ({ x: Math.round(x - sizeX / 2), y: Math.round(y - sizeY / 2), ...floor }));
}
