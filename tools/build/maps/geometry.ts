export type Point = readonly [x: number, y: number];
export type Segment = readonly [from: Point, to: Point];
export type Outline = readonly Point[];

export const EPSILON = 1e-6;

export const distance = ([ax, ay]: Point, [bx, by]: Point): number => Math.hypot(bx - ax, by - ay);

export const along = ([[ax, ay], [bx, by]]: Segment, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

export const sidesOf = (outline: Outline): Segment[] =>
  outline.map((point, index) => [point, outline[(index + 1) % outline.length] ?? point]);

/** How far along the segment's line the point lies: 0 at its start, 1 at its end. */
export function shareAlong([[ax, ay], [bx, by]]: Segment, [x, y]: Point): number {
  return ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
}

export const distanceTo = (segment: Segment, point: Point): number =>
  distance(point, along(segment, Math.min(1, Math.max(0, shareAlong(segment, point)))));

/** The share of `first` at which `second` crosses or touches it, or null. */
export function crossing([[ax, ay], [bx, by]]: Segment, [[cx, cy], [dx, dy]]: Segment): number | null {
  const turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  if (Math.abs(turn) < EPSILON) return null;
  const first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn;
  const second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn;
  return Math.min(first, second) >= -EPSILON && Math.max(first, second) <= 1 + EPSILON ? first : null;
}

export function contains(outline: Outline, [x, y]: Point): boolean {
  let inside = false;
  let [ax, ay] = outline.at(-1) ?? [0, 0];
  for (const [bx, by] of outline) {
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    [ax, ay] = [bx, by];
  }
  return inside;
}

export function centreOf(outline: Outline): Point {
  const mean = (axis: 0 | 1) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

export const circle = ([x, y]: Point, radius: number, sides: number): Outline =>
  Array.from({ length: sides }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / sides;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** Breaks each side into pieces about `step` long, and moves the new corners by up to `depth`. */
export function roughened(outline: Outline, step: number, depth: number, random: () => number): Outline {
  return sidesOf(outline).flatMap((side) => {
    const pieces = Math.max(1, Math.round(distance(...side) / step));
    return Array.from({ length: pieces }, (_, index): Point => {
      const [x, y] = along(side, index / pieces);
      const shift = () => (index === 0 ? 0 : (random() * 2 - 1) * depth);
      return [x + shift(), y + shift()];
    });
  });
}

/** Cuts off every corner, twice. */
export function rounded(outline: Outline): Outline {
  const cut = (points: Outline) => sidesOf(points).flatMap((side) => [along(side, 0.25), along(side, 0.75)]);
  return cut(cut(outline));
}
