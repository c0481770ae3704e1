import { percentParts } from "../../odds/percent.ts";
import type { Range } from "../../rules/numbers.ts";

/** The numbers along one side of a map. */
export interface Axis {
  readonly label: string;
  readonly values: readonly number[];
  readonly chosen: number;
}

/** How many colours a map has. */
const BANDS = 10;

export const stepsOf = ({ min, max }: Range, step: number): number[] =>
  Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step);

/** The run of `size` values that holds the chosen one. Runs are fixed, so a click never moves the map under it. */
export function heatMapPage(values: readonly number[], chosen: number, size: number): number[] {
  const page = Math.floor(values.findLastIndex((value) => value <= chosen) / size);
  return values.slice(page * size, (page + 1) * size);
}

/** What the `lab/heat-map` template draws. Each cell has its number too, so colour is never the only sign. */
export function heatMap(rows: Axis, columns: Axis, chanceAt: (row: number, column: number) => number) {
  const digits = new Intl.NumberFormat(game.i18n.lang);
  const cell = (row: number, column: number) => {
    const chance = chanceAt(row, column);
    const { bound, percent } = percentParts(chance);
    return {
      column,
      text: bound + digits.format(percent),
      fine: !Number.isInteger(percent),
      band: chance === 0 ? "none" : Math.min(BANDS - 1, Math.floor(percent / BANDS)),
      chosen: row === rows.chosen && column === columns.chosen,
    };
  };
  return {
    rowLabel: rows.label,
    columnLabel: columns.label,
    columns: columns.values,
    rows: rows.values.map((row) => ({ row, cells: columns.values.map((column) => cell(row, column)) })),
  };
}
