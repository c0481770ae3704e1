import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { usualCost } from "../../src/rules/ability-effects.ts";
import { bestDie } from "../../src/rules/best-die.ts";
import { fold, throwSize } from "../../src/rules/fold.ts";
import { judge } from "../../src/rules/judge.ts";
import { land, legalMoves, makeMove } from "../../src/rules/moves.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { score } from "../../src/rules/score.ts";
import { entry, willSpent } from "../../src/rules/test-state.ts";
import { undo, undoable } from "../../src/rules/undo.ts";
import {
  ability,
  anyBestTwoCard,
  anyFaces,
  anyKaboomCard,
  anyMeans,
  bestTwoDuel,
  bestTwoTest,
  d10s,
  everyMove,
  EVERYTHING,
  kaboomDuel,
  kaboomTest,
  left,
  lying,
  mean,
  means,
  outcome,
  outcomes,
  play,
  refusal,
  resultsOf,
  roll,
  seeded,
} from "./cards.ts";

describe("effects", () => {
  const state = bestTwoTest([2, 6, 4], 11);

  test.each([
    ["raise", { die: 0 }, [3, 6, 4], 1],
    ["raise", { die: 1 }, [2, 6, 4], 1],
    ["rerollOne", { die: 2, faces: [1] }, [2, 6, 1], 1],
    ["addDie", { faces: [5] }, [2, 6, 4, 5], 1],
    ["rerollAll", { faces: [1, 1, 3] }, [1, 1, 3], 2],
    ["match", { die: 0 }, [6, 6, 4], 2],
    ["match", { die: 1 }, [2, 4, 4], 2],
    ["flip", { die: 0 }, [5, 6, 4], 3],
    ["maximise", { die: 2 }, [2, 6, 6], 4],
  ])("%s %j gives %j for %i will", (effect, how, faces, cost) => {
    const after = play(state, effect, how);
    expect([lying(after), willSpent(after, 0)]).toEqual([faces, cost]);
  });

  test("they use the d10's faces, and leave the Kaboom die alone", () => {
    const after = play(play(kaboomTest([3, 4], 1, 3), "flip", { die: 0 }), "maximise", { die: 1 });
    expect([lying(after), outcome(after)]).toEqual([[8, 10], "minimalSuccess"]);
  });

  test("hinder throws the opponent's highest die again, at the hinderer's cost", () => {
    const after = play(bestTwoDuel([2, 6, 5], [4, 4]), "hinder", { by: 1, faces: [1] });
    expect([lying(after), outcomes(after)]).toEqual([
      [2, 1, 5],
      ["failure", "success"],
    ]);
    expect([willSpent(after, 0), willSpent(after, 1)]).toEqual([0, usualCost("hinder")]);
  });

  test("a die remembers what it showed", () => {
    const after = play(play(state, "raise", { die: 0 }), "flip", { die: 0 });
    expect(fold(after).hands[0].dice[0]).toEqual({ face: 4, was: [2, 3], origin: "pool", touched: 1 });
  });

  test("one click uses the die with the highest expected total", () => {
    const effects = fc.constantFrom("raise", "rerollOne", "match", "flip", "maximise");
    fc.assert(
      fc.property(anyFaces(6, 6), fc.constantFrom(2, 3, 4), effects, (faces, keep, effect) => {
        const start = bestTwoTest(faces, 7, { keep });
        const totals = everyMove(start, 0, means(9, effect)).map((move) =>
          mean(resultsOf(start, 0, move, EVERYTHING).map((after) => score(lying(after), keep))),
        );
        fc.pre(totals.length > 0);
        expect(totals[bestDie({ effect }, faces, keep, 6)]).toBe(Math.max(...totals));
        expect(play(start, effect).log[0].die).toBe(bestDie({ effect }, faces, keep, 6));
      }),
    );
  });
});

