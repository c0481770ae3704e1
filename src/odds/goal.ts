import type { RuleOptions } from "../rules/options.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { score } from "../rules/score.ts";

/** What one side's dice must do to succeed. */
export interface Goal {
  /** Equal for goals that the same dice meet. */
  readonly key: string;
  /** The opponent's faces, lowest first; empty against a difficulty. */
  readonly theirs: readonly number[];
  /** The least total that is enough by itself. */
  readonly target: number;
  isMet(total: number, pool: readonly number[]): boolean;
  /** What the goal becomes for each face on which the opponent's highest die can land. */
  hindered(): Goal[];
}

export const breaksTies = (rules: Ruleset, options: RuleOptions): boolean => rules.breakTie([2], [1], options) !== 0;

export function beating(rules: Ruleset, options: RuleOptions, difficulty: number): Goal {
  const target = rules.target(difficulty);
  return {
    key: `${difficulty}${options.outright ? "o" : "d"}`,
    theirs: [],
    target,
    isMet: (total, pool) => total >= target || rules.succeedsOutright(pool.length, difficulty, options),
    hindered: () => [],
  };
}

/** With a `lead` of 0, a draw will do. */
export function aheadOf(
  rules: Ruleset,
  options: RuleOptions,
  faces: readonly number[],
  keep: number | null,
  lead: 0 | 1 = 1,
): Goal {
  const theirs = faces.toSorted((a, b) => a - b);
  const level = score(theirs, keep);
  const tieBreak = breaksTies(rules, options);
  let hindered: Goal[] | undefined;
  return {
    key: `${level}+${lead}v${keep}:${tieBreak ? theirs.join() : ""}`,
    theirs,
    target: level + (tieBreak ? 1 : lead),
    isMet: (total, pool) =>
      total > level || (total === level && (tieBreak ? Math.sign(rules.breakTie(pool, theirs, options)) : 0) >= lead),
    hindered: () =>
      (hindered ??= Array.from({ length: rules.faces }, (_, face) =>
        aheadOf(rules, options, theirs.with(-1, face + 1), keep, lead),
      )),
  };
}
