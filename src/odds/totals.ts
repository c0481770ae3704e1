import { ALMOST_CERTAIN, type Split } from "./chance.ts";

/**
 * How a throw's total falls. Each tail is summed from its own end, since one minus the other would round a small chance
 * to nothing. Between them they cover every total. A chance is 0 only for what cannot happen.
 */
export interface Totals {
  readonly least: number;
  readonly most: number;
  /** By total. */
  readonly exactly: readonly number[];
  /** The chance of one of the `n` lowest totals, by `n`. */
  readonly lowest: readonly number[];
  /** The same for the highest. */
  readonly highest: readonly number[];
}

/** The totals of a sum of dice. They are symmetrical, so one tail serves for both. */
class Sums implements Totals {
  readonly least: number;
  readonly most: number;
  readonly lowest: readonly number[];
  readonly highest: readonly number[];
  #exactly: number[] | undefined;

  /** The chance of a total is that of the totals within one die of it before, which is a difference of two tails. */
  constructor(faces: number, dice: number) {
    const tail = (this.lowest = this.highest = [0]);
    this.least = dice;
    this.most = dice * faces;
    if (dice === 0) return;
    const before = summed(faces, dice - 1).lowest;
    const totalsBefore = (dice - 1) * (faces - 1) + 1;
    for (let count = 1, half = (totalsBefore + faces) >> 1, chance = 0; count <= half; count++) {
      const upTo = before[count] ?? 1 - (before[totalsBefore - count] ?? 0);
      tail[count] = chance += (count > faces ? upTo - (before[count - faces] ?? 0) : upTo) / faces;
    }
  }

  /** Most sums are only a step to a larger one, or are asked only for a tail. */
  get exactly(): readonly number[] {
    return (this.#exactly ??= Array.from({ length: this.most + 1 }, (_, total) => {
      const fromEnd = Math.min(total - this.least, this.most - total);
      return fromEnd < 0 ? 0 : (this.lowest[fromEnd + 1] ?? 1) - (this.lowest[fromEnd] ?? 0);
    }));
  }
}

// What has been worked out, by faces and then by dice. The rules' limits on pools keep these small.
const sums: Totals[][] = [];
const bests: Totals[][][] = [];
const countedWays: number[][][] = [];

function summed(faces: number, dice: number): Totals {
  return ((sums[faces] ??= [])[dice] ??= new Sums(faces, dice));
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
  const lowest: number[] = [];
  for (let total = 0, under = 0; total < counts.length; total++) {
    const count = counts[total] ?? 0;
    exactly[total] = count / throws;
    if (total >= keep) lowest[total - keep] = under / throws;
    under += count;
  }
  // So few dice have no chance small enough to be lost, and one whole tail will do.
  return { least: keep, most: keep * faces, exactly, lowest, highest: [] };
}

/** The totals of the best `keep` of some dice, or of all of them when `keep` is null. The lists are shared. */
export function totalsOf(faces: number, dice: number, keep: number | null): Totals {
  if (keep === null) return summed(faces, dice);
  const kept = keep < dice ? keep : dice;
  return (((bests[faces] ??= [])[dice] ??= [])[kept] ??= sumOfBest(faces, dice, kept));
}

/** Whether a throw comes to `target` or more. */
export function reach({ least, most, lowest, highest }: Totals, target: number): Split {
  const miss = lowest[Math.max(0, target - least)];
  if (miss !== undefined) return { hit: 1 - miss, miss };
  const hit = highest[Math.max(0, most + 1 - target)] ?? 0;
  return { hit, miss: 1 - hit };
}

/** The chance of that, for a table of many: exactly 1 only when no throw falls short. */
export function chanceToReach(totals: Totals, target: number): number {
  if (target > totals.most) return 0;
  if (target <= totals.least) return 1;
  return (
    totals.highest[totals.most + 1 - target] ??
    Math.min(1 - (totals.lowest[target - totals.least] ?? 0), ALMOST_CERTAIN)
  );
}
