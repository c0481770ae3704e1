import type { Ability } from "../../rules/abilities.ts";
import type { Game } from "../../rules/board/costs.ts";
import type { Protection, WeaponClass } from "../../rules/final-blow.ts";
import type { Fighter } from "../fight.ts";
import type { Pool } from "../input.ts";

export type BattleAbility = Pick<Ability, "effect" | "cost" | "step">;

/** A fighter in a battle forecast. */
export interface Soldier extends Fighter {
  readonly weapon: WeaponClass;
  readonly protection: Protection;
  readonly will: number;
  /** Those that they can use in an exchange. */
  readonly abilities: readonly BattleAbility[];
  /** What they shoot with, if they can, and what they oppose a shot with. */
  readonly shot: (Pool & { readonly weapon: WeaponClass }) | null;
  readonly dodge: Pool;
}

export interface Battle extends Game {
  /** The side that the forecast is for, and its enemies. */
  readonly a: readonly Soldier[];
  readonly b: readonly Soldier[];
}
