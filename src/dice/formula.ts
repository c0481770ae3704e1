import { localised } from "../platform/i18n.ts";
import { requireWithin } from "../rules/numbers.ts";
import { requireDifficulty } from "../rules/pool.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { PoolOptions } from "./pool-roll.ts";

/** A pool as a formula with no Kaboom die, such as `3d6kh2`. */
export const poolFormula = (rules: Ruleset, dice: number, keep: number | null): string =>
  `${dice}d${rules.faces}${keep === null ? "" : `kh${keep}`}`;

/**
 * Reads the pool out of a formula given to a roll's constructor: `3d6` or `(@level)d6` from a macro, or a stored one.
 * Anything else is refused, because its total and its outcome would disagree.
 */
export function readPool(
  rules: Ruleset,
  formula: string,
  data: Record<string, unknown>,
  { difficulty }: PoolOptions,
): { dice: number; keep: number | null } {
  const pattern = new RegExp(`^\\(?(\\d*)\\)?d${rules.faces}(?:kh(\\d))?(?:\\+0\\*1d\\d+\\[kaboom\\])?$`, "i");
  const match = pattern.exec(foundry.dice.Roll.replaceFormulaData(formula, data).replace(/\s/g, ""));
  try {
    if (!match || (match[2] && rules.keep(null) === null))
      throw new Refusal("badFormula", { formula, faces: rules.faces });
    requireDifficulty(rules, difficulty);
    return {
      dice: requireWithin(Number(match[1] || 1), rules.pool, "badPool"),
      keep: match[2] ? Number(match[2]) : null,
    };
  } catch (error) {
    throw localised(error);
  }
}
