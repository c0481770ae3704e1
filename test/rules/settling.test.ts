import { describe, expect, test } from "vitest";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { judge } from "../../src/rules/judge.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { possibleOutcomes, release, rule, setDifficulty } from "../../src/rules/rulings.ts";
import { accept, isDue } from "../../src/rules/settling.ts";
import { entry, willSpent } from "../../src/rules/test-state.ts";
import { canTakeBack, takeBack, undo } from "../../src/rules/undo.ts";
import { bestTwoDuel, bestTwoTest, kaboomTest, lying, means, outcome, outcomes, play, refusal } from "./cards.ts";

const failed = bestTwoTest([3, 4], 7);
const duel = bestTwoDuel([3, 3], [3, 4]);
const raise = means(1, "raise");

describe("settling", () => {
  test("comes at once when no move could improve an outcome", () => {
    expect(isDue(failed, [raise])).toBe(false);
    expect(isDue(failed, [means(0, "raise")])).toBe(true);
    expect(isDue(bestTwoTest([3, 4], 8), [raise])).toBe(true);
    expect(isDue(bestTwoTest([3, 4], 6), [raise])).toBe(true);
    expect(isDue(kaboomTest([3], 20, 1), [NO_MEANS])).toBe(false);
  });

  test("otherwise waits for every side that could still act", () => {
    expect(isDue(accept(duel, 0), [raise, raise])).toBe(false);
    expect(isDue(accept(accept(duel, 0), 1), [raise, raise])).toBe(true);
    expect(isDue(accept(duel, 0), [raise, NO_MEANS])).toBe(true);
  });

  test("does not wait for a side that accepts by itself", () => {
    expect(isDue(duel, [null, raise])).toBe(true);
  });

  test("a move withdraws the other side's acceptance", () => {
    const level = play(accept(duel, 1), "raise");
    expect([level.sides[1].accepted, isDue(level, [raise, raise])]).toEqual([false, false]);
  });

  test("never comes twice, with dice in the air, or before a release", () => {
    for (const state of [{ ...failed, settled: true }, play(failed, "addDie"), { ...failed, hiddenHand: true }]) {
      expect(isDue(state, [null])).toBe(false);
      expect(() => accept(state, 0)).toThrow(expect.objectContaining({ name: "Refusal" }));
    }
  });

  test("does not betray that a hidden target is out of reach", () => {
    const hidden = (difficulty) => bestTwoTest([3, 4], difficulty, { hideDifficulty: true });
    expect([6, 7, 20].map((difficulty) => isDue(hidden(difficulty), [raise]))).toEqual([true, false, false]);
  });

  test("comes at once under an open ruling, which no move can change", () => {
    expect(isDue(rule(failed, "failure"), [raise])).toBe(true);
  });
});

describe("undo", () => {
  test("gives back the dice, the will and the ability, move by move", () => {
    const once = undo(play(play(failed, "raise"), "maximise"), 0);
    expect([lying(once), willSpent(once, 0)]).toEqual([[4, 4], 1]);
    const twice = undo(once, 0);
    expect([lying(twice), willSpent(twice, 0), legalMoves(twice, 0, raise).length]).toEqual([[3, 4], 0, 1]);
  });

  test.each([
    ["with no move made", failed],
    ["after a throw", play(play(failed, "raise"), "addDie", { faces: [1] })],
    ["after the opponent has moved", play(play(duel, "raise"), "raise", { by: 1 })],
    ["with the difficulty hidden", play({ ...failed, hideDifficulty: true }, "raise")],
    ["under the Hidden Hand", release(play({ ...failed, hiddenHand: true, released: true }, "raise"))],
  ])("is refused %s", (_, state) => {
    expect(() => undo(state, 0)).toThrow(refusal("cannotUndo"));
  });

  test("is refused once settled", () => {
    expect(() => undo({ ...play(failed, "raise"), settled: true }, 0)).toThrow(refusal("settled"));
  });

  test("the GM can take back a throw, and with it the later moves on those dice only", () => {
    const added = play(duel, "addDie", { faces: [6] });
    const state = takeBack(play(play(added, "raise", { by: 1 }), "hinder", { by: 1, faces: [1] }), 0, "gm");
    expect(state.log.map(({ takenBack }) => takenBack)).toEqual(["gm", null, "gm"]);
    expect([lying(state), lying(state, 1), willSpent(state, 1)]).toEqual([[3, 3], [4, 4], 1]);
    expect([0, 1, 3].map((index) => canTakeBack(state, index))).toEqual([false, true, false]);
  });

  test("cancelling a paid first throw refunds it and ends the test", () => {
    const state = takeBack(bestTwoTest([], 7, { log: [entry("attempt", { cost: 2, throws: 2 })] }), 0, "gm");
    expect([state.settled, willSpent(state, 0), outcome(state)]).toEqual([true, 0, null]);
  });
});

describe("rulings", () => {
  test("stand through later moves, until the GM rules again", () => {
    const ruled = play(rule(failed, "failure"), "maximise");
    expect(judge(ruled)[0]).toMatchObject({ asRolled: "success", outcome: "failure" });
    expect(outcome(rule(ruled, null))).toBe("success");
    expect(rule(ruled, "failure")).toBe(ruled);
  });

  test("give the other side the opposite", () => {
    expect(outcomes(rule(duel, "success"))).toEqual(["success", "failure"]);
    expect(outcomes(rule(duel, "draw"))).toEqual(["draw", "draw"]);
  });

  test("are limited to what the test could come to", () => {
    expect(possibleOutcomes(duel)).toEqual(["success", "draw", "failure"]);
    for (const wanted of ["draw", "criticalSuccess", "win"]) {
      expect(() => rule(failed, wanted)).toThrow(refusal("badOutcome"));
    }
  });

  test("decide whether the second chance is offered", () => {
    expect(legalMoves(rule(kaboomTest([1], 20, 1), "success"), 0, NO_MEANS)).toEqual([]);
    expect(legalMoves(rule(kaboomTest([9], 20, 1), "failure"), 0, NO_MEANS)).toEqual([{ move: "secondChance" }]);
  });

  test("never offer a second chance beside a critical failure, which no throw could", () => {
    const offered = (outcome) => legalMoves(rule(kaboomTest([1, 1], 20, 3), outcome), 0, means(0));
    expect([offered("failure"), offered("criticalFailure")]).toEqual([[{ move: "secondChance" }], []]);
  });

  test("are needed to release a test that has no difficulty", () => {
    const open = bestTwoTest([3, 4], null, { hiddenHand: true });
    expect(() => release(open)).toThrow(refusal("needsOutcome"));
    expect(release(open, "success").released).toBe(true);
  });

  test("a difficulty can be set afterwards, on a single test that is open", () => {
    expect(outcome(setDifficulty(failed, 6, false))).toBe("success");
    expect(setDifficulty(failed, 7, true)).toMatchObject({ hideDifficulty: true, log: [] });
    expect(() => setDifficulty(failed, 24, false)).toThrow(refusal("badDifficulty"));
    expect(() => setDifficulty(duel, 6, false)).toThrow(refusal("badMove"));
    expect(() => setDifficulty({ ...failed, settled: true }, 6, false)).toThrow(refusal("settled"));
  });

  test("under the Hidden Hand each new result waits for release", () => {
    const released = release({ ...failed, hiddenHand: true });
    expect([released.released, play(released, "raise").released]).toEqual([true, false]);
    expect(() => release(play(released, "addDie"))).toThrow(refusal("movePending"));
    expect(() => release(failed)).toThrow(refusal("badMove"));
  });
});
