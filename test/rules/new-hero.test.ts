import fc from "fast-check";
import { expect, test } from "vitest";
import { BEST_TWO_SKILLS, bestTwo } from "../../src/rules/best-two.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { blankBuild, isLegalBuild, isUnfinished, onTopOf, randomBuild } from "../../src/rules/new-hero.ts";
import { seeded } from "./cards.ts";

const holding = (levels, rest = {}) => onTopOf(blankBuild(bestTwo, BEST_TWO_SKILLS), { ...blank, levels, ...rest });
const blank = { levels: {}, livings: [], abilities: [] };
const skills = "a b c d e f g h i j k l".split(" ");

test.each([
  ["blank", true, holding({})],
  ["short of one ability", true, holding({ combat: 4, lore: 4 }, { livings: ["sailor"], abilities: ["grit"] })],
  ["complete", false, holding({ combat: 4, lore: 4 }, { livings: ["sailor"], abilities: ["grit", "luck"] })],
  ["a point over", false, holding({ combat: 4, lore: 4, social: 2 })],
  ["above the highest starting level", false, holding({ combat: 5 })],
  ["of two livings", false, { ...holding({}), livings: ["sailor", "smith"] }],
  ["of three abilities", false, { ...holding({}), abilities: ["grit", "luck", "wits"] }],
])("a hero who is %s is unfinished: %s", (_, unfinished, held) => {
  expect(isUnfinished(bestTwo, held)).toBe(unfinished);
});

test("choices never lower, drop or repeat what a hero holds", () => {
  const held = { levels: { a: 3, b: 1 }, livings: ["sailor"], abilities: ["grit"] };
  const chosen = { levels: { a: 1, b: 2, constructor: 1 }, livings: ["smith"], abilities: ["grit", "luck", "wits"] };
  expect(onTopOf(held, chosen)).toEqual({
    levels: { a: 3, b: 2, constructor: 1 },
    livings: ["sailor"],
    abilities: ["grit", "luck"],
  });
});

test("a random hero is legal on top of any unfinished one, and can use their abilities", () => {
  const someLevels = fc.dictionary(fc.constantFrom(...skills), fc.integer({ min: 0, max: 4 }), { maxKeys: 5 });
  const limits = Object.fromEntries(skills.map((key) => [`for-${key}`, [key]]));
  const catalogue = { skills, livings: ["sailor", "smith"], abilities: Object.keys(limits), limits };
  fc.assert(
    fc.property(someLevels, fc.integer({ min: 1, max: 1e9 }), (levels, seed) => {
      const build = randomBuild(kaboom, catalogue, seeded(seed), { ...blank, levels, livings: ["priest"] });
      expect(isLegalBuild(kaboom, build)).toBe(true);
      expect(build.livings).toEqual(["priest"]);
      for (const [key, level] of Object.entries(levels)) expect(build.levels[key]).toBeGreaterThanOrEqual(level);
      for (const id of build.abilities) expect(build.levels[limits[id][0]]).toBeGreaterThan(0);
    }),
  );
});
