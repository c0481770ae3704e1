import type { Range } from "../rules/numbers.ts";
import type { RuleOptions } from "../rules/options.ts";
import { grade, type Outcome } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { chanceOf, chancesOf, HIT, over } from "./chance.ts";
import { checkOptions, checkPool, fraction, type Pool, wholeInput } from "./input.ts";
import { omenChances, OMENS } from "./kaboom-results.ts";
import { reach, totalsOf } from "./totals.ts";

export type { Pool };

export interface TestOdds {
  /** Any kind of success. */
  readonly chance: number;
  readonly outcomes: Record<Outcome, number>;
}

/** The odds of a test before it is thrown, with the second chance always taken and no will spent. */
export function testOdds(rules: Ruleset, pool: Pool, difficulty: number, options: RuleOptions): TestOdds {
  checkPool(rules, pool);
  checkOptions(options);
  const target = rules.target(wholeInput("difficulty", difficulty, rules.difficulties));
  const totals = totalsOf(rules.faces, pool.dice, pool.keep);
  const first = rules.succeedsOutright(pool.dice, difficulty, options) ? HIT : reach(totals, target);
  const omens = omenChances(rules, options);

  const weights = { criticalSuccess: 0, success: 0, minimalSuccess: 0, draw: 0, failure: 0, criticalFailure: 0 };
  for (const omen of OMENS) {
    weights[grade(1, omen)] += omens[omen] * first.hit;
    if (omen !== "top") weights[grade(-1, omen)] += omens[omen] * first.miss;
  }
  if (omens.top > 0 && first.miss > 0) {
    const second = over(totals.exactly.slice(0, target), (total) => reach(totals, target - total));
    weights[grade(1, "plain")] += omens.top * second.hit;
    weights[grade(-1, "plain")] += omens.top * second.miss;
  }
  const hit = weights.criticalSuccess + weights.success + weights.minimalSuccess;
  return { chance: chanceOf({ hit, miss: weights.failure + weights.criticalFailure }), outcomes: chancesOf(weights) };
}

export interface Rung {
  readonly difficulty: number;
  readonly chance: number;
}

/** The difficulty whose chance is nearest to the one wanted. Of several that are certain, the highest. */
export function nearestDifficulty(difficulties: Range, chanceAt: (difficulty: number) => number, wanted: number): Rung {
  fraction("chance", wanted);
  const at = (difficulty: number) => ({ difficulty, chance: chanceAt(difficulty) });
  let easier = at(difficulties.min);
  while (easier.chance > 0 && easier.difficulty < difficulties.max) {
    const harder = at(easier.difficulty + 1);
    if (harder.chance < wanted) return wanted - harder.chance < easier.chance - wanted ? harder : easier;
    easier = harder;
  }
  return easier;
}
