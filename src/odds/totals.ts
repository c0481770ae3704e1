import { cache } from "./cache.ts";
import type { Split } from "./chance.ts";

/** How a throw's total falls. Every list is indexed by total, and is 0 only for what cannot happen. */
export interface Totals {
  readonly exactly: Float64Array;
  readonly atLeast: Float64Array;
  readonly below: Float64Array;
}

const sums = new Map<number, Float64Array[]>();
const known = cache<Totals>(256);

/** Slides a window up the rising half and mirrors it: on the falling half, rounding would swamp the tail. */
function withAnotherDie(before: Float64Array, dice: number, faces: number): Float64Array {
  const highest = dice * faces;
  const after = new Float64Array(highest + 1);
  let window = 0;
  for (let low = dice, high = highest; low <= high; low++, high--) {
    window += (before[low - 1] ?? 0) - (low > faces ? (before[low - 1 - faces] ?? 0) : 0);
    after[low] = after[high] = window / faces;
  }
  return after;
}

/** The chance of each sum of all the dice. */
export function sumOf(faces: number, dice: number): Float64Array {
  const rows = sums.get(faces) ?? [];
  sums.set(faces, rows);
  let row = rows[Math.min(dice, rows.length - 1)] ?? (rows[0] = Float64Array.of(1));
  while (rows.length <= dice) rows.push((row = withAnotherDie(row, rows.length, faces)));
  return row;
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/** Goes through each face that the lowest kept die can show, and each number of dice that can lie above it. */
function sumOfBest(faces: number, dice: number, keep: number): Float64Array {
  const exactly = new Float64Array(keep * faces + 1);
  for (let lowest = 1; lowest <= faces; lowest++) {
    const higher = faces - lowest;
    for (let above = 0; above < (higher ? keep : 1); above++) {
      let rest = 0;
      for (let under = 0; under <= dice - keep; under++) rest += choose(dice - above, under) * (lowest - 1) ** under;
      const chance = (choose(dice, above) * higher ** above * rest) / faces ** dice;
      const excess = sumOf(higher, above);
      for (let extra = above; extra < excess.length; extra++) {
        const total = keep * lowest + extra;
        exactly[total] = (exactly[total] ?? 0) + chance * (excess[extra] ?? 0);
      }
    }
  }
  return exactly;
}

function withTails(exactly: Float64Array): Totals {
  const atLeast = new Float64Array(exactly.length);
  const below = new Float64Array(exactly.length);
  for (let low = 0, high = exactly.length - 1, under = 0, above = 0; high >= 0; low++, high--) {
    below[low] = under;
    under += exactly[low] ?? 0;
    atLeast[high] = above += exactly[high] ?? 0;
  }
  return { exactly, atLeast, below };
}

/** The totals of the best `keep` of some dice, or of all of them when `keep` is null. The lists are shared. */
export function totalsOf(faces: number, dice: number, keep: number | null): Totals {
  const kept = Math.min(dice, keep ?? dice);
  return known((faces * 256 + dice) * 256 + kept, () =>
    withTails(kept < dice ? sumOfBest(faces, dice, kept) : sumOf(faces, dice)),
  );
}

/** Whether a throw comes to `target` or more. */
export function reach({ atLeast, below }: Totals, target: number): Split {
  const total = Math.max(0, target);
  return { hit: atLeast[total] ?? 0, miss: below[total] ?? 1 };
}
