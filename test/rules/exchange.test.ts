import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestTwo } from "../../src/rules/best-two.ts";
import { resolveExchange, resolveFlight } from "../../src/rules/exchange.ts";
import { finalBlow } from "../../src/rules/final-blow.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { gangingUp, hasPaidDrain } from "../../src/rules/rounds.ts";
import { mean, refusal, seeded } from "./cards.ts";
import { exchange, fight } from "./fights.ts";

const who = (outcome, total, rest = {}) => ({
  outcome,
  total,
  endurance: 12,
  shield: false,
  hero: false,
  drained: false,
  ...rest,
});
const winner = (rest = {}) => who("success", 9, rest);
const loser = (rest = {}) => who("failure", 7, rest);
const level = (rest = {}) => who("draw", 7, rest);
const tolls = (rules, a, b, options = {}) => resolveExchange(rules, { ...DEFAULT_OPTIONS, ...options }, a, b);
const losses = (...given) =>
  tolls(...given)
    .map(({ lost }) => lost)
    .join(" and ");

describe("an exchange", () => {
  test.each([
    ["a win", bestTwo, winner(), loser(), "1 and 3"],
    ["a draw", bestTwo, level(), level(), "1 and 1"],
    ["a shield, losing by 1", bestTwo, winner(), loser({ total: 8, shield: true }), "1 and 2"],
    ["a shield, losing by 2", bestTwo, winner(), loser({ shield: true }), "1 and 3"],
    ["the winner's shield", bestTwo, winner({ shield: true }), loser({ total: 8 }), "1 and 3"],
    ["double the total in Best Two", bestTwo, winner(), loser({ total: 2 }), "1 and 3"],
    ["double the total in Kaboom", kaboom, winner({ total: 14 }), loser(), "0 and 3"],
    ["just under double", kaboom, winner({ total: 13 }), loser(), "1 and 3"],
    ["a critical success", kaboom, who("criticalSuccess", 9), loser(), "1 and 4"],
    ["both criticals", kaboom, who("criticalSuccess", 9), who("criticalFailure", 7), "1 and 5"],
    ["a minimal success", kaboom, who("minimalSuccess", 9), loser(), "1 and 2"],
    ["drain already paid", bestTwo, winner({ drained: true }), loser({ drained: true }), "0 and 2"],
  ])("%s", (_, rules, a, b, wanted) => {
    expect(losses(rules, a, b)).toBe(wanted);
  });

  test("follows the world's numbers, but the drain is never less than 1", () => {
    expect(losses(bestTwo, winner(), loser(), { drain: 2, loss: 5 })).toBe("2 and 7");
    const spared = loser({ total: 8, shield: true });
    expect(losses(kaboom, who("minimalSuccess", 9), spared, { drain: 0, loss: 0 })).toBe("1 and 1");
  });

  test("puts a fighter out at exactly 0, open to a final blow only if they lost it", () => {
    expect(tolls(bestTwo, winner(), loser({ endurance: 4 }))[1]).toMatchObject({ out: false, beaten: false });
    expect(tolls(bestTwo, winner(), loser({ endurance: 3 }))[1]).toMatchObject({ out: true, beaten: true });
    expect(tolls(bestTwo, winner({ endurance: 1 }), loser())[0]).toMatchObject({ out: true, beaten: false });
  });

  test("if both would fall, the winner stays up with 1", () => {
    expect(tolls(bestTwo, winner({ endurance: 2 }), loser({ endurance: 2, hero: true }), { drain: 2 })).toMatchObject([
      { lost: 1, out: false },
      { lost: 2, out: true, beaten: true },
    ]);
  });

  test.each([
    [true, false, [false, true]],
    [false, true, [true, false]],
    [true, true, [true, true]],
    [false, false, [true, true]],
  ])("on a last draw, with heroes %s and %s, those out are %j", (a, b, wanted) => {
    const result = tolls(bestTwo, level({ endurance: 1, hero: a }), level({ endurance: 1, hero: b }));
    expect(result).toMatchObject(wanted.map((out) => ({ out, beaten: false })));
  });
});

