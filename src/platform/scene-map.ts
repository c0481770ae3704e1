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
