import {
  along,
  contains,
  crossing,
  distance,
  distanceTo,
  EPSILON,
  type Outline,
  type Point,
  type Segment,
  shareAlong,
  sidesOf,
} from "./geometry.ts";
import { type OpeningKind, OPENINGS, type Plan, type WallKind, WALLS } from "./plan.ts";

export interface Wall {
  readonly segment: Segment;
  readonly kind: WallKind;
  readonly opening?: Exclude<OpeningKind, "gap">;
}

const SHORTEST = 0.01;

function split(wall: Wall, shares: readonly number[]): Wall[] {
  const cuts = [0, ...shares.filter((share) => share > 0 && share < 1).sort((a, b) => a - b), 1];
  return cuts
    .slice(1)
    .map((end, index): Wall => ({
      ...wall,
      segment: [along(wall.segment, cuts[index] ?? 0), along(wall.segment, end)],
    }))
    .filter(({ segment }) => distance(...segment) > SHORTEST);
}

/** What is left of a wall once a room is built over it. A wall that the two share becomes the room's. */
function outside(wall: Wall, room: Outline): Wall[] {
  const sides = sidesOf(room);
  const pieces = split(
    wall,
    sides.flatMap((side) => crossing(wall.segment, side) ?? []),
  );
  return pieces.filter(({ segment }) => {
    const middle = along(segment, 0.5);
    return !contains(room, middle) && sides.every((side) => distanceTo(side, middle) > EPSILON);
  });
}

function sharesAtRadius({ segment }: Wall, centre: Point, radius: number): number[] {
  const nearest = shareAlong(segment, centre);
  const half = Math.sqrt(radius ** 2 - distance(centre, along(segment, nearest)) ** 2) / distance(...segment);
  return Number.isNaN(half) ? [] : [nearest - half, nearest + half];
}

/** Takes out the wall within half a width of `centre`, and spans the hole. Null if there is no wall there. */
function opened(walls: readonly Wall[], opening: OpeningKind, centre: Point, width: number): Wall[] | null {
  const pieces = walls.flatMap((wall) => split(wall, sharesAtRadius(wall, centre, width / 2)));
  const removed = pieces.filter(({ segment }) => distance(along(segment, 0.5), centre) < width / 2);
  const ends = removed.flatMap(({ segment }) => segment);
  const spans = ends.flatMap((from) => ends.map((to): Segment => [from, to]));
  const [widest] = spans.sort((a, b) => distance(...b) - distance(...a));
  const kind = removed.at(-1)?.kind;
  if (!widest || !kind) return null;
  const kept = pieces.filter((piece) => !removed.includes(piece));
  return opening === "gap" ? kept : [...kept, { segment: widest, kind, opening }];
}

export function wallsOf(plan: Plan, fail: (problem: string) => never): Wall[] {
  let walls: Wall[] = [];
  for (const { edge, outline } of plan.areas) {
    const kind = WALLS.find((one) => one === edge);
    if (!kind) continue;
    walls = [
      ...walls.flatMap((wall) => outside(wall, outline)),
      ...sidesOf(outline).map((segment) => ({ segment, kind })),
    ];
  }
  for (const opening of OPENINGS) {
    for (const [x = 0, y = 0, width = 1] of plan.openings[opening] ?? []) {
      walls = opened(walls, opening, [x, y], width) ?? fail(`the ${opening} at ${x},${y} is in no wall`);
    }
  }
  return walls;
}

export const isDoor = ({ opening }: Wall): boolean => opening !== undefined && opening !== "window";
