import type { RuleOptions } from "../rules/options.ts";
import { standingOf } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { chancesOf } from "./chance.ts";
import { endingsOf } from "./endings.ts";
import type { Pool } from "./input.ts";

export interface OpposedOdds {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

/** How the first pool fares against the second, with second chances taken and no will spent. */
export function opposedOdds(rules: Ruleset, poolA: Pool, poolB: Pool, options: RuleOptions): OpposedOdds {
  const weights = { win: 0, draw: 0, loss: 0 };
  for (const { chance, a } of endingsOf(rules, poolA, poolB, options)) {
    const standing = standingOf(a.outcome);
    weights[standing > 0 ? "win" : standing < 0 ? "loss" : "draw"] += chance;
  }
  return chancesOf(weights);
}
