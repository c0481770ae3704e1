import { isSuccess, type Outcome } from "./outcome.ts";

export const BACKLASHES = ["backlash", "catastrophe"] as const;
export type Backlash = (typeof BACKLASHES)[number];

export const RITUAL_SKILL = "lore";
export const LEAST_CASTING_LEVEL = 1;

/** What a Kaboom spell costs its caster, and which table its failure draws on. */
export function spellCost(outcome: Outcome, power: number): { endurance: number; backlash: Backlash | null } {
  if (isSuccess(outcome)) return { endurance: 0, backlash: null };
  if (outcome === "criticalFailure") return { endurance: 2 * power, backlash: "catastrophe" };
  return { endurance: power, backlash: "backlash" };
}

/** What one attempt at a Best Two ritual brings, its will having been paid before the throw. */
export const ritualResult = (outcome: Outcome): { stages: number; endurance: number } =>
  isSuccess(outcome) ? { stages: 1, endurance: 0 } : { stages: 0, endurance: 1 };
