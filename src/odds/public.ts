import { type AbilityEffect, EFFECTS, effectTarget, usualCost } from "../rules/ability-effects.ts";
import { bestTwo } from "../rules/best-two.ts";
import { kaboom } from "../rules/kaboom.ts";
import { DEFAULT_OPTIONS, type RuleOptions } from "../rules/options.ts";
import { RULESET_IDS, type RulesetId } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { bestPlay } from "./best-play.ts";
import { type FightChances, fightChances, type Fighter } from "./fight.ts";
import { beating } from "./goal.ts";
import { AMOUNT_RANGE, checkPool, refuse, wholeInput } from "./input.ts";
import { testOdds } from "./test-odds.ts";
import { chanceToReach, totalsOf } from "./totals.ts";

export interface KaboomQuery {
  readonly dice: number;
  readonly level: number;
  readonly kaboomFaces?: number;
}

export interface BestTwoQuery {
  readonly dice: number;
  readonly keep?: number;
  readonly difficulty: number;
}

export interface BestPlayQuery {
  readonly faces: readonly number[];
  readonly keep?: number;
  readonly difficulty: number;
  readonly will: number;
  readonly abilities: readonly { readonly effect: AbilityEffect; readonly cost?: number }[];
}

export type FighterQuery = Pick<Fighter, "dice" | "endurance"> & Partial<Fighter>;

export interface FightQuery {
  readonly a: FighterQuery;
  readonly b: FighterQuery;
  readonly ruleset?: RulesetId;
  readonly options?: Partial<RuleOptions>;
}

/** A macro may wait longer than a card can, but not for ever. */
export const MOST_ABILITIES = 16;

// Macros are not type-checked, so even the shape of what they pass is in doubt.
export const record = <T>(name: string, value: T): T =>
  typeof value === "object" && value ? value : refuse(name, value);

/** A copy of a list, in which any gaps can be seen. */
export const list = <T>(name: string, value: readonly T[], min: number, max: number): T[] =>
  Array.isArray(value) && value.length >= min && value.length <= max ? Array.from<T>(value) : refuse(name, value);

export function kaboomOdds(query: KaboomQuery) {
  const { dice, level, kaboomFaces = DEFAULT_OPTIONS.kaboomFaces } = record("query", query);
  wholeInput("level", level, kaboom.difficulties);
  const { chance, outcomes } = testOdds(kaboom, { dice, keep: null }, level, { ...DEFAULT_OPTIONS, kaboomFaces });
  const { criticalSuccess, success, minimalSuccess, criticalFailure, failure } = outcomes;
  const beforeKaboom = chanceToReach(totalsOf(kaboom.faces, dice, null), kaboom.target(level));
  return { beforeKaboom, chance, criticalSuccess, success, minimalSuccess, criticalFailure, failure };
}

export function bestTwoOdds(query: BestTwoQuery): { chance: number } {
  const { dice, keep = bestTwo.keep(null), difficulty } = record("query", query);
  return { chance: testOdds(bestTwo, { dice, keep }, difficulty, DEFAULT_OPTIONS).chance };
}

export function bestPlayOdds(query: BestPlayQuery): { chance: number } {
  const { keep = bestTwo.keep(null), difficulty, will } = record("query", query);
  const faces = list("faces", query.faces, bestTwo.pool.min, bestTwo.pool.max);
  for (const face of faces) wholeInput("faces", face, { min: 1, max: bestTwo.faces });
  checkPool(bestTwo, { dice: faces.length, keep });
  wholeInput("will", will, AMOUNT_RANGE);
  const goal = beating(bestTwo, DEFAULT_OPTIONS, wholeInput("difficulty", difficulty, bestTwo.difficulties));
  const abilities = list("abilities", query.abilities, 0, MOST_ABILITIES)
    .map((ability) => {
      const { effect, cost } = record("abilities", ability);
      if (!EFFECTS.includes(effect)) refuse("effect", effect);
      return { effect, cost: wholeInput("cost", cost ?? usualCost(effect), AMOUNT_RANGE) };
    })
    .filter(({ effect }) => !["theirHighest", "noDice"].includes(effectTarget(effect)));
  return { chance: bestPlay({ rules: bestTwo, goal, faces, keep, will, abilities }).chance };
}

export function fightOdds(query: FightQuery): FightChances {
  const { a, b, ruleset = bestTwo.id, options = {} } = record("query", query);
  const rules = RULESET_IDS.includes(ruleset) ? RULESETS[ruleset] : refuse("ruleset", ruleset);
  const fighter = (name: string, given: FighterQuery): Fighter => {
    const { dice, keep = rules.keep(null), endurance, shield = false, hero = false } = record(name, given);
    return { dice, keep, endurance, shield, hero };
  };
  return fightChances(rules, fighter("a", a), fighter("b", b), { ...DEFAULT_OPTIONS, ...record("options", options) });
}
