import { describe, expect, test } from "vitest";
import { bestTwo } from "../../src/rules/best-two.ts";
import { judge } from "../../src/rules/judge.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { canBeat, poolSize, requireBonus, requireDifficulty } from "../../src/rules/pool.ts";
import { keptDice } from "../../src/rules/score.ts";
import { bestTwoDuel, bestTwoTest, d10s, kaboomDuel, kaboomTest, outcome, outcomes, refusal } from "./cards.ts";

describe("Kaboom", () => {
  test.each([
    [[6, 6], 1, "minimalSuccess"],
    [[6, 6], 2, "success"],
    [[6, 6], 19, "success"],
    [[6, 6], 20, "criticalSuccess"],
    [[6, 5], 1, "criticalFailure"],
    [[6, 5], 19, "failure"],
    [[6, 5], 20, "failure"],
  ])("%j with a Kaboom %i against level 2 is %s", (faces, omen, wanted) => {
    expect(outcome(kaboomTest(faces, omen, 2))).toBe(wanted);
  });

  test("on a d100, 1 and 100 are the faces that count", () => {
    const read = (omen) => outcome(kaboomTest([6], omen, 1, { options: { kaboomFaces: 100 } }));
    expect([1, 20, 100].map(read)).toEqual(["minimalSuccess", "success", "criticalSuccess"]);
  });

  test("the winner reads the Kaboom die as a success, the loser as a failure, and a draw has no criticals", () => {
    expect(outcomes(kaboomDuel(d10s([5], 20), d10s([4], 1)))).toEqual(["criticalSuccess", "criticalFailure"]);
    expect(outcomes(kaboomDuel(d10s([4], 20), d10s([5], 1)))).toEqual(["failure", "minimalSuccess"]);
    expect(outcomes(kaboomDuel(d10s([5], 20), d10s([2, 3], 1)))).toEqual(["draw", "draw"]);
  });
});

describe("Best Two", () => {
  test.each([
    [[4], 2, 4],
    [[2, 5, 1, 4], 2, 9],
    [[2, 5, 1, 4], 3, 11],
    [[2, 5, 1, 4, 6, 1], 4, 17],
    [[2, 5], 4, 7],
  ])("%j keeping %i is %i, which fails against itself and beats one less", (faces, keep, total) => {
    expect(judge(bestTwoTest(faces, total, { keep }))[0]).toMatchObject({ total, outcome: "failure" });
    expect(outcome(bestTwoTest(faces, total - 1, { keep }))).toBe("success");
  });

  test("mortals keep two dice, lesser gods three and greater gods four", () => {
    expect([null, "lesser", "greater"].map((rank) => bestTwo.keep(rank))).toEqual([2, 3, 4]);
    expect(keptDice([3, 6, 3, 1], 2)).toEqual([true, true, false, false]);
  });

  test("as many dice as the difficulty succeed outright, only by option", () => {
    const options = { outright: true };
    expect(outcome(bestTwoTest([1, 1, 1], 3))).toBe("failure");
    expect(outcome(bestTwoTest([1, 1, 1], 3, { options }))).toBe("success");
    expect(outcome(bestTwoTest([1, 1, 1], 4, { options }))).toBe("failure");
    expect(outcome(kaboomTest([1, 1, 1], 5, 3, { options }))).toBe("failure");
  });

  test.each([
    [[6, 2], [4, 4], "success"],
    [[4, 4, 1], [4, 2, 4], "failure"],
    [[4, 4, 1], [4, 4], "success"],
    [[4, 3], [3, 4], "draw"],
  ])("%j against %j is a draw, and with ties broken %s", (ours, theirs, wanted) => {
    expect(outcomes(bestTwoDuel(ours, theirs))).toEqual(["draw", "draw"]);
    expect(outcome(bestTwoDuel(ours, theirs, { options: { tieBreak: true } }))).toBe(wanted);
  });
});

test("with no difficulty there is a total and no outcome", () => {
  expect(judge(kaboomTest([3, 4], 20, null))[0]).toMatchObject({ total: 7, outcome: null });
});

describe("pools", () => {
  test.each([
    [bestTwo, { level: 3, living: true, bonus: 2, conditions: ["wounded"] }, 5],
    [bestTwo, { level: 4, living: true, bonus: 2 }, 6],
    [bestTwo, { level: 1, bonus: -3, conditions: ["wounded"] }, 1],
    [kaboom, { level: 30, bonus: 21 }, 50],
    [kaboom, { level: 1, conditions: ["wounded"] }, 1],
    [kaboom, { level: 0, bonus: 2 }, 2],
    [kaboom, { level: 0, living: true }, 1],
    [kaboom, { level: 0, conditions: ["wounded"], forced: true }, 1],
  ])("%#: the parts add up within the range", (rules, parts, dice) => {
    expect(poolSize(rules, parts)).toBe(dice);
  });

  test.each([{ level: 0 }, { level: 0, bonus: 1, conditions: ["wounded"] }])("%j needs training", (parts) => {
    expect(() => poolSize(kaboom, parts)).toThrow(refusal("noDice"));
  });

  test("difficulties and bonuses are whole numbers in range", () => {
    expect([1, 23, null, undefined].map((value) => requireDifficulty(bestTwo, value))).toEqual([1, 23, null, null]);
    expect(requireDifficulty(kaboom, 50)).toBe(50);
    for (const value of [0, 24, 7.5, "7", NaN]) {
      expect(() => requireDifficulty(bestTwo, value)).toThrow(refusal("badDifficulty"));
    }
    expect(() => requireDifficulty(kaboom, 51)).toThrow(refusal("badDifficulty"));
    expect([undefined, -50].map(requireBonus)).toEqual([0, -50]);
    expect(() => requireBonus(51)).toThrow(refusal("badBonus"));
  });

  test.each([
    [bestTwo, 6, 2, 11],
    [bestTwo, 1, 2, 5],
    [bestTwo, 6, 3, 17],
    [kaboom, 3, null, 10],
  ])("%#: the highest difficulty that can be beaten", (rules, dice, keep, highest) => {
    const can = (difficulty) => canBeat(rules, { dice, keep }, difficulty, DEFAULT_OPTIONS);
    expect([can(highest), can(highest + 1)]).toEqual([true, false]);
  });
});

test("the Hidden Hand's words", () => {
  const words = (rules, levels) => levels.map((level) => rules.word(level)).join(" ");
  expect(words(kaboom, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 30])).toBe(
    "abysmal poor poor average average good good expert expert master master",
  );
  expect(words(bestTwo, [1, 2, 3, 4, 5, 6])).toBe("poor average average expert master master");
});
