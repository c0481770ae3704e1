/** What a change of an Active Effect adds, or null if it does something else. Generation 14 names what 13 numbers. */
export function amountAdded(change: {
  readonly mode?: unknown;
  readonly type?: unknown;
  readonly value?: unknown;
}): number | null {
  const operation = game.release.generation >= 14 ? change.type : change.mode === 2 && "add";
  const amount = Number(change.value) * (operation === "add" ? 1 : operation === "subtract" ? -1 : NaN);
  return Number.isFinite(amount) ? amount : null;
}
