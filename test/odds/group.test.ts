import { expect, test } from "vitest";
import { groupChance } from "../../src/odds/group.ts";
import { testOdds } from "../../src/odds/test-odds.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { GROUP_RULES, groupOutcome, passesNeeded, requireGroupRule } from "../../src/rules/group.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { bestTwoTest, mean, outcome, refusal, throwsOf } from "../rules/cards.ts";

test("half is rounded up", () => {
  expect([1, 2, 3, 4, 5].map((size) => passesNeeded("half", size))).toEqual([1, 1, 2, 2, 3]);
});

test("any kind of success counts, and there is no verdict on nobody or on a hidden result", () => {
  const outcomes = ["minimalSuccess", "criticalFailure", "failure", "criticalSuccess"];
  expect(GROUP_RULES.map((rule) => groupOutcome(rule, outcomes))).toEqual(["success", "success", "failure"]);
  expect([groupOutcome("all", []), groupOutcome("any", ["success", null])]).toEqual([null, null]);
  expect(() => requireGroupRule("most")).toThrow(refusal("badGroup"));
});

test.each([
  [[1, 2, 2], 4],
  [[1, 1, 1, 2], 3],
  [[2, 3], 8],
  [[1, 2], 6],
])("the chance for pools of %j against %i agrees with judging every throw of them all", (pools, difficulty) => {
  const everyThrow = pools
    .map((dice) => throwsOf(dice, 6).map((faces) => outcome(bestTwoTest(faces, difficulty))))
    .reduce((groups, own) => groups.flatMap((group) => own.map((one) => [...group, one])), [[]]);
  const chances = pools.map((dice) => testOdds(bestTwo, { dice, keep: 2 }, difficulty, DEFAULT_OPTIONS).chance);
  for (const rule of GROUP_RULES) {
    const counted = mean(everyThrow.map((outcomes) => Number(groupOutcome(rule, outcomes) === "success")));
    expect(groupChance(rule, chances)).toBeCloseTo(counted, 12);
  }
});

test("only the certain is 1, and only the impossible is 0", () => {
  expect([groupChance("any", [0.3, 1]), groupChance("all", [0.3, 0]), groupChance("all", [])]).toEqual([1, 0, 0]);
  expect(groupChance("any", Array(20).fill(0.99))).toBeLessThan(1);
});
