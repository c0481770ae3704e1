import type { BlockKind, CellKind } from "./model.ts";

interface Kinded {
  readonly kind: BlockKind;
}

/** The first row is its head. */
export interface Table<B> {
  readonly rows: B[][];
}

export const isCell = (kind: BlockKind): kind is CellKind => kind === "table" || kind === "row" || kind === "cell";

/** The blocks with each table's cells gathered. */
export function withTables<B extends Kinded>(blocks: readonly B[]): (B | Table<B>)[] {
  const parts: (B | Table<B>)[] = [];
  let table: Table<B> | null = null;
  for (const block of blocks) {
    if (!isCell(block.kind)) {
      parts.push(block);
      table = null;
    } else if (!table || block.kind === "table") parts.push((table = { rows: [[block]] }));
    else if (block.kind === "row") table.rows.push([block]);
    else table.rows.at(-1)?.push(block);
  }
  return parts;
}
