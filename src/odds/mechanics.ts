import { bestTwo } from "../rules/best-two.ts";
import { kaboom } from "../rules/kaboom.ts";
import { type Range, sum } from "../rules/numbers.ts";
import { DEFAULT_OPTIONS, type RuleOptions } from "../rules/options.ts";
import { kaboomResultOf } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { score } from "../rules/score.ts";
import { chanceOf, chancesOf, HIT, MISS, over } from "./chance.ts";
import { refuse, wholeInput } from "./input.ts";
import { type OpposedOdds, opposedOdds } from "./opposed.ts";
import { testOdds } from "./test-odds.ts";
import { sumOf, totalsOf } from "./totals.ts";

export const MECHANIC_IDS = [
  "kaboom",
  "bestTwo",
  "bestThree",
  "bestFour",
  "d20Under",
  "d100Under",
  "highestOfThree",
  "highestDie",
] as const;
export type MechanicId = (typeof MECHANIC_IDS)[number];

/** Ordinary dice, numbered from 1. */
export interface Dice {
  readonly count: number;
  readonly faces: number;
}

export interface MechanicResult {
  readonly result: number;
  readonly success: boolean;
  /** A second chance that is due: throw these too, and read all the faces again. */
  readonly more: Dice | null;
}

/** A way to settle a test. In all of them a higher skill is better, and a higher difficulty is harder. */
export interface Mechanic {
  readonly id: MechanicId;
  readonly skills: Range;
  readonly difficulties: Range;
  /** A good spacing for the rows and columns of a table. Every whole number in range is valid. */
  readonly step: number;
  /** Someone competent at an everyday task. */
  readonly usual: { readonly skill: number; readonly difficulty: number };
  chance(skill: number, difficulty: number): number;
  succeeds(skill: number, difficulty: number, result: number): boolean;
  /** Every possible result of the first throw, lowest first. */
  distribution(skill: number): { result: number; chance: number }[];
  opposed(skill: number, otherSkill: number): OpposedOdds;
  dice(skill: number): Dice[];
  /** Takes the faces in the order of `dice`. */
  read(skill: number, difficulty: number, faces: readonly number[]): MechanicResult;
}

const listed = (chances: readonly number[], shift = 0) =>
  Array.from(chances, (chance, total) => ({ result: total + shift, chance })).filter(({ chance }) => chance > 0);

/** A pool of as many dice as the skill, under one of the two games' rules. */
function pooled(id: MechanicId, rules: Ruleset, keep: number | null, options: RuleOptions): Mechanic {
  const { faces } = rules;
  const kaboomFaces = rules.kaboomFaces(options);
  const succeeds = (dice: number, difficulty: number, total: number) =>
    total >= rules.target(difficulty) || rules.succeedsOutright(dice, difficulty, options);
  return {
    id,
    skills: { min: rules.pool.min, max: rules.levels.god.max },
    difficulties: keep === null ? rules.difficulties : { ...rules.difficulties, max: rules.beats(keep * faces) },
    step: 1,
    usual: { skill: Math.max(3, (keep ?? 0) + 1), difficulty: keep === null ? rules.usualDifficulty : 4 * keep - 1 },
    succeeds,
    chance: (dice, difficulty) => testOdds(rules, { dice, keep }, difficulty, options).chance,
    distribution: (dice) => listed(totalsOf(faces, dice, keep).exactly),
    opposed: (dice, others) => opposedOdds(rules, { dice, keep }, { dice: others, keep }, options),
    dice: (count) => [{ count, faces }, ...(kaboomFaces === null ? [] : [{ count: 1, faces: kaboomFaces }])],
    read(count, difficulty, thrown) {
      const result = score(thrown.toSpliced(count, 1), keep);
      const success = succeeds(count, difficulty, result);
      const unused =
        thrown.length === count + 1 && kaboomResultOf(thrown[count] ?? null, options.kaboomFaces) === "top";
      return { result, success, more: unused && !success ? { count, faces } : null };
    },
  };
}

/** Two throws of the same dice, compared by `lead`. */
function contest(chances: readonly number[], lead: (ours: number, theirs: number) => number): OpposedOdds {
  const weights = { win: 0, draw: 0, loss: 0 };
  for (const [ours, ourChance] of chances.entries()) {
    for (const [theirs, theirChance] of chances.entries()) {
      const ahead = lead(ours, theirs);
      weights[ahead > 0 ? "win" : ahead < 0 ? "loss" : "draw"] += ourChance * theirChance;
    }
  }
  return chancesOf(weights);
}

/**
 * One die, to come to the skill or less. Our conventions: the difficulty is taken off the skill; when opposed, the
 * higher roll that succeeds wins, and two failures are a draw.
 */
