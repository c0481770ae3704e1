import type { Ability, AbilityEffect } from "./abilities.ts";

/**
 * When every throw is known, or falls as well as it can, any set of abilities does most in this order, each on the
 * die that `strongestDie` names. A flip gains most from the lowest die, and a match copies what a raise has lifted.
 */
const ORDER: readonly AbilityEffect[] = [
  "hinder",
  "addDie",
  "rerollAll",
  "flip",
  "rerollOne",
  "maximise",
  "raise",
  "match",
];

/** Of two abilities with one effect, the cheaper comes first. */
export const inStrongestOrder = <A extends Pick<Ability, "effect" | "cost">>(abilities: readonly A[]): A[] =>
  abilities.toSorted((a, b) => ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect) || a.cost - b.cost);

/** The lowest die; for a raise, the highest that can still rise. */
export function strongestDie(effect: AbilityEffect, pool: readonly number[], faces: number): number {
  let best = 0;
  for (let die = 1; die < pool.length; die++) {
    const face = pool[die] ?? 0;
    const toBeat = pool[best] ?? 0;
    if (effect === "raise" ? face % faces > toBeat % faces : face < toBeat) best = die;
  }
  return best;
}
