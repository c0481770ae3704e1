import { type Ability, type Effect, picksDie } from "../rules/abilities.ts";
import { sum } from "../rules/numbers.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { cache } from "./cache.ts";
import { chanceOf } from "./chance.ts";
import type { Goal } from "./goal.ts";
import { indexOfPool, poolsOf, scoresOf } from "./pools.ts";
import {
  beforeAllDice,
  beforeOneDie,
  improve,
  meanOf,
  MOVE,
  type Prospects,
  ROUTES_PER_ABILITY,
  routesOf,
  STRIDE,
} from "./prospects.ts";

export type Option = Pick<Ability, "effect" | "cost">;

export interface Puzzle<A extends Option = Option> {
  readonly rules: Ruleset;
  readonly goal: Goal;
  readonly faces: readonly number[];
  readonly keep: number | null;
  readonly will: number;
  /** Only those that apply to the test. */
  readonly abilities: readonly A[];
}

/** Counted as will for every move, so that a free ability is not recommended where it changes nothing. */
const BOTHER = 1e-6;

const solved = cache<Prospects>(1024);

function ifStopping({ rules, keep }: Puzzle, goal: Goal, dice: number): Prospects {
  const { list } = poolsOf(rules.faces, dice);
  const scores = scoresOf(rules.faces, dice, keep);
  const prospects = new Float64Array(list.length * STRIDE);
  list.forEach((pool, index) => {
    if (!goal.isMet(scores[index] ?? 0, pool)) prospects[index * STRIDE] = 1;
  });
  return prospects;
}

/**
 * Works back from the last move. A set of abilities left (a bit for each) fixes the will and the number of dice, so
 * each set is solved once, for every pool together. Abilities come sorted by effect and then by cost.
 */
function solve(puzzle: Puzzle): Prospects {
  const { rules, abilities } = puzzle;
  const { faces } = rules;
  const stops = cache<Prospects>(Infinity);
  const known = cache<Prospects>(Infinity);
  const hinders = sum(abilities.map(({ effect }, index) => (effect === "hinder" ? 1 << index : 0)));

  function after(effect: Effect, left: number, will: number, dice: number, goal: Goal): Prospects {
    if (effect === "hinder") return meanOf(goal.hindered().map((next) => from(left, will, dice, next)));
    const size = effect === "addDie" ? dice + 1 : dice;
    const landed = from(left, will, size, goal);
    if (effect === "rerollAll") return beforeAllDice(landed, poolsOf(faces, size).ways);
    const throwsOne = effect === "addDie" || effect === "rerollOne";
    return throwsOne ? beforeOneDie(landed, poolsOf(faces, size).links, faces) : landed;
  }

  function from(left: number, will: number, dice: number, goal: Goal): Prospects {
    return known(`${left} ${goal.key} ${left & hinders ? goal.theirs.join() : ""}`, () => {
      const best = stops(`${dice} ${goal.key}`, () => ifStopping(puzzle, goal, dice)).slice();
      let tried: Effect | null = null;
      abilities.forEach(({ effect, cost }, index) => {
        const bit = 1 << index;
        // Of two abilities with one effect, it never hurts to use the cheaper first.
        if (!(left & bit) || effect === tried || cost > will || (effect === "addDie" && dice >= rules.pool.max)) return;
        tried = effect;
        const next = after(effect, left ^ bit, will - cost, dice, goal);
        improve(best, routesOf(effect, faces, dice), next, cost + BOTHER, (index + 1) * ROUTES_PER_ABILITY);
      });
      return best;
    });
  }

  return from((1 << abilities.length) - 1, puzzle.will, puzzle.faces.length, puzzle.goal);
}

const byEffectThenCost = (a: Option, b: Option): number =>
  a.effect === b.effect ? a.cost - b.cost : a.effect < b.effect ? -1 : 1;

/** The chance of meeting the goal with best play, and its first move; no ability when the best is to stop. */
export function bestPlay<A extends Option>(
  puzzle: Puzzle<A>,
): { chance: number; ability: A | undefined; die: number | undefined } {
  const { rules, goal, faces, keep } = puzzle;
  const abilities = puzzle.abilities.filter(({ cost }) => cost <= puzzle.will).sort(byEffectThenCost);
  const will = Math.min(puzzle.will, sum(abilities.map(({ cost }) => cost)));
  const means = abilities.map(
    ({ effect, cost }) => effect + cost + (effect === "hinder" ? `:${goal.theirs.join("")}` : ""),
  );
  const key = `${rules.id} ${goal.key} ${faces.length} ${keep} ${will} ${means.join()}`;
  const prospects = solved(key, () => solve({ ...puzzle, abilities, will }));

  const at = indexOfPool(rules.faces, faces) * STRIDE;
  const miss = prospects[at] ?? 1;
  const note = prospects[at + MOVE] ?? 0;
  const ability = abilities[Math.floor(note / ROUTES_PER_ABILITY) - 1];
  const face = ((note % ROUTES_PER_ABILITY) % rules.faces) + 1;
  const die = ability && picksDie(ability.effect) ? faces.indexOf(face) : undefined;
  return { chance: chanceOf({ hit: 1 - miss, miss }), ability, die };
}
