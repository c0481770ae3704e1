import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cache } from "../../src/odds/cache.ts";
import { percentParts } from "../../src/odds/percent.ts";
import { nearestDifficulty, testOdds } from "../../src/odds/test-odds.ts";
import { chanceToReach, reach, totalsOf } from "../../src/odds/totals.ts";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { OUTCOMES } from "../../src/rules/outcome.ts";
import { canBeat } from "../../src/rules/pool.ts";
import { bestTwoTest, kaboomTest, outcome, refusal, resultsOf, throwsOf } from "../rules/cards.ts";

function expectOutcomes(odds, states) {
  const wanted = Object.fromEntries(OUTCOMES.map((name) => [name, 0]));
  for (const state of states) {
    const [move] = legalMoves(state, 0, NO_MEANS);
    const ends = move ? resultsOf(state, 0, move, NO_MEANS) : [state];
    for (const end of ends) wanted[outcome(end)] += 1 / ends.length / states.length;
  }
  for (const name of OUTCOMES) {
    expect(odds.outcomes[name]).toBeCloseTo(wanted[name], 11);
    expect(odds.outcomes[name] === 0).toBe(wanted[name] === 0);
  }
  expect(odds.chance).toBeCloseTo(wanted.criticalSuccess + wanted.success + wanted.minimalSuccess, 11);
}

describe("the odds agree with every throw of a small pool, judged by the rules", () => {
  test("in Best Two", () => {
    const upTo = (max, min = 1) => fc.integer({ min, max });
    fc.assert(
      fc.property(upTo(4), upTo(4, 2), upTo(14), fc.boolean(), (dice, keep, difficulty, outright) => {
        const options = { ...DEFAULT_OPTIONS, outright };
        const states = throwsOf(dice, 6).map((faces) => bestTwoTest(faces, difficulty, { keep, options }));
        expectOutcomes(testOdds(bestTwo, { dice, keep }, difficulty, options), states);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [1, 1, 20],
    [1, 3, 100],
    [1, 4, 20],
    [2, 3, 20],
  ])("in Kaboom, %id10 against level %i with a d%i", (dice, level, kaboomFaces) => {
    const options = { ...DEFAULT_OPTIONS, kaboomFaces };
    const states = throwsOf(dice, 10).flatMap((faces) =>
      throwsOf(1, kaboomFaces).map(([omen]) => kaboomTest(faces, omen, level, { options })),
    );
    expectOutcomes(testOdds(kaboom, { dice, keep: null }, level, options), states);
  });
});

test("even the far tails of a hundred d10 match whole-number counts", () => {
  let counts = [1n];
  for (let die = 0; die < 100; die++) {
    const before = counts;
    counts = Array.from({ length: before.length + 10 }, (_, total) =>
      before.slice(Math.max(0, total - 10), total).reduce((a, b) => a + b, 0n),
    );
  }
  const totals = totalsOf(10, 100, null);
  let under = 0n;
  let worst = 0;
  counts.forEach((count, total) => {
    for (const [found, ways] of [
      [totals.exactly[total], count],
      [reach(totals, total).miss, under],
      [reach(totals, total).hit, 10n ** 100n - under],
      [chanceToReach(totals, total), 10n ** 100n - under],
    ]) {
      if (found !== 0 || ways !== 0n) worst = Math.max(worst, Math.abs((found * 1e100) / Number(ways) - 1));
    }
    under += count;
  });
  expect(worst).toBeLessThan(1e-12);
});

test.each([
  [kaboom, null],
  [bestTwo, 2],
  [bestTwo, 4],
])("only the certain is 1, and only the impossible 0 (%#)", (rules, keep) => {
  const wrong = [];
  for (let dice = 1; dice <= rules.pool.max; dice++) {
    for (let difficulty = 1; difficulty <= rules.difficulties.max; difficulty++) {
      const { chance } = testOdds(rules, { dice, keep }, difficulty, DEFAULT_OPTIONS);
      const certain = Math.min(dice, keep ?? dice) >= rules.target(difficulty);
      const possible = canBeat(rules, { dice, keep }, difficulty, DEFAULT_OPTIONS);
      if ((chance === 1) !== certain || chance > 0 !== possible || chance > 1) wrong.push({ dice, difficulty, chance });
    }
  }
  expect(wrong).toEqual([]);
});

describe("nearestDifficulty", () => {
  const difficultyFor = (rules, pool, wanted, options) =>
    nearestDifficulty(rules.difficulties, (difficulty) => testOdds(rules, pool, difficulty, options).chance, wanted);

  test("no other difficulty is nearer", () => {
    const pools = fc.oneof(
      fc.integer({ min: 1, max: 6 }).map((dice) => [bestTwo, { dice, keep: 3 }]),
      fc.integer({ min: 1, max: 12 }).map((dice) => [kaboom, { dice, keep: null }]),
    );
    fc.assert(
      fc.property(pools, fc.nat(100), ([rules, pool], percent) => {
        const chanceAt = (difficulty) => testOdds(rules, pool, difficulty, DEFAULT_OPTIONS).chance;
        const { difficulty, chance } = difficultyFor(rules, pool, percent / 100, DEFAULT_OPTIONS);
        const gaps = throwsOf(1, rules.difficulties.max).map(([other]) => Math.abs(chanceAt(other) - percent / 100));
        expect(chance).toBe(chanceAt(difficulty));
        expect(Math.abs(chance - percent / 100)).toBe(Math.min(...gaps));
      }),
    );
  });

  test("gives the hardest that is certain, and the easiest that is impossible", () => {
    const at = (wanted) => difficultyFor(bestTwo, { dice: 4, keep: 4 }, wanted, DEFAULT_OPTIONS);
    expect(at(1)).toEqual({ difficulty: 3, chance: 1 });
    expect(difficultyFor(bestTwo, { dice: 2, keep: 2 }, 0, DEFAULT_OPTIONS)).toEqual({ difficulty: 12, chance: 0 });
    expect(() => at(60)).toThrow(refusal("badOdds"));
  });
});

describe("percentParts", () => {
  test.each([
    [0, "0"],
    [1e-100, "<0.1"],
    [0.00099, "<0.1"],
    [0.001, "0.1"],
    [0.0046, "0.5"],
    [0.0099, "1"],
    [0.38125, "38"],
    [0.99, "99"],
    [0.996, "99.6"],
    [0.999, "99.9"],
    [0.99901, ">99.9"],
    [1 - 2 ** -53, ">99.9"],
    [1, "100"],
  ])("%d reads %s", (chance, text) => {
    const { bound, percent } = percentParts(chance);
    expect(bound + percent).toBe(text);
  });

  test.each([-0.1, 1.1, NaN, "0.5"])("refuses %o", (chance) => {
    expect(() => percentParts(chance)).toThrow(refusal("badOdds"));
  });
});

test("a cache forgets its oldest entry when full", () => {
  const remember = cache(2);
  const made = [];
  for (const key of ["a", "b", "a", "c", "b", "a"]) remember(key, () => [made.push(key)]);
  expect(made).toEqual(["a", "b", "c", "a"]);
});
