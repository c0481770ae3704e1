import { contains, crossing, distanceTo, type Point } from "./geometry.ts";
import type { Ground, Plan } from "./plan.ts";
import { isDoor, type Wall } from "./walls.ts";

const NO_FOOTING: readonly Ground[] = ["water", "embers"];
const STEPS: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** How near a wall may come to a token's centre, as a share of its width. */
const CLEARANCE = 0.4;

const middleOf = ([x, y]: Point, width = 1): Point => [x + width / 2, y + width / 2];

function isFloor({ areas }: Plan, point: Point): boolean {
  const top = areas.findLast(({ outline }) => contains(outline, point));
  return top !== undefined && !NO_FOOTING.includes(top.ground);
}

/** The squares that can be walked to from an entrance, through any door. */
function reachable(plan: Plan, walls: readonly Wall[]): Map<string, Point> {
  const solid = walls.filter((wall) => !isDoor(wall));
  const found = new Map(plan.entrances.map((square) => [square.join(), square]));
  for (const square of found.values()) {
    for (const [across, down] of STEPS) {
      const next: Point = [square[0] + across, square[1] + down];
      if (found.has(next.join()) || !isOnMap(plan, next) || !isFloor(plan, middleOf(next))) continue;
      const step = [middleOf(square), middleOf(next)] as const;
      if (solid.every(({ segment }) => crossing(step, segment) === null)) found.set(next.join(), next);
    }
  }
  return found;
}

const isOnMap = ({ size }: Plan, [x, y]: Point): boolean => x >= 0 && y >= 0 && x < size[0] && y < size[1];

/** What is wrong with a plan. `widthOf` gives the width of an actor's token, in squares. */
export function faultsOf(plan: Plan, walls: readonly Wall[], widthOf: (actor: string) => number): string[] {
  const faults: string[] = [];
  const squares = reachable(plan, walls);
  for (const square of plan.entrances) {
    if (!isFloor(plan, middleOf(square))) faults.push(`the entrance at ${square.join()} is not on the floor`);
  }
  for (const { name, outline } of plan.areas) {
    const isReached = () => [...squares.values()].some((square) => contains(outline, middleOf(square)));
    if (name && !isReached()) faults.push(`${name} cannot be reached`);
  }
  const taken = new Set<string>();
  for (const { actor, at } of plan.tokens) {
    const width = widthOf(actor);
    for (const square of at) {
      const centre = middleOf(square, width);
      const fault = (text: string) => faults.push(`the token of ${actor} at ${square.join()} ${text}`);
      if (walls.some(({ segment }) => distanceTo(segment, centre) < CLEARANCE * width)) fault("is in a wall");
      else if (!isFloor(plan, centre)) fault("is not on the floor");
      else if (!squares.has(centre.map(Math.floor).join())) fault("cannot be reached");
      else if (taken.has(square.join())) fault("is on top of another");
      taken.add(square.join());
    }
  }
  for (const { at } of [...plan.notes, ...plan.lights]) {
    if (!isOnMap(plan, at)) faults.push(`the note or light at ${at.join()} is off the map`);
  }
  return faults;
}
