import type { Ability } from "../../rules/abilities.ts";
import { Refusal } from "../../rules/refusal.ts";
import { recovery } from "../../rules/upkeep.ts";
import { adjusted, type Hero } from "./hero.ts";

/** The hero's cheapest ability that recovers endurance. */
export const recoverAbility = (hero: Hero): Ability | undefined =>
  hero.abilities.filter(({ effect }) => effect === "recover").sort((a, b) => a.cost - b.cost)[0];

/** The hero after using Recover, or a refusal that says why they cannot. */
export function recovered(hero: Hero): Hero {
  const ability = recoverAbility(hero);
  if (!ability) throw new Refusal("badMove");
  const regained = recovery({ ...hero, will: hero.will.value }, ability);
  return { ...adjusted(adjusted(hero, "endurance", regained), "will", -ability.cost), recovered: true };
}

/** Why the hero cannot use Recover now; null when they can. */
export function whyNoRecovery(hero: Hero): Refusal | null {
  try {
    recovered(hero);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
