import type { Split } from "./chance.ts";

/** How a throw's total falls. Every list is indexed by total, and is 0 only for what cannot happen. */
export interface Totals {
  readonly exactly: readonly number[];
  readonly atLeast: readonly number[];
  readonly below: readonly number[];
}

const NO_DICE: Totals = { exactly: [1], atLeast: [1], below: [0] };

// What has been worked out, by faces and then by dice. The rules' limits on pools keep these small.
const sums: Totals[][] = [];
const bests: Totals[][][] = [];
const countedWays: number[][][] = [];

/**
 * The chance of a total is that of the totals within one die of it, which is a difference of two tails. Sums are
 * symmetrical, so only the rising half is worked out: on the other, rounding would swamp the difference.
 */
function withAnotherDie(before: readonly number[], dice: number, faces: number): Totals {
  const size = dice * faces + 1;
  const exactly = Array<number>(size).fill(0);
  const atLeast = Array<number>(size).fill(1);
  const below = Array<number>(size).fill(0);
  for (let low = dice, high = size - 1, tail = 0; low <= high; low++, high--) {
    const upTo = low < before.length ? (before[low] ?? 0) : 1;
    const chance = (upTo - (low > faces ? (before[low - faces] ?? 0) : 0)) / faces;
    exactly[low] = exactly[high] = chance;
    below[low] = tail;
    atLeast[low] = 1 - tail;
    atLeast[high] = tail += chance;
    below[high] = 1 - tail;
  }
  return { exactly, atLeast, below };
}

function summed(faces: number, dice: number): Totals {
  const rows = (sums[faces] ??= [NO_DICE]);
  return (rows[dice] ??= withAnotherDie(summed(faces, dice - 1).below, dice, faces));
}

/** The chance of each sum of all the dice. */
export const sumOf = (faces: number, dice: number): readonly number[] => summed(faces, dice).exactly;

/** How many throws of a few dice give each sum, starting from the least. */
function waysOfSums(faces: number, dice: number): readonly number[] {
  const rows = (countedWays[faces] ??= [[1]]);
  const known = rows[dice];
  if (known) return known;
  const before = waysOfSums(faces, dice - 1);
  const ways: number[] = [];
  for (let sum = 0, withinADie = 0; sum <= dice * (faces - 1); sum++) {
    ways[sum] = withinADie += (before[sum] ?? 0) - (sum < faces ? 0 : (before[sum - faces] ?? 0));
  }
  return (rows[dice] = ways);
}

/**
 * Counts the throws for each face that the lowest kept die can show, and each number of dice that lie above it. All
 * is in whole numbers until the last step.
 */
function sumOfBest(faces: number, dice: number, keep: number): Totals {
  const counts = Array<number>(keep * faces + 1).fill(0);
  for (let lowest = 1; lowest <= faces; lowest++) {
    const mostAbove = lowest < faces ? keep - 1 : 0;
    for (let above = 0, placesAbove = 1; above <= mostAbove; above++) {
      // The other dice equal the lowest kept, but for those dropped, which may lie under it.
      let ways = placesAbove;
      for (let under = 0, more = ways; under < dice - keep; under++) {
        ways += more = (more * (dice - above - under) * (lowest - 1)) / (under + 1);
      }
      const excess = waysOfSums(faces - lowest, above);
      for (let extra = 0, total = keep * lowest + above; extra < excess.length; extra++, total++) {
        counts[total] = (counts[total] ?? 0) + ways * (excess[extra] ?? 0);
      }
      placesAbove = (placesAbove * (dice - above)) / (above + 1);
    }
  }
  const throws = faces ** dice;
  const exactly: number[] = [];
  const atLeast: number[] = [];
  const below: number[] = [];
  for (let total = 0, under = 0; total < counts.length; total++) {
    const count = counts[total] ?? 0;
    exactly[total] = count / throws;
    below[total] = under / throws;
    atLeast[total] = (throws - under) / throws;
    under += count;
  }
  return { exactly, atLeast, below };
}

/** The totals of the best `keep` of some dice, or of all of them when `keep` is null. The lists are shared. */
export function totalsOf(faces: number, dice: number, keep: number | null): Totals {
  if (keep === null) return summed(faces, dice);
  const kept = keep < dice ? keep : dice;
  return (((bests[faces] ??= [])[dice] ??= [])[kept] ??= sumOfBest(faces, dice, kept));
}

/** Whether a throw comes to `target` or more. */
export function reach({ atLeast, below }: Totals, target: number): Split {
  const total = Math.max(0, target);
  return { hit: atLeast[total] ?? 0, miss: below[total] ?? 1 };
}
