import type { AbilityEffect } from "./ability-effects.ts";

export const ORIGINS = ["trait", "trained"] as const;

export interface Ability {
  readonly id: string;
  readonly name: string;
  readonly effect: AbilityEffect;
  readonly cost: number;
  /** Keys of the skills that it is limited to; empty for any. */
  readonly skills: readonly string[];
}

/** What one side has to change its dice with. */
export interface Means {
  readonly will: number;
  readonly abilities: readonly Ability[];
}

export const NO_MEANS: Means = { will: 0, abilities: [] };
