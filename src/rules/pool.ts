import { type Condition, conditionDice } from "./conditions.ts";
import { clamp, requireWithin } from "./numbers.ts";
import type { RuleOptions } from "./options.ts";
import { Refusal } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";

export const BONUS_RANGE = { min: -50, max: 50 };

export interface PoolParts {
  readonly level: number;
  /** Whether a living fits. However many do, they give one die. */
  readonly living?: boolean;
  readonly bonus?: number;
  readonly conditions?: readonly Condition[];
  /** Attacked or opposed: the test cannot be declined, so even the untrained roll a die. */
  readonly forced?: boolean;
  /** A skill that needs no training. */
  readonly everyday?: boolean;
}

const diceOf = ({ level, living = false, bonus = 0, conditions = [] }: PoolParts): number =>
  level + Number(living) + bonus + conditionDice(conditions);

/** Whether someone chooses to try with no level and nothing else to give them a die. No will can be spent on that. */
export const isUntrained = (rules: Ruleset, parts: PoolParts): boolean =>
  diceOf(parts) < 1 && Math.max(parts.level, rules.levels.mortal.min) === 0 && !parts.forced;

/** How many dice to throw. The untrained get one in an everyday skill, and are refused in any other. */
export function poolSize(rules: Ruleset, parts: PoolParts): number {
  if (isUntrained(rules, parts) && !parts.everyday) throw new Refusal("noDice");
  return clamp(diceOf(parts), rules.pool);
}

/** A difficulty as it came from a user, where nothing means that none is set. */
export const requireDifficulty = (rules: Ruleset, value: unknown): number | null =>
  value === undefined || value === null ? null : requireWithin(value, rules.difficulties, "badDifficulty");

export const requireBonus = (value: unknown): number => requireWithin(value ?? 0, BONUS_RANGE, "badBonus");

/** Whether any throw of this pool succeeds, the second chance included, before will is spent. */
export function canBeat(
  rules: Ruleset,
  { dice, keep }: { readonly dice: number; readonly keep: number | null },
  difficulty: number,
  options: RuleOptions,
): boolean {
  const throws = rules.kaboomFaces(options) === null ? 1 : 2;
  const highest = throws * Math.min(dice, keep ?? dice) * rules.faces;
  return highest >= rules.target(difficulty) || rules.succeedsOutright(dice, difficulty, options);
}
