import { chanceToReach, totalsOf } from "../../../src/odds/totals.ts";
import type { Suite } from "../suite.ts";

const PEER = "@yipe/dice";

/** Adds up the chance that each of 1 to 20 d10 reaches each level from 1 to 20. */
function levelTable<T>(totals: (dice: number) => T, atLeast: (totals: T, target: number) => number): number {
  let answer = 0;
  for (let dice = 1; dice <= 20; dice++) {
    const row = totals(dice);
    for (let level = 1; level <= 20; level++) answer += atLeast(row, 6 * level);
  }
  return answer;
}

/** Adds up the means of the best 2, 3 and 4 of 1 to 6 d6. */
function keepTable(mean: (dice: number, keep: number) => number): number {
  let answer = 0;
  for (let keep = 2; keep <= 4; keep++) {
    for (let dice = 1; dice <= 6; dice++) answer += mean(dice, Math.min(dice, keep));
  }
  return answer;
}

export const cases: Suite = [
  {
    name: "1–20 d10 against levels 1–20",
    ours: async () => () => levelTable((dice) => totalsOf(10, dice, null), chanceToReach),
    peer: {
      name: PEER,
      targetRatio: 30,
      async job() {
        const { roll } = await import("@yipe/dice/builder");
        return () =>
          levelTable(
            (dice) => roll(dice, 10).toPMF(),
            (totals, target) => totals.tailProbGE(target),
          );
      },
    },
  },
  {
    name: "Best 2, 3 and 4 of 1–6 d6",
    ours: async () => () =>
      keepTable((dice, keep) => totalsOf(6, dice, keep).exactly.reduce((mean, chance, total) => mean + chance * total)),
    peer: {
      name: PEER,
      targetRatio: 10,
      async job() {
        const { roll } = await import("@yipe/dice/builder");
        return () => keepTable((dice, keep) => roll(1, 6).keepHighest(dice, keep).toPMF().mean());
      },
    },
  },
];
