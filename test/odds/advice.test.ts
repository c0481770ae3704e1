import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advise, MAX_ADVISED_ABILITIES } from "../../src/odds/advice.ts";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { legalMoves, makeMove } from "../../src/rules/moves.ts";
import { isSuccess } from "../../src/rules/outcome.ts";
import { rule, setDifficulty } from "../../src/rules/rulings.ts";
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
  lying,
  mean,
  means,
  outcome,
  outcomes,
  play,
  positionKey,
  resultsOf,
} from "../rules/cards.ts";

/** The chance of success with no more will spent, by making the real moves. */
function asItLies(state) {
  if (isSuccess(outcome(state))) return 1;
  const [secondChance] = legalMoves(state, 0, NO_MEANS);
  return secondChance ? mean(resultsOf(state, 0, secondChance, NO_MEANS).map(asItLies)) : 0;
}

/** Tries every order of the real moves, on every die. */
function bruteForce(start) {
  const known = new Map();
  function worth(state, move) {
    const using = left(state, 0, start);
    const { effect, cost } = start.abilities.find(({ id }) => id === move.ability);
    const count = () => {
      const after = resultsOf(state, 0, move, using).map(best);
      return { chance: mean(after.map(({ chance }) => chance)), will: cost + mean(after.map(({ will }) => will)) };
    };
    if (effect !== "rerollAll") return count();
    // What lay there before a whole new throw makes no difference.
    const [made, , ours, ...theirs] = positionKey(state).split("|");
    return remember([move.ability, made, ours.length, theirs].join("/"), count);
  }
  function remember(key, make) {
    if (!known.has(key)) known.set(key, make());
    return known.get(key);
  }
  const best = (state) =>
    remember(positionKey(state), () => {
      let found = { chance: asItLies(state), will: 0 };
      if (found.chance === 1) return found;
      for (const move of everyMove(state, 0, left(state, 0, start))) {
        const line = worth(state, move);
        const gain = line.chance - found.chance;
        if (gain > 1e-12 || (gain > -1e-12 && line.will < found.will)) found = line;
      }
      return found;
    });
  return { best, worth };
}

function expectChance(found, wanted) {
  expect(found).toBeCloseTo(wanted, 12);
  expect([found === 0, found === 1]).toEqual([wanted === 0, wanted === 1]);
}

function expectOneStepChances(state, using) {
  const advice = advise(state, 0, using);
  const chanceAfter = (move) => mean(resultsOf(state, 0, move, using).map(asItLies));
  expect(advice.moves.map(({ move }) => move)).toEqual(legalMoves(state, 0, using));
  const aloneAfter = (move) => mean(resultsOf(state, 0, move, using).map((next) => Number(isSuccess(outcome(next)))));
  for (const { move, chance, alone } of advice.moves) {
    expectChance(alone, aloneAfter(move));
    expectChance(chance, chanceAfter(move));
    const perDie = advice.dieChances(move.ability);
    expect(perDie).toHaveLength(move.die === undefined ? 0 : lying(state).length);
    perDie.forEach((found, die) => expectChance(found, aloneAfter({ ...move, die })));
  }
}

function expectBestPlay(state, using) {
  const { best, worth } = bruteForce(using);
  const wanted = best(state);
  const { move, chance } = advise(state, 0, using).best;
  expectChance(chance, wanted.chance);
  expect(move === null).toBe(wanted.chance === 0 || isSuccess(outcome(state)));
  if (!move) return;
  const line = worth(state, move);
  expect(line.chance).toBeCloseTo(wanted.chance, 12);
  expect(line.will).toBeCloseTo(wanted.will, 6);
}

describe("the chance after each move agrees with the real moves", () => {
  test("in Best Two", () => fc.assert(fc.property(anyBestTwoCard(4), anyMeans(3), expectOneStepChances)));

  test("in Kaboom", () => {
    fc.assert(fc.property(anyKaboomCard(1), anyKaboomMeans(3), expectOneStepChances), { numRuns: 60 });
    expectOneStepChances(kaboomTest([3, 7], 20, 4), means(9, "rerollOne", "match", "rerollAll"));
  });

  test("after the second chance, when only its dice are thrown again", () => {
    const state = play(kaboomTest([4, 5], 20, 4), "secondChance", { faces: [1, 3] });
    expectOneStepChances(state, means(9, "rerollAll", "addDie", "flip"));
  });

  test("under the Hidden Hand, where a die added to a full pool does nothing", () => {
    const state = bestTwoTest([1, 1, 2, 2, 3, 3], 7, { hiddenHand: true, released: true });
    expect(advise(state, 0, means(1, "addDie"))).toMatchObject({ moves: [{ chance: 0 }], best: { move: null } });
  });
});

