import { expect, test } from "vitest";
import { activityOf, bearingOn, conditionDice } from "../../src/rules/conditions.ts";

const SKILLS = ["combat", "archery", "athletics", "noticing", "stealth", "lore"];

test.each([
  [["frightened"], [-1, -1, -1, -1, -1, -1]],
  [["inspired"], [1, 1, 1, 1, 1, 1]],
  [["prone"], [-1, -1, 0, 0, 0, 0]],
  [["hidden"], [1, 1, 0, 0, 1, 0]],
  [["blind"], [-2, -2, 0, -2, 0, 0]],
  [["restrained"], [-2, -2, -2, 0, 0, 0]],
  [
    ["poisoned", "wounded"],
    [-2, -2, -2, -1, -1, -1],
  ],
])("%j changes these pools", (conditions, dice) => {
  expect(SKILLS.map((skill) => conditionDice(bearingOn(activityOf(skill), conditions)))).toEqual(dice);
});
