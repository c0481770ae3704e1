import { type GroupRule, passesNeeded } from "../rules/group.ts";
import { sum } from "../rules/numbers.ts";
import { chanceOf } from "./chance.ts";

/** The chance that a group passes, given each member's own. Their throws are independent. */
export function groupChance(rule: GroupRule, chances: readonly number[]): number {
  const byPasses = chances.reduce(
    (before, chance) => [...before, 0].map((same, passes) => same * (1 - chance) + (before[passes - 1] ?? 0) * chance),
    [1],
  );
  const needed = Math.max(1, passesNeeded(rule, chances.length));
  return chanceOf({ hit: sum(byPasses.slice(needed)), miss: sum(byPasses.slice(0, needed)) });
}
