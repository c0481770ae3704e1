import { type Range, requireWithin } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

export const RECOVERED_ENDURANCE = 3;
export const ADVANCE_COST = { ability: 3, living: 4 };
export const AWARD_RANGE: Range = { min: 1, max: 100 };

/** The endurance that `recover` gives back. */
export function recovery(
  { endurance, will, recovered }: { endurance: { value: number; max: number }; will: number; recovered: boolean },
  { name, cost }: { name: string; cost: number },
): number {
  if (recovered) throw new Refusal("alreadyRecovered");
  if (endurance.value <= 0 || endurance.value >= endurance.max) throw new Refusal("nothingToRecover");
  if (cost > will) throw new Refusal("tooLittleWill", { name, cost, will });
  return Math.min(RECOVERED_ENDURANCE, endurance.max - endurance.value);
}

/** Advances and wealth for each hero. One of the two may be nothing. */
export function requireAward(advances: unknown, wealth: unknown): { advances: number; wealth: number } {
  const paid = requireWithin(wealth, { ...AWARD_RANGE, min: 0 }, "badAmount");
  return { wealth: paid, advances: requireWithin(advances, { ...AWARD_RANGE, min: paid > 0 ? 0 : 1 }, "badAmount") };
}

export function requireWealth(wealth: number, { name, cost }: { name: string; cost: number }): void {
  if (cost > wealth) throw new Refusal("tooLittleWealth", { name, cost, wealth });
}

/** Raising a skill costs its new level. */
export function raiseCost(level: number, levels: Range): number {
  if (level >= levels.max) throw new Refusal("skillAtLimit");
  return level + 1;
}

/** The refusal has no numbers, since a skill's cost would tell a player its level under the Hidden Hand. */
export function requireAdvances(advances: number, cost: number): void {
  if (cost > advances) throw new Refusal("tooFewAdvances");
}
