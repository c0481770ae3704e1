import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { endingsOf } from "../../src/odds/endings.ts";
import { fightChances } from "../../src/odds/fight.ts";
import { opposedOdds } from "../../src/odds/opposed.ts";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { resolveExchange } from "../../src/rules/exchange.ts";
import { judge } from "../../src/rules/judge.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { card, d10s, mean, resultsOf, seeded, side, throwsOf } from "../rules/cards.ts";
import { fight } from "../rules/fights.ts";

const d10 = (dice) => ({ dice, keep: null });
const fighter = (dice, keep, endurance, rest = {}) => ({ dice, keep, endurance, shield: false, hero: false, ...rest });

/** Everything about an ending that a fight cares for. */
function nameOf(rules, options, a, b) {
  const shielded = (result) => ({ ...result, endurance: 99, shield: true, hero: false, drained: false });
  const tolls = resolveExchange(rules, options, shielded(a), shielded(b));
  return [a.outcome, b.outcome, ...tolls.map(({ lost }) => lost)].join();
}

/** Compares the endings with those of equally likely states, offering second chances to the sides in `order`. */
function expectEndings(rules, pools, states, order) {
  const { options } = states[0];
  const wanted = {};
  const found = {};
  const add = (tally, name, chance) => (tally[name] = (tally[name] ?? 0) + chance);
  function follow(state, chance) {
    const at = order.find((one) => legalMoves(state, one, NO_MEANS).length > 0);
    if (at === undefined) return add(wanted, nameOf(rules, options, ...judge(state)), chance);
    const results = resultsOf(state, at, { move: "secondChance" }, NO_MEANS);
    for (const next of results) follow(next, chance / results.length);
  }
  for (const state of states) follow(state, 1 / states.length);
  for (const { a, b, chance } of endingsOf(rules, ...pools, options)) add(found, nameOf(rules, options, a, b), chance);
  expect(Object.keys(found).sort()).toEqual(Object.keys(wanted).sort());
  for (const name in wanted) expect(found[name]).toBeCloseTo(wanted[name], 11);

  const share = (pattern) =>
    Object.entries(wanted).reduce((all, [name, chance]) => all + pattern.test(name) * chance, 0);
  const near = (pattern) => expect.closeTo(share(pattern), 11);
  const odds = { win: near(/^\w*success/i), draw: near(/^draw/), loss: near(/^\w*failure/i) };
  expect(opposedOdds(rules, ...pools, options)).toEqual(odds);
}

describe("opposed odds agree with every throw of small pools, judged by the rules", () => {
  test.each([
    [1, 2, 3, 2, true],
    [2, 2, 2, 2, false],
    [2, 2, 2, 2, true],
    [3, 2, 2, 2, true],
    [1, 2, 4, 3, false],
  ])("%id6 keeping %i against %id6 keeping %i, tie-break %s", (dice, keep, others, otherKeep, tieBreak) => {
    const states = throwsOf(dice, 6).flatMap((ours) =>
      throwsOf(others, 6).map((theirs) =>
        card("bestTwo", null, [side(ours, { keep }), side(theirs, { keep: otherKeep })], { options: { tieBreak } }),
      ),
    );
    expectEndings(bestTwo, [fighter(dice, keep, 1), fighter(others, otherKeep, 1)], states, []);
  });

  // A Kaboom die of three faces makes two top faces common.
  test.each([[[0, 1]], [[1, 0]]])("in Kaboom, with second chances offered in the order %j", (order) => {
    const sides = throwsOf(1, 10).flatMap((faces) => [1, 2, 3].map((omen) => d10s(faces, omen)));
    const options = { kaboomFaces: 3 };
    const states = sides.flatMap((ours) => sides.map((theirs) => card("kaboom", null, [ours, theirs], { options })));
    expectEndings(kaboom, [d10(1), d10(1)], states, order);
  });
});

test("only a win that nothing can stop is certain", () => {
  expect(opposedOdds(kaboom, d10(21), d10(1), DEFAULT_OPTIONS)).toEqual({ win: 1, draw: 0, loss: 0 });
  const { win, draw, loss } = opposedOdds(kaboom, d10(50), d10(3), DEFAULT_OPTIONS);
  expect([win < 1, draw > 0, loss > 0]).toEqual([true, true, true]);
});

describe("fightChances", () => {
  test.each([
    ["Best Two", bestTwo, fighter(3, 2, 6, { hero: true }), fighter(2, 2, 7, { shield: true }), {}],
    ["ties broken", bestTwo, fighter(4, 2, 5), fighter(3, 3, 3), { tieBreak: true, drain: 2, loss: 1 }],
    ["Kaboom", kaboom, fighter(2, null, 5, { shield: true }), fighter(2, null, 5), {}],
    ["many top faces", kaboom, fighter(3, null, 4), fighter(2, null, 7), { kaboomFaces: 3 }],
  ])("agrees with seeded fights through the rules: %s", (_, rules, a, b, changes) => {
    const options = { ...DEFAULT_OPTIONS, ...changes };
    const random = seeded(2024);
    const fights = Array.from({ length: 2500 }, () => fight(rules, options, a, b, random));
    const odds = fightChances(rules, a, b, options);
    const seen = {
      chance: fights.map(({ endurance }) => Number(endurance[0] > 0)),
      against: fights.map(({ endurance }) => Number(endurance[1] > 0)),
      neither: fights.map(({ endurance }) => Number(endurance[0] + endurance[1] === 0)),
      exchanges: fights.map(({ exchanges }) => exchanges),
    };
    for (const [key, values] of Object.entries(seen)) {
      const standardError = Math.sqrt(mean(values.map((value) => (value - odds[key]) ** 2)) / values.length);
      expect(Math.abs(mean(values) - odds[key]), key).toBeLessThanOrEqual(3.5 * standardError + 1e-3);
    }
  });

  test("reads the same from either side, and its ends add up to 1", () => {
    const anyFighter = fc.record({
      dice: fc.integer({ min: 1, max: 6 }),
      endurance: fc.integer({ min: 1, max: 20 }),
      shield: fc.boolean(),
      hero: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.constantFrom(kaboom, bestTwo), anyFighter, anyFighter, (rules, ...pair) => {
        const [a, b] = pair.map((one) => ({ ...one, keep: rules.keep(null) }));
        const odds = fightChances(rules, a, b, DEFAULT_OPTIONS);
        expect(fightChances(rules, b, a, DEFAULT_OPTIONS).against).toBeCloseTo(odds.chance, 12);
        expect(odds.chance + odds.against + odds.neither).toBeCloseTo(1, 12);
      }),
      { numRuns: 40 },
    );
  });

  test("tells a hopeless fight from one too unlikely for a double", () => {
    const hopeless = fightChances(bestTwo, fighter(6, 2, 1), fighter(1, 2, 4), DEFAULT_OPTIONS);
    expect(hopeless).toEqual({ chance: 0, against: 1, neither: 0, exchanges: 1 });
    const { chance, against } = fightChances(kaboom, fighter(3, null, 60), fighter(50, null, 60), DEFAULT_OPTIONS);
    expect([chance > 0, against < 1]).toEqual([true, true]);
  });
});
