import { fraction } from "./input.ts";

export interface PercentParts {
  readonly bound: "<" | ">" | "";
  readonly percent: number;
}

/** A chance rounded for display. 0 and 100 are kept for the impossible and the certain, so the ends have a decimal. */
export function percentParts(chance: number): PercentParts {
  fraction("chance", chance);
  if (chance > 0 && chance < 0.001) return { bound: "<", percent: 0.1 };
  if (chance < 1 && chance > 0.999) return { bound: ">", percent: 99.9 };
  const nearAnEnd = chance < 0.01 || chance > 0.99;
  return { bound: "", percent: nearAnEnd ? Math.round(chance * 1000) / 10 : Math.round(chance * 100) };
}
