import { sum } from "./numbers.ts";

const highestFirst = (faces: readonly number[]): number[] => faces.toSorted((a, b) => b - a);

/** The total of the best `keep` dice, or of all of them when `keep` is null. */
export function score(faces: readonly number[], keep: number | null): number {
  if (keep === null || keep >= faces.length) return sum(faces);
  // A battle forecast scores some 100,000 throws, so this takes each face from the top down and sorts nothing.
  let total = 0;
  for (let left = keep, below = Infinity; left > 0;) {
    let top = -Infinity;
    for (const face of faces) if (face < below && face > top) top = face;
    if (top === -Infinity) break;
    for (const face of faces) if (face === top && left-- > 0) total += face;
    below = top;
  }
  return total;
}

/** Whether each die counts. Among equal dice the earlier is kept. */
export function keptDice(faces: readonly number[], keep: number | null): boolean[] {
  if (keep === null) return faces.map(() => true);
  const ranked = faces.map((face, index) => ({ face, index })).sort((a, b) => b.face - a.face);
  const kept = new Set(ranked.slice(0, keep).map(({ index }) => index));
  return faces.map((_, index) => kept.has(index));
}

/** Compares two pools die by die from the highest down, then by size. Positive when `ours` is the better. */
export function compareFromHighest(ours: readonly number[], theirs: readonly number[]): number {
  const rivals = highestFirst(theirs);
  for (const [index, face] of highestFirst(ours).entries()) {
    const difference = face - (rivals[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return ours.length - theirs.length;
}
