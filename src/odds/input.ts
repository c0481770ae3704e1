import { isWithin, type Range } from "../rules/numbers.ts";
import type { RuleOptions } from "../rules/options.ts";
import { Refusal } from "../rules/refusal.ts";
import { GOD_RANKS, type Ruleset } from "../rules/ruleset.ts";

export interface Pool {
  readonly dice: number;
  /** How many of the best dice count; null when all do. */
  readonly keep: number | null;
}

export const AMOUNT_RANGE: Range = { min: 0, max: 1000 };
const KABOOM_FACES: Range = { min: 2, max: 1000 };

export function refuse(name: string, value: unknown): never {
  throw new Refusal("badOdds", { name, value: String(value) || JSON.stringify(value) });
}

export const wholeInput = (name: string, value: unknown, range: Range): number =>
  isWithin(value, range) ? value : refuse(name, value);

export const flagInput = (name: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : refuse(name, value);

export const fraction = (name: string, value: unknown): number =>
  typeof value === "number" && value >= 0 && value <= 1 ? value : refuse(name, value);

export function checkPool(rules: Ruleset, { dice, keep }: Pool): void {
  wholeInput("dice", dice, rules.pool);
  if (keep !== rules.keep(null) && !GOD_RANKS.some((rank) => keep === rules.keep(rank))) refuse("keep", keep);
}

export function checkOptions(options: RuleOptions): void {
  wholeInput("kaboomFaces", options.kaboomFaces, KABOOM_FACES);
  wholeInput("drain", options.drain, AMOUNT_RANGE);
  wholeInput("loss", options.loss, AMOUNT_RANGE);
  flagInput("outright", options.outright);
  flagInput("tieBreak", options.tieBreak);
}
