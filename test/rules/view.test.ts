import { expect, test } from "vitest";
import { release, rule, setDifficulty } from "../../src/rules/rulings.ts";
import { testView } from "../../src/rules/view.ts";
import { bestTwoTest, kaboomTest, play } from "./cards.ts";

const GM = { isGM: true, inAudience: true };
const PLAYER = { isGM: false, inAudience: true };
const OUTSIDER = { isGM: false, inAudience: false };

test("an open test shows its dice, kept and dropped, and any ruling", () => {
  expect(testView(rule(bestTwoTest([2, 5, 4], 9), "success"), PLAYER)).toMatchObject({
    difficulty: 9,
    sides: [
      {
        dice: [{ face: 2, kept: false }, { kept: true }, { kept: true }],
        total: 9,
        outcome: "success",
        overruled: "failure",
      },
    ],
  });
});

test("with no difficulty it says what the total would beat", () => {
  const beats = (state) => testView(state, PLAYER).sides[0].beats;
  expect(beats(bestTwoTest([4, 5], null))).toBe(8);
  expect([[5], [6, 5], [6, 6]].map((faces) => beats(kaboomTest(faces, 5, null)))).toEqual([0, 1, 2]);
  expect(beats(kaboomTest(Array(50).fill(10), 5, null))).toBe(50);
});

test("to someone left out, every test looks the same", () => {
  const busy = play(kaboomTest([4, 5], 20, 3), "secondChance");
  expect(testView(busy, OUTSIDER)).toEqual(testView(bestTwoTest([6], 1, { settled: true }), OUTSIDER));
});

test("a hidden difficulty makes no difference to what a player sees, even when it is changed", () => {
  const hidden = (first, second) => play(setDifficulty(bestTwoTest([2, 3], first), second, true), "raise");
  expect(testView(hidden(9, 10), PLAYER)).toEqual(testView(hidden(8, 20), PLAYER));
  expect(testView(hidden(9, 10), GM).difficulty).toBe(10);
});

test("under the Hidden Hand a player sees nothing until release, and then only the outcome", () => {
  const [weak, strong] = [[1], [6, 6, 6, 6]].map((faces) => bestTwoTest(faces, 7, { hiddenHand: true }));
  expect(testView(weak, PLAYER)).toEqual(testView(strong, PLAYER));
  expect(testView(release(strong), PLAYER).sides[0]).toMatchObject({ dice: [], total: null, outcome: "success" });
  expect(testView(strong, GM).sides[0].total).toBe(12);
});

test("a bent result looks the same as an honest one, before and after a move", () => {
  const bent = release(bestTwoTest([6, 6, 6], 5, { hiddenHand: true }), "failure");
  const honest = release(bestTwoTest([1], 9, { hiddenHand: true }));
  expect(testView(bent, PLAYER)).toEqual(testView(honest, PLAYER));
  const rerolled = (state, faces) => testView(release(play(state, "rerollAll", { faces })), PLAYER);
  expect(rerolled(bent, [5, 5, 5])).toEqual(rerolled(honest, [2]));
});