describe("best play", () => {
  test("has the best chance of any order of the real moves, and then the least expected will", () => {
    fc.assert(fc.property(anyBestTwoCard(3), anyMeans(3), expectBestPlay), { numRuns: 80 });
  });

  test("does so with many ways to turn a die", () => {
    const turns = anyMeans(5, ["raise", "match", "flip", "maximise"]);
    fc.assert(fc.property(anyBestTwoCard(5), turns, expectBestPlay), { numRuns: 100 });
  });

  test("does so with a choice between adding a die and throwing one again", () => {
    const throws = anyMeans(3, ["addDie", "rerollOne", "flip"]);
    fc.assert(fc.property(anyBestTwoCard(6), throws, expectBestPlay), { numRuns: 60 });
  });

  test("keeps a 1 that can be flipped, and throws another die", () => {
    const { best } = advise(bestTwoTest([1, 3], 11), 0, means(4, "rerollOne", "flip"));
    expect(best).toEqual({
      move: { move: "ability", ability: "rerollOne", die: 1 },
      chance: expect.closeTo(1 / 6, 12),
    });
  });

  test("tries a cheap throw before a dear certainty", () => {
    const { best } = advise(bestTwoTest([5, 1], 7), 0, means(5, "maximise", "rerollOne"));
    expect(best).toEqual({ move: { move: "ability", ability: "rerollOne", die: 1 }, chance: 1 });
  });

  test("names the button's own die where that is enough", () => {
    const { best, moves } = advise(bestTwoTest([5, 4], 9), 0, means(1, "raise"));
    expect(best.move).toEqual(moves[0].move);
  });

  test("does not advise a free move that changes nothing", () => {
    const free = { will: 4, abilities: [ability("addDie", { cost: 0 }), ability("raise", { cost: 0 })] };
    expect(advise(bestTwoTest([5, 4], 9), 0, free).best.move.ability).toBe("raise");
  });

  test("counts on a match that an added die makes possible", () => {
    expect(advise(bestTwoTest([6], 11), 0, means(3, "match", "addDie")).best.chance).toBe(1);
  });

  test("adds a die to succeed outright", () => {
    const state = bestTwoTest([1, 1, 1], 4, { options: { outright: true } });
    expect(advise(state, 0, means(1, "addDie")).best.chance).toBe(1);
  });

  test("advises the second side too, and tells apart opponents with the same total", () => {
    const chanceAgainst = (theirs) => advise(bestTwoDuel(theirs, [4, 4]), 1, means(2, "hinder")).best.chance;
    expect(chanceAgainst([6, 4, 1])).toBeCloseTo(1 / 2, 12);
    expect(chanceAgainst([6, 4, 4])).toBe(0);
  });

  test("is given up past a stated number of usable abilities, and not offered in Kaboom", () => {
    const many = (count) => ({
      will: 9,
      abilities: [ability("recover"), ...Array.from({ length: count }, (_, at) => ability("raise", { id: `${at}` }))],
    });
    const state = bestTwoTest([1, 2], 10);
    expect(advise(state, 0, many(MAX_ADVISED_ABILITIES))).toMatchObject({ best: { chance: 1 }, tooMany: false });
    const past = advise(state, 0, many(MAX_ADVISED_ABILITIES + 1));
    expect(past).toMatchObject({ best: null, tooMany: true, moves: { length: MAX_ADVISED_ABILITIES + 1 } });
    expect(advise(kaboomTest([1], 5, 1), 0, many(20))).toMatchObject({ best: null, tooMany: false });
  });
});

test("there is no advice with nothing to compare, while paused, or under a ruling", () => {
  const state = bestTwoTest([1, 2], 7);
  const using = means(3, "addDie");
  const silent = [
    bestTwoTest([1, 2], null),
    { ...state, settled: true },
    { ...state, hiddenHand: true },
    makeMove(state, 0, { move: "ability", ability: "addDie" }, using),
    rule(state, "failure"),
  ];
  expect(silent.map((one) => advise(one, 0, using))).toEqual(silent.map(() => null));
  expect(advise(setDifficulty(silent[0], 7, false), 0, using).moves[0].chance).toBeCloseTo(1 / 6, 12);
});

test("a reroll of fifty dice is neither certain nor hopeless", () => {
  const chanceAt = (level) => advise(kaboomTest(Array(50).fill(1), 5, level), 0, means(2, "rerollAll")).moves[0].chance;
  expect([8, 9, 50].map((level) => Math.ceil(chanceAt(level)) + Math.floor(chanceAt(level)))).toEqual([2, 1, 1]);
});

test("a side that is behind is told its chance of a draw or better, as the real moves give it", () => {
  const pool = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 3 });
  const effect = fc.constantFrom("rerollOne", "addDie", "hinder");
  fc.assert(
    fc.property(pool, pool, fc.boolean(), effect, (ours, theirs, tieBreak, name) => {
      const state = bestTwoDuel(ours, theirs, { options: { tieBreak } });
      fc.pre(outcomes(state)[0] === "failure");
      const spared = [1, 2, 3, 4, 5, 6].filter(
        (face) => outcomes(play(state, name, { faces: [face] }))[0] !== "failure",
      );
      expect(advise(state, 0, means(9, name)).moves[0].drawOrBetter).toBeCloseTo(spared.length / 6, 12);
    }),
  );
});
