import { effectTarget, type EffectUse, isTurn, turnedFace } from "../rules/ability-effects.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { score } from "../rules/score.ts";
import { HIT, MISS, over, type Split } from "./chance.ts";
import type { Goal } from "./goal.ts";
import { poolsOf, scoresOf } from "./pools.ts";
import { reach, sumOf, totalsOf } from "./totals.ts";

/** One side's dice as they lie, and what they must do. */
export interface Lie {
  readonly rules: Ruleset;
  readonly goal: Goal;
  readonly faces: readonly number[];
  readonly keep: number | null;
  /** How many dice, counted from the end, are of the latest throw. */
  readonly latest: number;
  /** The Kaboom die shows its top face and has not been used up. */
  readonly secondChance: boolean;
}

/** Whether the goal is met with no more will spent, the second chance being taken if it is there and is needed. */
export function outlook(lie: Lie, faces = lie.faces, total = score(faces, lie.keep), goal = lie.goal): Split {
  if (goal.isMet(total, faces)) return HIT;
  return lie.secondChance ? reach(totalsOf(lie.rules.faces, faces.length, null), goal.target - total) : MISS;
}

function afterRerollAll(lie: Lie): Split {
  const { rules, faces, keep, latest } = lie;
  if (keep === null) {
    const standing = score(faces.slice(0, -latest), null);
    return over(sumOf(rules.faces, latest), (thrown) => outlook(lie, faces, standing + thrown));
  }
  const { list, ways } = poolsOf(rules.faces, latest);
  const scores = scoresOf(rules.faces, latest, keep);
  return over(ways, (pool) => outlook(lie, list[pool], scores[pool]));
}

/** The outlook right after an ability is used on a die. */
export function outlookAfter(lie: Lie, use: EffectUse, die: number): Split {
  const { effect } = use;
  const { rules, faces, goal } = lie;
  const oneDie = sumOf(rules.faces, 1);
  switch (effectTarget(effect)) {
    case "chosenDie":
      if (isTurn(effect)) return outlook(lie, faces.with(die, turnedFace(use, faces, die, rules.faces)));
      return over(oneDie, (face) => outlook(lie, faces.with(die, face)));
    case "latestThrow":
      return afterRerollAll(lie);
    case "theirHighest":
      return over(oneDie, (face) => outlook(lie, faces, undefined, goal.hindered()[face - 1]));
    case "newDie":
      return lie.latest < rules.pool.max ? over(oneDie, (face) => outlook(lie, [...faces, face])) : outlook(lie);
    case "noDice":
      return outlook(lie);
  }
}
