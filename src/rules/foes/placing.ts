/** A square of a map's grid. */
export interface Square {
  readonly column: number;
  readonly row: number;
}

/** The `count` squares nearest to `centre` that are not `taken`. Only a full map spills past its `last` square. */
export function freeSquares(centre: Square, taken: readonly Square[], count: number, last: Square): Square[] {
  const used = new Set(taken.map(({ column, row }) => `${column},${row}`));
  const radius = Math.ceil(Math.sqrt(count + taken.length));
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const onMap = (axis: keyof Square) => Math.max(0, Math.min(centre[axis], last[axis]));
  const spills = ({ column, row }: Square) => Number(column > last.column || row > last.row);
  return steps
    .flatMap((down) => steps.map((across) => ({ across, down })))
    .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down))
    .map(({ across, down }) => ({ column: onMap("column") + across, row: onMap("row") + down }))
    .filter(({ column, row }) => column >= 0 && row >= 0 && !used.has(`${column},${row}`))
    .sort((a, b) => spills(a) - spills(b))
    .slice(0, count)
    .sort((a, b) => a.row - b.row || a.column - b.column);
}
