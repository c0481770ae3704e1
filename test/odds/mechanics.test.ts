import { describe, expect, test } from "vitest";
import { MECHANIC_IDS, mechanics } from "../../src/odds/mechanics.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { compareFromHighest } from "../../src/rules/score.ts";
import { mean, refusal, throwsOf } from "../rules/cards.ts";

const all = mechanics();

const everyThrow = (groups) =>
  groups.reduce(
    (throws, { count, faces }) =>
      throws.flatMap((before) => throwsOf(count, faces).map((more) => [...before, ...more])),
    [[]],
  );

describe.each(MECHANIC_IDS)("%s", (id) => {
  const mechanic = all[id];
  const { skills, difficulties } = mechanic;
  const skill = { kaboom: 1, bestFour: 4, d20Under: 12, d100Under: 45 }[id] ?? 3;
  const throws = everyThrow(mechanic.dice(skill));

  test("its chances and results are those of reading every throw", () => {
    for (const difficulty of [difficulties.min, 3, difficulties.max]) {
      const success = (faces) => {
        const { more, success: done } = mechanic.read(skill, difficulty, faces);
        return more ? mean(everyThrow([more]).map((again) => success([...faces, ...again]))) : Number(done);
      };
      expect(mechanic.chance(skill, difficulty)).toBeCloseTo(mean(throws.map(success)), 12);
    }
    const results = throws.map((faces) => mechanic.read(skill, 3, faces).result);
    const counted = [...new Set(results)]
      .sort((a, b) => a - b)
      .map((result) => ({ result, chance: expect.closeTo(mean(results.map((one) => Number(one === result))), 12) }));
    expect(mechanic.distribution(skill)).toEqual(counted);
  });

  test("it says which results succeed, and its usual test is in doubt", () => {
    for (const faces of throws) {
      const { result, success } = mechanic.read(skill, 3, faces);
      expect(mechanic.succeeds(skill, 3, result)).toBe(success);
    }
    const chance = mechanic.chance(mechanic.usual.skill, mechanic.usual.difficulty);
    expect(chance).toBeGreaterThan(0.5);
    expect(chance).toBeLessThan(0.9);
  });

  test("equals are even, and more skill is better", () => {
    const even = mechanic.opposed(skill, skill);
    expect(even.win).toBeCloseTo(even.loss, 12);
    const { win, draw, loss } = mechanic.opposed(skills.max, skills.min);
    expect(win).toBeGreaterThan(even.win);
    expect(win + draw + loss).toBeCloseTo(1, 12);
  });

  test("refuses what is out of range", () => {
    const [faces] = throws;
    for (const ask of [
      () => mechanic.chance(skills.max + 1, 3),
      () => mechanic.chance(skill, difficulties.min - 1),
      () => mechanic.distribution(0.5),
      () => mechanic.opposed(skill, skills.min - 1),
      () => mechanic.read(skill, 3, [...faces, 1]),
      () => mechanic.read(skill, 3, faces.with(0, 101)),
    ]) {
      expect(ask).toThrow(refusal("badOdds"));
    }
  });
});

test("the highest die's ties go to the next die, and then to the larger pool", () => {
  const leads = throwsOf(3, 6).flatMap((ours) => throwsOf(2, 6).map((theirs) => compareFromHighest(ours, theirs)));
  const { win, draw } = all.highestDie.opposed(3, 2);
  expect([win, draw]).toEqual([expect.closeTo(mean(leads.map((lead) => Number(lead > 0))), 12), 0]);
});

test("of two rolls under, the higher success wins and two failures draw", () => {
  // Skill 2 wins with a 1 against 19 failures, or a 2 against anything; skill 1 with a 1 against 18 failures.
  const { win, loss } = all.d20Under.opposed(2, 1);
  expect([win, loss]).toEqual([expect.closeTo(39 / 400, 12), expect.closeTo(18 / 400, 12)]);
});

test("a world's options reach the two games, and nothing else", () => {
  const changed = mechanics({ ...DEFAULT_OPTIONS, outright: true, kaboomFaces: 100 });
  expect(changed.bestTwo.chance(3, 3)).toBe(1);
  expect(changed.bestTwo.read(3, 3, [1, 1, 1]).success).toBe(true);
  expect(changed.kaboom.dice(2).at(-1)).toEqual({ count: 1, faces: 100 });
  expect(changed.highestDie.chance(3, 3)).toBe(all.highestDie.chance(3, 3));
});
