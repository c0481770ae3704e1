import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BEST_TWO_SKILLS, bestTwo } from "../../src/rules/best-two.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { ritualResult, spellCost } from "../../src/rules/magic.ts";
import { blankBuild, isLegalBuild, pointsLeft, randomBuild } from "../../src/rules/new-hero.ts";
import { skillKey } from "../../src/rules/skill-key.ts";
import { raiseCost, recovery, requireAdvances, requireWealth } from "../../src/rules/upkeep.ts";
import { refusal, seeded } from "./cards.ts";

describe("new heroes", () => {
  const choices = { livings: ["sailor"], abilities: ["grit", "luck"] };
  const mortal = (levels, rest = {}) => ({
    ...choices,
    levels: { ...blankBuild(bestTwo, BEST_TWO_SKILLS).levels, ...levels },
    ...rest,
  });

  test("Best Two starts every skill at 1 with 6 to add, and Kaboom has 20 to spread", () => {
    expect(pointsLeft(bestTwo, mortal({}))).toBe(6);
    expect(pointsLeft(kaboom, blankBuild(kaboom, ["swords"]))).toBe(20);
    expect(isLegalBuild(bestTwo, mortal({ combat: 4, lore: 4 }))).toBe(true);
    expect(isLegalBuild(kaboom, { ...choices, levels: { a: 4, b: 4, c: 4, d: 4, e: 4, f: 0 } })).toBe(true);
    expect(isLegalBuild(kaboom, { ...choices, levels: { a: 5, b: 4, c: 4, d: 4, e: 3 } })).toBe(false);
  });

  test.each([
    ["a point unspent", mortal({ combat: 4, lore: 3 })],
    ["a point too many", mortal({ combat: 4, lore: 4, social: 2 })],
    ["a skill above 4", mortal({ combat: 5, lore: 3 })],
    ["a skill below 1", mortal({ combat: 4, lore: 4, social: 2, roguery: 0 })],
    ["a skill missing", { ...choices, levels: { combat: 4, lore: 4 } }],
    ["no living", mortal({ combat: 4, lore: 4 }, { livings: [] })],
    ["one ability twice", mortal({ combat: 4, lore: 4 }, { abilities: ["grit", "grit"] })],
    ["a repeat among three abilities", mortal({ combat: 4, lore: 4 }, { abilities: ["grit", "grit", "luck"] })],
  ])("%s is not legal", (_, build) => {
    expect(isLegalBuild(bestTwo, build)).toBe(false);
  });

  test("a random hero is always legal", () => {
    fc.assert(
      fc.property(fc.constantFrom(kaboom, bestTwo), fc.integer({ min: 1, max: 1e9 }), (rules, seed) => {
        const skills = rules.fixedSkills.length > 0 ? rules.fixedSkills : "a b c d e f g h i j k l".split(" ");
        const catalogue = { skills, livings: ["sailor", "priest"], abilities: ["grit", "luck", "wits"] };
        expect(isLegalBuild(rules, randomBuild(rules, catalogue, seeded(seed)))).toBe(true);
      }),
    );
  });
});

describe("upkeep", () => {
  const recover = (value, rest = {}) =>
    recovery({ endurance: { value, max: 12 }, will: 2, recovered: false, ...rest }, { name: "Second wind", cost: 2 });

  test("recover gives 3, up to the maximum, once between rests and not at 0", () => {
    expect([1, 9, 11].map((value) => recover(value))).toEqual([3, 3, 1]);
    expect(() => recover(0)).toThrow(refusal("nothingToRecover"));
    expect(() => recover(12)).toThrow(refusal("nothingToRecover"));
    expect(() => recover(5, { recovered: true })).toThrow(refusal("alreadyRecovered"));
    expect(() => recover(5, { will: 1 })).toThrow(refusal("tooLittleWill"));
  });

  test("exactly enough wealth or advances will do", () => {
    expect(() => requireWealth(2, { name: "Horse", cost: 2 })).not.toThrow();
    expect(() => requireWealth(0, { name: "Rope", cost: 0 })).not.toThrow();
    expect(() => requireWealth(1, { name: "Horse", cost: 2 })).toThrow(refusal("tooLittleWealth"));
    expect(() => requireAdvances(3, 3)).not.toThrow();
    expect(() => requireAdvances(2, 3)).toThrow(refusal("tooFewAdvances"));
  });

  test("raising a skill costs its new level, and a Best Two mortal stops at 4", () => {
    expect([raiseCost(3, bestTwo.levels.mortal), raiseCost(5, bestTwo.levels.god)]).toEqual([4, 6]);
    expect(raiseCost(0, kaboom.levels.mortal)).toBe(1);
    expect(() => raiseCost(4, bestTwo.levels.mortal)).toThrow(refusal("skillAtLimit"));
    expect(() => raiseCost(30, kaboom.levels.mortal)).toThrow(refusal("skillAtLimit"));
  });
});

test("a failed spell costs its power, and a critical failure double on a worse table", () => {
  expect(["minimalSuccess", "failure", "criticalFailure"].map((outcome) => spellCost(outcome, 3))).toEqual([
    { endurance: 0, backlash: null },
    { endurance: 3, backlash: "backlash" },
    { endurance: 6, backlash: "catastrophe" },
  ]);
});

test("an attempt at a ritual completes a stage or costs 1 endurance", () => {
  expect(ritualResult("success")).toEqual({ stages: 1, endurance: 0 });
  expect(ritualResult("failure")).toEqual({ stages: 0, endurance: 1 });
});

test.each([
  ["  Épée & Dagger ", "epee-dagger"],
  [`Thief's "Luck"`, "thiefs-luck"],
  ["剣術", "剣術"],
  ["!?", ""],
])("the key of %j is %j", (name, key) => {
  expect([skillKey(name), skillKey(key)]).toEqual([key, key]);
});