function rollUnder(id: MechanicId, faces: number): Mechanic {
  const die = sumOf(faces, 1);
  const merit = (roll: number, skill: number) => (roll <= skill ? roll : 0);
  const succeeds = (skill: number, difficulty: number, roll: number) => roll <= skill - difficulty;
  return {
    id,
    skills: { min: faces / 20, max: faces },
    difficulties: { min: 0, max: faces / 2 },
    step: faces / 20,
    usual: { skill: (faces * 3) / 5, difficulty: 0 },
    succeeds,
    chance: (skill, difficulty) => Math.max(0, skill - difficulty) / faces,
    distribution: () => listed(die),
    opposed: (skill, other) => contest(die, (ours, theirs) => merit(ours, skill) - merit(theirs, other)),
    dice: () => [{ count: 1, faces }],
    read: (skill, difficulty, thrown) => ({
      result: sum(thrown),
      success: succeeds(skill, difficulty, sum(thrown)),
      more: null,
    }),
  };
}

/**
 * The highest of three dice numbered 0 to 3 (a d4 less one), plus the skill, to be higher than the difficulty. Our
 * convention: when opposed, the higher result wins, and equal results are a draw.
 */
function highestOfThree(): Mechanic {
  const highest = totalsOf(4, 3, 1).exactly;
  const resultOf = (face: number, skill: number) => face - 1 + skill;
  return {
    id: "highestOfThree",
    skills: { min: 0, max: 6 },
    difficulties: { min: 1, max: 8 },
    step: 1,
    usual: { skill: 2, difficulty: 4 },
    succeeds: (_skill, difficulty, result) => result > difficulty,
    chance: (skill, difficulty) => chanceOf(over(highest, (face) => (resultOf(face, skill) > difficulty ? HIT : MISS))),
    distribution: (skill) => listed(highest, resultOf(0, skill)),
    opposed: (skill, other) => contest(highest, (ours, theirs) => resultOf(ours, skill) - resultOf(theirs, other)),
    dice: () => [{ count: 3, faces: 4 }],
    read(skill, difficulty, thrown) {
      const result = resultOf(score(thrown, 1), skill);
      return { result, success: result > difficulty, more: null };
    },
  };
}

const facesOf = (dice: readonly Dice[]): number[] =>
  dice.flatMap(({ count, faces }) => Array.from({ length: count }, () => faces));

/** The same mechanic, refusing numbers out of its range and faces that its dice could not have shown. */
function guarded(mechanic: Mechanic): Mechanic {
  const skill = (value: number) => wholeInput("skill", value, mechanic.skills);
  const difficulty = (value: number) => wholeInput("difficulty", value, mechanic.difficulties);
  return {
    ...mechanic,
    chance: (level, wanted) => mechanic.chance(skill(level), difficulty(wanted)),
    distribution: (level) => mechanic.distribution(skill(level)),
    opposed: (level, other) => mechanic.opposed(skill(level), skill(other)),
    dice: (level) => mechanic.dice(skill(level)),
    read(level, wanted, thrown) {
      const sizes = facesOf(mechanic.dice(skill(level)));
      const { more } = mechanic.read(level, difficulty(wanted), thrown.slice(0, sizes.length));
      if (more && thrown.length > sizes.length) sizes.push(...facesOf([more]));
      if (thrown.length !== sizes.length) refuse("faces", thrown);
      sizes.forEach((max, die) => wholeInput("faces", thrown[die], { min: 1, max }));
      return mechanic.read(level, wanted, thrown);
    },
  };
}

/** Every mechanic of the odds lab. The options apply to the two games only. */
export function mechanics(options: RuleOptions = DEFAULT_OPTIONS): Record<MechanicId, Mechanic> {
  // Our convention: as in Best Two, the die must be higher than the difficulty.
  const bestOne: Ruleset = { ...bestTwo, keep: () => 1 };
  return {
    kaboom: guarded(pooled("kaboom", kaboom, kaboom.keep(null), options)),
    bestTwo: guarded(pooled("bestTwo", bestTwo, bestTwo.keep(null), options)),
    bestThree: guarded(pooled("bestThree", bestTwo, bestTwo.keep("lesser"), options)),
    bestFour: guarded(pooled("bestFour", bestTwo, bestTwo.keep("greater"), options)),
    d20Under: guarded(rollUnder("d20Under", 20)),
    d100Under: guarded(rollUnder("d100Under", 100)),
    highestOfThree: guarded(highestOfThree()),
    highestDie: guarded(pooled("highestDie", bestOne, 1, { ...DEFAULT_OPTIONS, tieBreak: true })),
  };
}
