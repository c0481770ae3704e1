import fc from "fast-check";
import { expect, test } from "vitest";
import { helpOdds } from "../../src/odds/help.ts";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { help, helpersOf, helpMatters, helpObstacle } from "../../src/rules/help.ts";
import { land } from "../../src/rules/moves.ts";
import { isSuccess, standingOf } from "../../src/rules/outcome.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { rule } from "../../src/rules/rulings.ts";
import { willSpent } from "../../src/rules/test-state.ts";
import { takeBack, undoable } from "../../src/rules/undo.ts";
import {
  anyBestTwoCard,
  anyKaboomCard,
  bestTwoDuel,
  bestTwoTest,
  kaboomTest,
  lying,
  mean,
  means,
  outcome,
  play,
  refusal,
  throwsOf,
} from "./cards.ts";

const bo = (parts = {}) => ({ actor: "Actor.bo", name: "Bo", living: "", will: 1, level: 2, dead: false, ...parts });
const helped = (state, face, side = 0) => land(help(state, side, bo()), [face]);

test("a helper's die joins the pool, at their cost and not the side's", () => {
  const state = helped(bestTwoTest([2, 5], 8), 4);
  expect([lying(state), outcome(state), willSpent(state, 0)]).toEqual([[2, 5, 4], "success", 0]);
  expect(helpersOf(state)).toEqual([{ actor: "Actor.bo", name: "Bo", living: "" }]);
  expect(lying(play(state, "rerollAll", { faces: [1, 1, 1] }))).toEqual([1, 1, 1]);
});

test.each([
  [bestTwoTest([1], 8), { level: 1 }, "unfitToHelp"],
  [bestTwoTest([1], 8), { level: 1, living: "Sailor" }, null],
  [kaboomTest([1], 9, 2), { level: 1 }, null],
  [kaboomTest([1], 9, 2), { level: 0 }, "unfitToHelp"],
  [bestTwoTest([1], 8), { will: 0 }, "tooLittleWill"],
  [bestTwoTest([1], 8), { dead: true }, "cannotHelp"],
  [bestTwoTest([1, 1, 1, 1, 1, 1], 8), {}, "poolFull"],
  [helped(bestTwoTest([1], 8), 1), { actor: "Actor.cy" }, "alreadyHelped"],
  [helped(bestTwoDuel([1], [3]), 1, 1), {}, "cannotHelp"],
  ...["spell", "ritual", "treatment", "exchange", "shot"].map((kind) => [
    bestTwoTest([1], 8, { stake: { kind } }),
    {},
    "noHelpHere",
  ]),
])("who may help, case %#", (state, parts, code) => {
  expect(helpObstacle(state, 0, bo(parts))).toBe(code);
});

test("help cannot be undone by a player, and once the GM takes it back it can be given again", () => {
  const state = helped(play(bestTwoTest([2, 5], 9), "raise"), 1);
  expect(undoable(state, 0)).toBeNull();
  const back = takeBack(state, 1, "gm");
  expect([lying(back), helpersOf(back), helpObstacle(back, 0, bo())]).toEqual([[3, 5], [], null]);
  expect(helpersOf(takeBack(state, 0, "gm"))).toEqual([]);
  expect(() => help(help(back, 0, bo()), 0, bo())).toThrow(refusal("movePending"));
});

test("what is hidden makes no difference to the offer", () => {
  const hopeless = (rest) => bestTwoTest([1, 1, 1, 1, 1, 1], 20, rest);
  expect(helpMatters(hopeless(), 0, NO_MEANS)).toBe(false);
  expect(helpMatters(hopeless({ hideDifficulty: true }), 0, NO_MEANS)).toBe(true);
  const bent = { ...rule(hopeless({ hiddenHand: true }), "failure"), released: true };
  expect(helpMatters(bent, 0, NO_MEANS)).toBe(true);
  expect(lying(help(bent, 0, bo()))).toHaveLength(6);
});

test("help matters where it needs the side's own ability too, but the untrained have none", () => {
  const state = bestTwoTest([1, 3], 9);
  expect(helpMatters(state, 0, NO_MEANS)).toBe(false);
  expect(helpMatters(state, 0, means(1, "raise"))).toBe(true);
  const untrained = (face) => ({
    ...kaboomTest([face], 9, 2),
    sides: [{ ...kaboomTest([face], 9, 2).sides[0], untrained: true }],
  });
  expect(helpMatters(untrained(1), 0, means(1, "raise"))).toBe(false);
  expect(helpOdds(untrained(5), 0).alone).toBeCloseTo(0.4, 12);
});

test("its chance, and whether it matters, agree with throwing every face", () => {
  const answers = new Set();
  fc.assert(
    fc.property(fc.oneof(anyBestTwoCard(5), anyKaboomCard(3)), (state) => {
      const after = throwsOf(1, RULESETS[state.ruleset].faces).map(([face]) => outcome(helped(state, face)));
      expect(helpOdds(state, 0).alone).toBeCloseTo(mean(after.map((one) => Number(isSuccess(one)))), 12);
      // With a second chance still to come, the question is left open.
      if (state.sides[0].kaboom === 20) return;
      const matters = after.some((one) => standingOf(one) > standingOf(outcome(state)));
      expect(helpMatters(state, 0, NO_MEANS)).toBe(matters);
      answers.add(matters);
    }),
    { numRuns: 300 },
  );
  expect(answers.size).toBe(2);
});