describe("refusals", () => {
  const state = bestTwoTest([2, 3], 9);
  const forLore = { will: 9, abilities: [ability("raise", { skills: ["lore"] })] };

  test.each([
    ["tooLittleWill", state, "flip", means(2, "flip")],
    ["abilityUsed", play(state, "raise"), "raise", EVERYTHING],
    ["noSuchAbility", state, "raise", NO_MEANS],
    ["notForThisTest", state, "hinder", EVERYTHING],
    ["notForThisTest", state, "recover", EVERYTHING],
    ["notForThisTest", state, "raise", forLore],
    ["poolFull", bestTwoTest([1, 1, 1, 1, 1, 1], 9), "addDie", EVERYTHING],
    ["poolFull", kaboomTest(Array(50).fill(1), 5, 9), "addDie", EVERYTHING],
    ["noOtherDie", bestTwoTest([1], 9), "match", EVERYTHING],
    ["noSecondChance", state, "secondChance", EVERYTHING],
    ["movePending", play(state, "addDie"), "raise", EVERYTHING],
    ["settled", { ...state, settled: true }, "raise", EVERYTHING],
    ["awaitingRelease", { ...state, hiddenHand: true }, "raise", EVERYTHING],
  ])("%s (%#), and the move is not offered", (code, from, name, using) => {
    expect(() => play(from, name, { using })).toThrow(refusal(code));
    expect(legalMoves(from, 0, using).map((move) => move.ability ?? move.move)).not.toContain(name);
  });

  test("exactly enough will, a fitting skill, a twin item and a move that cannot help are all legal", () => {
    const twins = {
      will: 1,
      abilities: [ability("raise"), ability("raise", { id: "twin", skills: ["lore", "combat"] })],
    };
    const after = play(play(bestTwoTest([2, 3], 23), "raise", { using: twins }), "twin", { using: twins });
    expect(judge(after)[0].total).toBe(7);
  });

  test.each([-1, 2, 0.5, "0"])("there is no die %o", (die) => {
    expect(() => play(state, "raise", { die })).toThrow(refusal("badDie"));
  });

  test("there is no second side to a single test", () => {
    expect(() => play(state, "raise", { by: 1 })).toThrow(refusal("badSide"));
  });

  test("a throw is paid for first, and lands once, on faces that exist", () => {
    const pending = play(state, "rerollAll");
    expect([lying(pending), willSpent(pending, 0)]).toEqual([[2, 3], 2]);
    for (const faces of [[1], [1, 2, 3], [0, 1], [1, 7], [1, 1.5]]) {
      expect(() => land(pending, faces)).toThrow(refusal("badFaces"));
    }
    expect(() => land(land(pending, [6, 6]), [1, 1])).toThrow(refusal("stale"));
  });

  test("the Hidden Hand refuses nothing that would count the dice", () => {
    const hidden = (faces) => bestTwoTest(faces, 9, { hiddenHand: true, released: true });
    expect(lying(play(hidden([1, 1, 1, 1, 1, 1]), "addDie"))).toHaveLength(6);
    expect(lying(play(hidden([3]), "match"))).toEqual([3]);
    expect(lying(play(hidden([3, 1]), "maximise", { die: 5 }))).toEqual([3, 6]);
  });
});

