// Foundry 13 keeps a scene's map in `background.src`. 14 keeps it in a Level, and drops the old field without a word.

const DEFAULT_LEVEL = "defaultLevel0000";
/** As a wall stores them in `move` and `ds`. */
const [PASSABLE, OPEN_DOOR] = [0, 1];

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

/** The ends of the walls and shut doors that stop movement on a floor. In 14 a wall that names no Level is on them all. */
export function wallsOn(scene: Scene.Implementation, floor: object) {
  const level: unknown = getProperty(floor, "level");
  return scene._source.walls.flatMap((wall) => {
    const levels: unknown = getProperty(wall, "levels");
    const isElsewhere = Array.isArray(levels) && levels.length > 0 && !levels.includes(level);
    if (isElsewhere || wall.move === PASSABLE || wall.ds === OPEN_DOOR) return [];
    const [x0, y0, x1, y1] = wall.c;
    return [
      [
        { x: x0, y: y0 },
        { x: x1, y: y1 },
      ] as const,
    ];
  });
}
