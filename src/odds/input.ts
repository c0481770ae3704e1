import { isWithin, type Range } from "../rules/numbers.ts";
import type { RuleOptions } from "../rules/options.ts";
import { Refusal } from "../rules/refusal.ts";
import { GOD_RANKS, type Ruleset } from "../rules/ruleset.ts";

export interface Pool {
  readonly dice: number;
  /** How many of the best dice count; null when all do. */
  readonly keep: number | null;
}

export const AMOUNTS: Range = { min: 0, max: 1000 };
const KABOOM_FACES: Range = { min: 2, max: 1000 };

export function refuse(name: string, value: unknown): never {
  throw new Refusal("badOdds", { name, value: String(value) });
}

export const whole = (name: string, value: unknown, range: Range): number =>
  isWithin(value, range) ? value : refuse(name, value);

export const flag = (name: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : refuse(name, value);

export const fraction = (name: string, value: unknown): number =>
  typeof value === "number" && value >= 0 && value <= 1 ? value : refuse(name, value);

export function checkPool(rules: Ruleset, { dice, keep }: Pool): void {
  whole("dice", dice, rules.pool);
  if (keep !== rules.keep(null) && !GOD_RANKS.some((rank) => keep === rules.keep(rank))) refuse("keep", keep);
}

export function checkOptions(options: RuleOptions): void {
  whole("kaboomFaces", options.kaboomFaces, KABOOM_FACES);
  whole("drain", options.drain, AMOUNTS);
  whole("loss", options.loss, AMOUNTS);
  flag("outright", options.outright);
  flag("tieBreak", options.tieBreak);
}
