/** A cell is text, a plain number or a chance. Null is an empty one. */
export type Cell = string | number | { readonly chance: number } | null;

/** The table form of a chart. The first cell of each row names it. */
export interface Figures {
  readonly head: readonly (string | number)[];
  readonly rows: readonly (readonly Cell[])[];
}

/** The table with more columns, the same in every row, that say what it is a table of. */
export const labelled = ({ head, rows }: Figures, labels: Readonly<Record<string, string | number>>): Figures => ({
  head: [...head, ...Object.keys(labels)],
  rows: rows.map((row) => [...row, ...Object.values(labels)]),
});

/** A spreadsheet runs a cell that starts like this as a formula, quoted or not. An apostrophe makes it text. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/u;

function field(cell: Cell): string {
  if (cell === null) return "";
  if (typeof cell !== "string") return String(typeof cell === "number" ? cell : cell.chance);
  return `"${FORMULA.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

/** As RFC 4180 has it. Chances are unrounded fractions of 1. */
export const csvOf = ({ head, rows }: Figures): string =>
  [head, ...rows].map((row) => `${row.map(field).join(",")}\r\n`).join("");