describe("the second chance", () => {
  const state = kaboomTest([4, 5], 20, 3);
  const offered = (from, at = 0) => legalMoves(from, at, NO_MEANS).length > 0;

  test("is free, adds a whole throw, comes once, and leaves a plain outcome", () => {
    const after = play(state, "secondChance", { faces: [5, 4] });
    expect(judge(after)[0]).toMatchObject({ total: 18, outcome: "success" });
    const short = play(state, "secondChance", { faces: [4, 4] });
    expect([outcome(short), willSpent(short, 0), offered(short)]).toEqual(["failure", 0, false]);
    expect(outcome(play(short, "raise"))).toBe("success");
  });

  test("needs the top face and a total that falls short", () => {
    expect([state, kaboomTest([4, 5], 19, 3), kaboomTest([9, 9], 20, 3)].map((one) => offered(one))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("unused, it makes a success by will critical", () => {
    expect(outcome(play(kaboomTest([8, 9], 20, 3), "raise"))).toBe("criticalSuccess");
  });

  test("afterwards any die can be turned, but only the second throw is thrown again", () => {
    const after = play(state, "secondChance", { faces: [1, 2] });
    expect(lying(play(after, "maximise", { die: 0 }))).toEqual([10, 5, 1, 2]);
    expect(lying(play(after, "rerollAll", { faces: [7, 8] }))).toEqual([4, 5, 7, 8]);
  });

  test("goes to whoever is behind or level", () => {
    const duel = kaboomDuel(d10s([3], 20), d10s([5], 20));
    expect([offered(duel), offered(duel, 1)]).toEqual([true, false]);
    const level = play(duel, "secondChance", { faces: [2] });
    expect([offered(level), offered(level, 1)]).toEqual([false, true]);
  });
});

test("a first throw that must be paid for has no outcome until it lands", () => {
  const paid = bestTwoTest([], 7, { log: [entry("attempt", { cost: 2, throws: 2 })] });
  expect([outcome(paid), willSpent(paid, 0), outcome(land(paid, [4, 4]))]).toEqual([null, 2, "success"]);
});

test("no run of moves takes will below 0, a total past its limit, or a face off its die", () => {
  const cards = fc.oneof(anyBestTwoCard(6), anyKaboomCard(4));
  fc.assert(
    fc.property(cards, anyMeans(8), fc.integer({ min: 1, max: 1e9 }), (start, using, seed) => {
      const { faces, pool } = RULESETS[start.ruleset];
      const random = seeded(seed);
      const pick = (list) => list[Math.floor(random() * list.length)];
      let state = start;
      for (let step = 0; step < 12; step++) {
        const at = pick([...start.sides.keys()]);
        const move = pick(everyMove(state, at, left(state, at, using)));
        if (undoable(state, at) !== null && random() < 0.3) state = undo(state, at);
        else if (move) {
          state = makeMove(state, at, move, left(state, at, using));
          const { throws } = state.log.at(-1);
          if (throws > 0) state = land(state, roll(random, throws, faces));
        }
        expect(willSpent(state, at)).toBeLessThanOrEqual(using.will);
        expect(judge(state)[at].total).toBeLessThanOrEqual((state.sides[at].keep ?? Infinity) * faces);
        expect(throwSize(fold(state).hands[at])).toBeLessThanOrEqual(pool.max);
        expect(lying(state, at).filter((face) => !(Number.isInteger(face) && face >= 1 && face <= faces))).toEqual([]);
      }
      expect(judge(JSON.parse(JSON.stringify(state)))).toEqual(judge(state));
    }),
    { numRuns: 150 },
  );
});

test("a raise adds its ability's step, up to the top face, and goes on the die that gains most", () => {
  const using = { will: 1, abilities: [ability("raise", { step: 3 })] };
  expect(lying(play(kaboomTest([9, 6], 10, 3), "raise", { using }))).toEqual([9, 9]);
  expect(lying(play(kaboomTest([9, 6], 10, 3), "raise", { using, die: 0 }))).toEqual([10, 6]);
});

test("a spell takes one ability and the second chance, unless the world allows more", () => {
  const spell = (oneAbility) => kaboomTest([1, 2], 20, 6, { stake: { kind: "spell" }, options: { oneAbility } });
  const raised = play(spell(true), "raise");
  expect(() => play(raised, "flip")).toThrow(refusal("oneAbility"));
  expect(legalMoves(raised, 0, EVERYTHING)).toEqual([{ move: "secondChance" }]);
  expect(lying(play(undo(raised, 0), "flip"))).toEqual([10, 2]);
  expect(lying(play(play(spell(false), "flip"), "raise"))).toEqual([10, 3]);
});
