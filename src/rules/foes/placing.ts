/** A square of a map's grid. */
export interface Square {
  readonly column: number;
  readonly row: number;
}

/** The `count` squares nearest to `centre` that are not `taken`, and not above or left of the map. */
export function freeSquares(centre: Square, taken: readonly Square[], count: number): Square[] {
  const used = new Set(taken.map(({ column, row }) => `${column},${row}`));
  const radius = Math.ceil(Math.sqrt(count + taken.length));
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return steps
    .flatMap((down) => steps.map((across) => ({ across, down })))
    .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down))
    .map(({ across, down }) => ({ column: Math.max(0, centre.column) + across, row: Math.max(0, centre.row) + down }))
    .filter(({ column, row }) => column >= 0 && row >= 0 && !used.has(`${column},${row}`))
    .slice(0, count)
    .sort((a, b) => a.row - b.row || a.column - b.column);
}
