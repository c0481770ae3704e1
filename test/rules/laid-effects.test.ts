import { expect, it } from "vitest";
import { blowOdds } from "../../src/odds/blow.ts";
import { afterTest, countedFrom, endsAtRest, laidIn, roundsLeft } from "../../src/rules/laid-effects.ts";

const inRound = (round) => ({ combat: "c", round });
const leftIn = (laid, rounds) => rounds.map((round) => roundsLeft(laid, () => round));

it("an effect covers the rounds after the one in which it was laid, and ends with the combat", () => {
  expect(leftIn(laidIn("glaze", "rounds", 2, inRound(3)), [3, 4, 5, 6, null])).toEqual([2, 2, 1, 0, 0]);
});

it("an effect from before a fight loses a round to each test, and the rest from the fight's first round", () => {
  const laid = afterTest(laidIn("glaze", "rounds", 3, null));
  const counted = countedFrom(laid, inRound(1));
  expect(leftIn(counted, [1, 2, 3])).toEqual([2, 1, 0]);
  expect([countedFrom(counted, inRound(2)), afterTest(counted)]).toEqual([counted, counted]);
  expect(afterTest(afterTest(laid))).toBeNull();
});

it("neither tests nor rounds wear down a longer effect, and a rest ends all but one that must be lifted", () => {
  const all = ["rounds", "rest", "lifted"].map((duration) => laidIn("glaze", duration, 1, null));
  for (const laid of all.slice(1)) expect(afterTest(countedFrom(laid, inRound(9)))).toEqual(laid);
  expect(all.map(endsAtRest)).toEqual([true, true, false]);
});

it("a final blow's odds are those of 2d6", () => {
  expect(blowOdds("heavy", "none")).toEqual({ exhausted: 10 / 36, wounded: 20 / 36, dead: 6 / 36 });
  expect(blowOdds("light", "plate")).toEqual({ exhausted: 30 / 36, wounded: 6 / 36, dead: 0 });
});
