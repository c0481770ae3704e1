// Where new tokens stand on a map. Everything is in pixels.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Ground {
  readonly width: number;
  readonly height: number;
  /** From one space of the grid to the next. */
  readonly step: number;
  /** The centre of the space that a point is in, whatever the grid's shape. */
  centreOf(point: Point): Point;
  /** Those that stop movement. */
  readonly walls: readonly (readonly [Point, Point])[];
  readonly tokens: readonly Box[];
}

/** Free spaces looked at besides those needed: enough to reach some six steps in every direction. */
const SPARE_SPACES = 100;

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** A step that ends on a wall crosses it, and one that only starts there does not. */
const crosses = (from: Point, to: Point, [a, b]: readonly [Point, Point]): boolean =>
  turn(a, b, from) !== 0 && turn(a, b, from) * turn(a, b, to) <= 0 && turn(from, to, a) * turn(from, to, b) <= 0;

const isIn = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** Up to `most` free spaces that can be walked to, fewest steps first. */
function spacesFrom(start: Point, most: number, ground: Ground): Point[] {
  const { step, walls, tokens } = ground;
  const keyOf = ({ x, y }: Point) => `${Math.round(x)},${Math.round(y)}`;
  const first = ground.centreOf(start);
  const reached = new Map([[keyOf(first), first]]);
  const free: Point[] = [];
  for (const space of reached.values()) {
    if (!tokens.some((token) => isIn(space, token)) && free.push(space) === most) break;
    const { x, y } = space;
    const around = [-step, step].flatMap((by) => [
      ground.centreOf({ x: x + by, y }),
      ground.centreOf({ x, y: y + by }),
    ]);
    for (const next of around) {
      const isNew = !reached.has(keyOf(next)) && isIn(next, { ...ground, x: 0, y: 0 });
      if (isNew && !walls.some((wall) => crosses(space, next, wall))) reached.set(keyOf(next), next);
    }
  }
  return free;
}

/**
 * The centres of the `count` free spaces nearest to `wanted` that can be walked to from `start`. Only a full room spills
 * past its walls, and only a full map past its edge.
 */
export function freeSpaces(start: Point, wanted: Point, count: number, ground: Ground): Point[] {
  const distance = ({ x, y }: Point) => Math.hypot(x - wanted.x, y - wanted.y);
  const onMap = {
    x: Math.max(0, Math.min(start.x, ground.width - 1)),
    y: Math.max(0, Math.min(start.y, ground.height - 1)),
  };
  const found: Point[] = [];
  for (const eased of [{}, { walls: [] }, { walls: [], width: Infinity, height: Infinity }]) {
    if (found.length === count) break;
    const tokens = [...ground.tokens, ...found.map(({ x, y }) => ({ x: x - 1, y: y - 1, width: 2, height: 2 }))];
    const spaces = spacesFrom(onMap, count + SPARE_SPACES, { ...ground, ...eased, tokens });
    found.push(...spaces.sort((a, b) => distance(a) - distance(b)).slice(0, count - found.length));
  }
  return found.sort((a, b) => a.y - b.y || a.x - b.x);
}
