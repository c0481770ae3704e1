import { type AbilityEffect, type EffectUse, effectTarget, hasStep } from "./ability-effects.ts";
import type { RulesetId } from "./ruleset.ts";

export const ORIGINS = ["trait", "trained"] as const;

export interface Ability extends EffectUse {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  /** Keys of the skills that it is limited to; empty for any. */
  readonly skills: readonly string[];
}

/** Whether an ability can act on a test of this skill, cost aside. */
export function actsOnTest({ effect, skills }: Ability, skill: string, isOpposed: boolean): boolean {
  const target = effectTarget(effect);
  const hasDice = target !== "noDice" && (target !== "theirHighest" || isOpposed);
  return hasDice && (skills.length === 0 || skills.includes(skill));
}

/** What one side has to change its dice with. */
export interface Means {
  readonly will: number;
  readonly abilities: readonly Ability[];
}

export const NO_MEANS: Means = { will: 0, abilities: [] };

/** What an ability's item stores. One item serves both games. */
export interface AbilityTerms {
  readonly effect: AbilityEffect;
  readonly cost: number;
  /** Null where it costs the same in Kaboom. */
  readonly kaboomCost?: number | null;
  readonly kaboomStep?: number;
}

/** What an ability does and costs in one game. */
export function termsIn(ruleset: RulesetId, terms: AbilityTerms): Required<EffectUse> & { readonly cost: number } {
  const { effect, cost, kaboomCost = null, kaboomStep = 1 } = terms;
  if (ruleset !== "kaboom") return { effect, cost, step: 1 };
  return { effect, cost: kaboomCost ?? cost, step: hasStep(effect) ? kaboomStep : 1 };
}
