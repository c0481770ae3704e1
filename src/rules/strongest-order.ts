import type { Ability } from "./abilities.ts";
import { type AbilityEffect, EFFECT_RULES } from "./ability-effects.ts";

/** Of two abilities that do the same, the cheaper comes first. */
export const inStrongestOrder = <A extends Pick<Ability, "effect" | "cost" | "step">>(abilities: readonly A[]): A[] =>
  abilities.toSorted(
    (a, b) =>
      EFFECT_RULES[a.effect].order - EFFECT_RULES[b.effect].order || (a.step ?? 1) - (b.step ?? 1) || a.cost - b.cost,
  );

/** The die on which an effect does most, when abilities are used in their strongest order. */
export function strongestDie(effect: AbilityEffect, pool: readonly number[], faces: number): number {
  const wantsHigh = EFFECT_RULES[effect].turn?.strongestOn === "highestBelowTop";
  let best = 0;
  for (let die = 1; die < pool.length; die++) {
    const face = pool[die] ?? 0;
    const toBeat = pool[best] ?? 0;
    if (wantsHigh ? face % faces > toBeat % faces : face < toBeat) best = die;
  }
  return best;
}
