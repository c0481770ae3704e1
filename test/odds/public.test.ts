import { describe, expect, test } from "vitest";
import { bestPlayOdds, bestTwoOdds, fightOdds, kaboomOdds } from "../../src/odds/public.ts";
import bestPlay from "./fixtures/bestPlay.json";
import bestTwo from "./fixtures/bestTwo.json";
import fight from "./fixtures/fight.json";
import kaboom from "./fixtures/kaboom.json";

// The fixtures were counted with exact fractions, apart from this code, and then rounded to doubles.
describe.each([
  ["kaboomOdds", kaboomOdds, kaboom, []],
  ["bestTwoOdds", bestTwoOdds, bestTwo, []],
  ["bestPlayOdds", bestPlayOdds, bestPlay, []],
  ["fightOdds", fightOdds, fight, ["against", "neither"]],
])("%s", (_, odds, rows, extraKeys) => {
  test("matches every reference row to 1e-12", () => {
    expect(rows.length).toBeGreaterThanOrEqual(30);
    for (const { given, expect: wanted } of rows) {
      const found = odds(given);
      expect(Object.keys(found).sort()).toEqual([...Object.keys(wanted), ...extraKeys].sort());
      for (const [key, value] of Object.entries(wanted)) {
        expect(Math.abs(found[key] - value), `${key} of ${JSON.stringify(given)}`).toBeLessThan(1e-12);
        expect(found[key] === 0, `${key} of ${JSON.stringify(given)}`).toBe(value === 0);
      }
    }
  });

  test.each([undefined, null, 7, "2d6", {}])("refuses %o", (query) => {
    expect(() => odds(query)).toThrow("badOdds");
  });
});

const fighter = { dice: 3, endurance: 6 };
const card = { faces: [1, 2], difficulty: 7, will: 3, abilities: [{ effect: "flip" }] };

test("what is left out takes its usual value", () => {
  expect(kaboomOdds({ dice: 3, level: 3 })).toEqual(kaboomOdds({ dice: 3, level: 3, kaboomFaces: 20 }));
  expect(bestTwoOdds({ dice: 4, difficulty: 9 })).toEqual(bestTwoOdds({ dice: 4, keep: 2, difficulty: 9 }));
  expect([2, 3].map((will) => bestPlayOdds({ ...card, will }).chance)).toEqual([0, 1]);
  const whole = { ...fighter, keep: 2, shield: false, hero: false };
  expect(fightOdds({ a: fighter, b: fighter })).toEqual(fightOdds({ a: whole, b: whole, ruleset: "bestTwo" }));
});

test("fightOdds takes a rule set and options", () => {
  const query = { a: { dice: 9, endurance: 12 }, b: fighter };
  expect(fightOdds({ ...query, ruleset: "kaboom" }).chance).toBeGreaterThan(0.999);
  expect(fightOdds({ a: fighter, b: fighter, options: { drain: 6 } }).exchanges).toBe(1);
});

test("abilities that no single test can use are passed over", () => {
  expect(bestPlayOdds({ ...card, abilities: [{ effect: "hinder" }, { effect: "recover" }] }).chance).toBe(0);
});

test.each([
  ["dice", "0", () => kaboomOdds({ dice: 0, level: 1 })],
  ["dice", "51", () => kaboomOdds({ dice: 51, level: 1 })],
  ["dice", "3", () => kaboomOdds({ dice: "3", level: 1 })],
  ["level", "1.5", () => kaboomOdds({ dice: 1, level: 1.5 })],
  ["kaboomFaces", "1", () => kaboomOdds({ dice: 1, level: 1, kaboomFaces: 1 })],
  ["dice", "7", () => bestTwoOdds({ dice: 7, difficulty: 7 })],
  ["keep", "5", () => bestTwoOdds({ dice: 6, keep: 5, difficulty: 7 })],
  ["difficulty", "24", () => bestTwoOdds({ dice: 6, difficulty: 24 })],
  ["difficulty", "NaN", () => bestPlayOdds({ ...card, difficulty: NaN })],
  ["faces", "7", () => bestPlayOdds({ ...card, faces: [1, 7] })],
  ["faces", "[]", () => bestPlayOdds({ ...card, faces: [] })],
  ["will", "-1", () => bestPlayOdds({ ...card, will: -1 })],
  ["abilities", "null", () => bestPlayOdds({ ...card, abilities: [null] })],
  ["effect", "toString", () => bestPlayOdds({ ...card, abilities: [{ effect: "toString" }] })],
  ["cost", "-1", () => bestPlayOdds({ ...card, abilities: [{ effect: "flip", cost: -1 }] })],
  ["b", "undefined", () => fightOdds({ a: fighter })],
  ["endurance", "0", () => fightOdds({ a: fighter, b: { dice: 1, endurance: 0 } })],
  ["shield", "yes", () => fightOdds({ a: fighter, b: { ...fighter, shield: "yes" } })],
  ["ruleset", "constructor", () => fightOdds({ a: fighter, b: fighter, ruleset: "constructor" })],
  ["keep", "2", () => fightOdds({ a: { ...fighter, keep: 2 }, b: fighter, ruleset: "kaboom" })],
  ["loss", "-1", () => fightOdds({ a: fighter, b: fighter, options: { loss: -1 } })],
])("a bad %s (%s) is refused by name", (name, value, ask) => {
  expect(ask).toThrow(expect.objectContaining({ code: "badOdds", details: { name, value } }));
});