test("only a win gets away; anything less costs a lost exchange, with no final blow", () => {
  const flee = (runner, chaser) => resolveFlight(bestTwo, DEFAULT_OPTIONS, runner, chaser);
  expect(flee(winner(), loser())).toMatchObject([{ lost: 0 }, { lost: 0 }]);
  expect(flee(level(), level())).toMatchObject([{ lost: 3 }, { lost: 0 }]);
  expect(flee(loser({ endurance: 3 }), winner())[0]).toMatchObject({ out: true, beaten: false });
});

test.each([
  [8, "unarmed", "none", "exhausted"],
  [9, "unarmed", "none", "wounded"],
  [12, "unarmed", "none", "wounded"],
  [12, "light", "none", "dead"],
  [7, "ordinary", "armour", "exhausted"],
  [8, "ordinary", "armour", "wounded"],
  [11, "ordinary", "armour", "dead"],
  [7, "heavy", "plate", "exhausted"],
  [8, "heavy", "plate", "wounded"],
  [10, "monstrous", "plate", "wounded"],
  [11, "monstrous", "plate", "dead"],
])("a final blow of %i, %s against %s, leaves them %s", (thrown, weapon, protection, fate) => {
  expect(finalBlow([6, thrown - 6], weapon, protection).fate).toBe(fate);
});

test("in a round each pair meets once, each fighter is drained once, and later attackers get a die", () => {
  const round = [{ fighters: ["hero", "wolf"], drained: ["wolf"] }];
  expect(gangingUp([], "wolf", "hero")).toEqual([0, 0]);
  expect(gangingUp(round, "bear", "hero")).toEqual([1, 0]);
  expect(gangingUp(round, "hero", "bear")).toEqual([0, 1]);
  expect(() => gangingUp(round, "wolf", "hero")).toThrow(refusal("alreadyFought"));
  expect([hasPaidDrain(round, "wolf"), hasPaidDrain(round, "hero")]).toEqual([true, false]);
});

test("Best Two fights with Combat, and Kaboom with the weapon's skill or Brawling", () => {
  const skills = [bestTwo.fightingSkill("swords"), kaboom.fightingSkill("swords"), kaboom.fightingSkill(null)];
  expect(skills).toEqual(["combat", "swords", "brawling"]);
});

test("every fight ends, whatever the world's numbers, with at most one standing", () => {
  const anyFighter = fc.record({
    dice: fc.integer({ min: 1, max: 6 }),
    endurance: fc.integer({ min: 1, max: 24 }),
    shield: fc.boolean(),
    hero: fc.boolean(),
  });
  const anyOptions = fc.record({ drain: fc.nat(3), loss: fc.nat(3), tieBreak: fc.boolean() });
  const seeds = fc.integer({ min: 1, max: 1e9 });
  fc.assert(
    fc.property(
      fc.constantFrom(kaboom, bestTwo),
      anyOptions,
      anyFighter,
      anyFighter,
      seeds,
      (rules, changes, a, b, seed) => {
        const keep = rules.keep(null);
        const result = fight(rules, { ...DEFAULT_OPTIONS, ...changes }, { ...a, keep }, { ...b, keep }, seeded(seed));
        expect(result.exchanges).toBeLessThan(a.endurance + b.endurance);
        expect(Math.min(...result.endurance)).toBe(0);
      },
    ),
  );
});

test("a Kaboom skill of 9 nearly always beats four novices at once", () => {
  const random = seeded(9);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const fighter = (id, dice, endurance) => ({ id, dice, keep: null, endurance, shield: false, hero: false });
  const wins = Array.from({ length: 300 }, () => {
    const master = fighter("master", 9, 12);
    let novices = ["a", "b", "c", "d"].map((id) => fighter(id, between(1, 2), between(3, 6)));
    while (master.endurance > 0 && novices.length > 0) {
      const round = [];
      for (const novice of novices) {
        if (master.endurance === 0) break;
        const fighters = [novice.id, master.id];
        const terms = { extra: gangingUp(round, ...fighters), drained: fighters.map((id) => hasPaidDrain(round, id)) };
        const paid = exchange(kaboom, DEFAULT_OPTIONS, [novice, master], random, terms);
        round.push({ fighters, drained: fighters.filter((_, at) => paid[at].paidDrain) });
      }
      novices = novices.filter(({ endurance }) => endurance > 0);
    }
    return Number(master.endurance > 0);
  });
  expect(mean(wins)).toBeGreaterThan(0.99);
});
