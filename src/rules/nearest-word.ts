/** How many letters must be added, dropped, changed or swapped with a neighbour to make one word the other. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number) => rows[row]?.[column] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) : Infinity;
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min(changed, 1 + Math.min(at(i - 1, j), at(i, j - 1), swapped)));
    }
  }
  return at(a.length, b.length);
}

/** The known word that a typed one is most likely a slip for, or the start of; null if none is close. */
export function nearestWord(typed: string, known: readonly string[]): string | null {
  const allowed = typed.length < 7 ? 1 : 2;
  const [nearest] = known
    .filter((word) => Math.abs(word.length - typed.length) <= allowed)
    .map((word) => ({ word, distance: editDistance(typed, word) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance);
  return nearest?.word ?? known.find((word) => typed.length >= 3 && word.startsWith(typed)) ?? null;
}
