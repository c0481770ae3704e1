/**
 * What best play brings from each pool of one size, three numbers to a pool: the chance of failing, the will that it
 * expects to spend, and a note of its first move. Failure is what is counted, so that certainty is an exact 0.
 */
export type BestPlayTable = Float64Array;
export const STRIDE = 3;
export const WILL = 1;
export const MOVE = 2;

/** A move's note is its ability's number, from 1, times this, plus the face of a die that it throws again. */
export const NOTES_PER_ABILITY = 16;

/** Differences smaller than this are rounding. */
const TOLERANCE = 1e-13;

/** The table of each pool of one die fewer, with that die in the air. */
export function beforeOneDie(landed: BestPlayTable, links: Uint16Array, faces: number): BestPlayTable {
  const before = new Float64Array((links.length / faces) * STRIDE);
  for (let link = 0, at = 0; link < links.length; at += STRIDE) {
    let miss = 0;
    let will = 0;
    for (const end = link + faces; link < end; link++) {
      const pool = (links[link] ?? 0) * STRIDE;
      miss += landed[pool] ?? 0;
      will += landed[pool + WILL] ?? 0;
    }
    before[at] = miss / faces;
    before[at + WILL] = will / faces;
  }
  return before;
}

/** The one prospect of a pool that is all in the air. */
export function beforeAllDice(landed: BestPlayTable, ways: readonly number[]): BestPlayTable {
  let miss = 0;
  let will = 0;
  let throws = 0;
  for (let pool = 0; pool < ways.length; pool++) {
    const weight = ways[pool] ?? 0;
    miss += weight * (landed[pool * STRIDE] ?? 0);
    will += weight * (landed[pool * STRIDE + WILL] ?? 0);
    throws += weight;
  }
  return Float64Array.of(miss / throws, will / throws, 0);
}

/** The table when any of several is as likely to follow as another. */
export function meanOf(cases: readonly BestPlayTable[]): BestPlayTable {
  const mean = new Float64Array(cases[0]?.length ?? 0);
  for (let at = 0; at < mean.length; at += STRIDE) {
    let miss = 0;
    let will = 0;
    for (let which = 0; which < cases.length; which++) {
      miss += cases[which]?.[at] ?? 0;
      will += cases[which]?.[at + WILL] ?? 0;
    }
    mean[at] = miss / cases.length;
    mean[at + WILL] = will / cases.length;
  }
  return mean;
}

/**
 * Takes a throw wherever it beats the best so far: by failing less often, or as often for less will. It leads from
 * each pool to the same place in `next`, or to its only prospect; or with `links`, to what is left without each die.
 */
export function offer(
  best: BestPlayTable,
  next: BestPlayTable,
  links: Uint16Array | null,
  price: number,
  note: number,
): void {
  const routes = links ? links.length : best.length / STRIDE;
  const fanIn = routes / (next.length / STRIDE);
  // Going backwards meets a pool's lowest die first, so that it wins a tie.
  for (let route = routes - 1, there = next.length - STRIDE; route >= 0; there -= STRIDE) {
    const miss = next[there] ?? 0;
    const will = price + (next[there + WILL] ?? 0);
    const missAtLeast = miss * (1 - TOLERANCE);
    const missAtMost = miss * (1 + TOLERANCE);
    const willAtMost = will * (1 + TOLERANCE);
    for (let face = fanIn; face > 0; face--, route--) {
      const at = (links ? (links[route] ?? 0) : route) * STRIDE;
      const toBeat = best[at] ?? 0;
      if (missAtMost < toBeat || (missAtLeast <= toBeat && willAtMost < (best[at + WILL] ?? 0))) {
        best[at] = miss;
        best[at + WILL] = will;
        best[at + MOVE] = links ? note + face : note;
      }
    }
  }
}
