import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { canImprove } from "../../src/rules/can-improve.ts";
import { fold } from "../../src/rules/fold.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { abilitiesInReach, hasSecondChance, land, makeMove } from "../../src/rules/moves.ts";
import { standingOf } from "../../src/rules/outcome.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import {
  ability,
  anyBestTwoCard,
  anyKaboomCard,
  anyKaboomMeans,
  anyMeans,
  bestTwoDuel,
  bestTwoTest,
  everyMove,
  kaboomTest,
  left,
  means,
  outcome,
  play,
  positionKey,
  throwsOf,
} from "./cards.ts";

afterEach(() => vi.restoreAllMocks());

const says = (state, using) => canImprove(state, fold(state), 0, using);

/** Tries every real move on every die. One die lands on every face; several land on their extremes. */
function bruteForce(start, using) {
  const now = standingOf(outcome(start));
  const { faces } = RULESETS[start.ruleset];
  const seen = new Set();
  function improves(state) {
    const key = positionKey(state);
    if (seen.has(key)) return false;
    seen.add(key);
    if (standingOf(outcome(state)) > now) return true;
    return everyMove(state, 0, left(state, 0, using)).some((move) => {
      const made = makeMove(state, 0, move, left(state, 0, using));
      const { throws } = made.log.at(-1);
      if (throws === 0) return improves(made);
      const landings =
        throws === 1 ? throwsOf(1, faces) : throwsOf(throws, 2).map((ends) => ends.map((end) => (end > 1 ? faces : 1)));
      return landings.reverse().some((thrown) => improves(land(made, thrown)));
    });
  }
  return now < 1 && improves(start);
}

test.each([
  ["Best Two", anyBestTwoCard(6), anyMeans(4)],
  ["Best Two, turning dice", anyBestTwoCard(5), anyMeans(5, ["raise", "match", "flip"])],
  ["Kaboom", anyKaboomCard(3), anyKaboomMeans(3)],
  ["Kaboom, many dice to raise", anyKaboomCard(7), anyKaboomMeans(3, ["raise", "raise", "match"])],
  ["Kaboom, turning dice", anyKaboomCard(4), anyKaboomMeans(4, ["raise", "raise", "match", "flip"])],
  ["Kaboom, on a spell", anyKaboomCard(3).map((state) => ({ ...state, stake: { kind: "spell" } })), anyKaboomMeans(3)],
  [
    "Kaboom, after the second chance",
    fc
      .tuple(anyKaboomCard(1), fc.integer({ min: 1, max: 10 }))
      .map(([state, face]) =>
        hasSecondChance(state, fold(state), 0) ? play(state, "secondChance", { faces: [face] }) : state,
      ),
    anyMeans(3),
  ],
])("it agrees with trying the real moves: %s", (_, cards, anyUsing) => {
  const answers = new Set();
  fc.assert(
    fc.property(cards, anyUsing, (state, using) => {
      const position = fold(state);
      const leftOpen = hasSecondChance(state, position, 0) && abilitiesInReach(state, position, 0, using).length > 0;
      expect(says(state, using)).toBe(leftOpen || bruteForce(state, using));
      if (standingOf(outcome(state)) < 1) answers.add(says(state, using));
    }),
    { numRuns: 200 },
  );
  expect(answers.size).toBe(2);
});

test("two moves may do what neither does alone, if the will stretches to both", () => {
  const state = bestTwoTest([5, 1], 11);
  expect([2, 3].map((will) => says(state, means(will, "match", "raise")))).toEqual([false, true]);
});

test("a draw is better than a loss, and nothing is better than a win", () => {
  expect(says(bestTwoDuel([3, 3], [3, 4]), means(1, "raise"))).toBe(true);
  expect(says(bestTwoDuel([3, 5], [3, 4]), means(1, "raise"))).toBe(false);
});

test("a second chance alone counts only if it could reach the target", () => {
  expect([3, 4].map((level) => says(kaboomTest([8], 20, level), means(0)))).toEqual([true, false]);
});

test.each([
  [99, 1],
  [14, 800],
])("with many dice, a dozen abilities and %i will, it looks at few ends", (will, most) => {
  const effects = ["raise", "rerollOne", "addDie", "match", "flip", "maximise"];
  const abilities = [...effects, ...effects].map((effect, at) => ability(effect, { id: `${at}` }));
  const state = kaboomTest(
    Array.from({ length: 48 }, (_, die) => 1 + (die % 5)),
    10,
    50,
  );
  const judged = vi.spyOn(kaboom, "target");
  expect(says(state, { will, abilities })).toBe(false);
  // Two looks go on how things stand now.
  expect(judged.mock.calls.length - 2).toBeLessThanOrEqual(most);
});
