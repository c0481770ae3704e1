// Foundry 13 keeps a scene's map in `background.src`. 14 keeps it in a Level, and drops the old field without a word.

const DEFAULT_LEVEL = "defaultLevel0000";

const { getProperty, setProperty } = foundry.utils;

function levelsOf(scene: object): object[] {
  const levels: unknown = getProperty(scene, "levels");
  return Array.isArray(levels)
    ? levels.filter((level): level is object => typeof level === "object" && level !== null)
    : [];
}

/** The path of the map in a scene's source data, or "". */
export function mapIn(scene: object): string {
  const holder = game.release.generation >= 14 ? levelsOf(scene)[0] : scene;
  const src: unknown = holder && getProperty(holder, "background.src");
  return typeof src === "string" ? src : "";
}

/** Gives a scene's source data this map, unless it has one where this generation looks. */
export function ensureMap(scene: { name: string }, src: string): void {
  if (mapIn(scene)) return;
  if (game.release.generation < 14) return void setProperty(scene, "background.src", src);
  const [first = { _id: DEFAULT_LEVEL, name: scene.name }, ...others] = levelsOf(scene);
  setProperty(first, "background.src", src);
  setProperty(scene, "levels", [first, ...others]);
}

/** A scene with no map, on which users who have no token see everything. */
export const emptyScene = (name: string) => ({
  name,
  tokenVision: false,
  ...(game.release.generation >= 14 && { levels: [{ _id: DEFAULT_LEVEL, name }] }),
});

/** The fields that stand a new token on a floor in 14: a neighbour's Level, else the one in view, else the scene's first. */
export function floorFor(scene: Scene.Implementation, neighbour: object | undefined): object {
  const levels = levelsOf(scene._source);
  const wanted: unknown[] = [
    neighbour && getProperty(neighbour, "level"),
    scene === canvas.scene && getProperty(canvas, "level.id"),
    getProperty(scene._source, "initialLevel"),
  ];
  const [level] = [...wanted.flatMap((id) => levels.filter((one) => getProperty(one, "_id") === id)), ...levels];
  return level ? { level: getProperty(level, "_id"), elevation: getProperty(level, "elevation.bottom") ?? 0 } : {};
}
