import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { fightChances } from "../../src/odds/fight.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { fixture, gameOf, heroOf, numbered } from "./helpers.ts";

const [GOOD, BAD] = ["[[/end good]]", "[[/end bad]]"];
const OVER_SEVEN = 15 / 36;

const winChance = (source: string, hero = heroOf()) => winChanceOf(gameOf(source), hero);
const withAbilities = (...terms) =>
  heroOf({ abilities: terms.map(([effect, cost]) => ({ id: effect, name: effect, effect, cost, skills: [] })) });

describe("the exact chance", () => {
  test.each([
    ["one test", OVER_SEVEN, ["[[/test lore 7 pass=2 fail=3]]", GOOD, BAD]],
    ["the better of two", 26 / 36, ["[[/test lore 7 pass=2 fail=3]] [[/test social 5 pass=2 fail=3]]", GOOD, BAD]],
    ["a free retry", 1, ["[1] [[/test lore 11 pass=2 fail=1]]", GOOD]],
    ["a loop with no end", 0, ["[2]", "[1]", GOOD]],
    [
      "three tries",
      1 - (1 - OVER_SEVEN) ** 3,
      ["[[/test lore 7 pass=2 fail=4]]", GOOD, BAD, "[[/lose endurance 4 out=3]] [1]"],
    ],
    [
      "a loop that can end either way",
      15 / (15 + (21 * 21) / 36),
      ["[[/test lore 7 pass=2 fail=4]]", GOOD, BAD, "[[/test lore 7 pass=1 fail=3]]"],
    ],
    ["a detour for a codeword", 1, ["[[/go 2 if=codeword:key]] [3]", GOOD, "[[/gain codeword key]] [[/back]]"]],
    [
      "two stages in three attempts",
      OVER_SEVEN ** 2 * (3 - 2 * OVER_SEVEN),
      ["[[/ritual R 7 stages=2 will=2 pass=2 fail=3]]", GOOD, BAD],
    ],
  ])("of %s", (_, chance, bodies) => {
    expect(winChance(numbered(...bodies)).chance).toBeCloseTo(chance, 11);
  });

  test("of a fight is what the odds of a fight say", () => {
    const source = numbered("[[/foe God dice=3 endurance=7 rank=lesser shield]] [[/fight win=2 lose=3]]", GOOD, BAD);
    const hero = { dice: 4, keep: 2, endurance: 12, shield: false, hero: true };
    const { chance } = fightChances(
      bestTwo,
      hero,
      { dice: 3, keep: 3, endurance: 7, shield: true, hero: false },
      DEFAULT_OPTIONS,
    );
    expect(winChance(source, heroOf({}, 4)).chance).toBeCloseTo(chance, 12);
  });

  test("ranks tests by what always passing them would add", () => {
    const { costliest } = winChance(
      numbered("[[/test lore 5 pass=2 fail=4]]", "[[/test social 7 pass=3 fail=4]]", GOOD, BAD),
    );
    expect(costliest).toMatchObject([
      { section: "2", cost: expect.closeTo((26 / 36) * (21 / 36), 12) },
      { section: "1", cost: expect.closeTo((10 / 36) * OVER_SEVEN, 12) },
    ]);
  });

  test("forgets codewords that no longer matter", () => {
    const forks = Array.from({ length: 30 }, (_, at) => [
      `[${2 * at + 2}] [${2 * at + 3}]`,
      `[[/gain codeword c${at}]] [${2 * at + 3}]`,
    ]);
    expect(winChance(numbered(...forks.flat(), GOOD)).states).toBe(60);
  });

  test("stops counting wealth past the most that is asked", () => {
    expect(winChance(numbered("[[/gain wealth 1]] [1] [[/go 2 if=wealth:9]]", GOOD))).toMatchObject({
      chance: 1,
      margin: 0,
      states: 7,
    });
  });

  test("saves will for the throw where it does most", () => {
    const hero = { ...withAbilities(["rerollAll", 2]), will: { value: 2, max: 2 } };
    const source = numbered("[[/test lore 7 pass=2 fail=2]]", "[[/test lore 7 pass=3 fail=4]]", GOOD, BAD);
    expect(winChance(source, hero)).toMatchObject({ chance: expect.closeTo(1 - (1 - OVER_SEVEN) ** 2, 12), margin: 0 });
  });

  test("uses Recover, and will that the book gives and asks for", () => {
    const hurt = numbered("[[/lose endurance 6]] [2]", "[[/lose endurance 8 out=4]] [3]", GOOD, BAD);
    expect([winChance(hurt).chance, winChance(hurt, withAbilities(["recover", 2])).chance]).toEqual([0, 1]);
    const dear = (gain) => numbered("[[/test lore 7 pass=2 fail=5]]", "[3]", `${gain} [[/go 4 if=will:6]]`, GOOD, BAD);
    const chances = ["", "[[/gain will 2]]"].map(
      (gain) => winChance(dear(gain), withAbilities(["rerollAll", 2])).chance,
    );
    expect(chances).toEqual([OVER_SEVEN, 1 - (1 - OVER_SEVEN) ** 2].map((one) => expect.closeTo(one, 12)));
  });

  test("tells a hero whom a rest has cured from one whom it has not", () => {
    const source = numbered("[3] [2]", "[[/rest]] [3]", "[[/test lore 7 pass=4 fail=5]]", GOOD, BAD);
    expect(winChance(source, heroOf({ conditions: ["frightened"] })).chance).toBeCloseTo(OVER_SEVEN, 12);
  });

  test("names the sections where the hero can be stuck", () => {
    expect(winChance(numbered("[2] [3]", "[[/go 3 if=gear:rope]]", GOOD)).stuck).toEqual(["2"]);
  });
});

describe("seeded play", () => {
  function expectAgreement(source: string, hero: ReturnType<typeof heroOf>, plays: number) {
    const found = winChance(source, hero);
    const played = found.estimate({ plays });
    // Two margins are four standard errors.
    expect(Math.abs((played?.chance ?? NaN) - found.chance)).toBeLessThan(2 * (played?.margin ?? NaN));
    return found.chance;
  }

  test("agrees with the exact chance when the hero has no abilities", () => {
    expect(expectAgreement(fixture("ford.md"), heroOf(), 1500)).toBeGreaterThan(0.3);
  });

  test("agrees in a Kaboom book", () => {
    const foe = "[[/foe Bear dice=3 endurance=8 deadly]] [[/fight skill=lore win=3 lose=4]]";
    const source = numbered("[[/book rules=kaboom]] [[/test lore 3 pass=3 fail=2]]", foe, GOOD, BAD);
    expect(expectAgreement(source, heroOf({ ruleset: "kaboom" }, 3), 2000)).toBeLessThan(0.95);
  });

  test("agrees in random books", () => {
    const to = fc.integer({ min: 1, max: 7 });
    const effect = fc.constantFrom(
      "",
      "[[/lose endurance 5 out=7]]",
      "[[/gain codeword a]]",
      "[[/lose codeword a]]",
      "[[/gain wound]]",
      "[[/rest]]",
      "[[/lose wealth 1]]",
      "[[/gain gear Lid shield]]",
      "[[/lose gear lid]]",
    );
    const choice = fc
      .tuple(fc.nat(5), to, to)
      .map(([kind, a, b]) =>
        [
          `[[/test lore 6 pass=${a} fail=7]]`,
          `[[/test lore 5 pass=6 fail=7 if=codeword:a]]`,
          `[[/test social 7 pass=${a} fail=${b} if=wealth:2]]`,
          `[[/test lore 8 pass=6 fail=7]]`,
          `[[/foe F dice=2 endurance=9 weapon=heavy deadly]] [[/fight win=${a} lose=7 flee=${b}]]`,
          `[[/ritual R 6 stages=2 will=2 pass=${a} fail=7]]`,
        ].at(kind),
      );
    const sections = fc.array(
      fc.tuple(effect, choice, choice).map((parts) => parts.join(" ")),
      { minLength: 5, maxLength: 5 },
    );
    fc.assert(
      fc.property(sections, (bodies) => void expectAgreement(numbered(...bodies, GOOD, BAD), heroOf(), 300)),
      { numRuns: 15 },
    );
  });

  test.each([
    [
      [
        ["raise", 1],
        ["addDie", 1],
        ["rerollAll", 2],
      ],
      false,
    ],
    [
      [
        ["hinder", 2],
        ["flip", 3],
        ["rerollOne", 1],
        ["recover", 2],
      ],
      true,
    ],
  ])("on real cards agrees with the exact chance of a hero who has %j", (terms, tieBreak) => {
    const foe = "[[/foe Guard dice=3 endurance=9 shield]] [[/fight win=3 lose=4]]";
    const game = {
      ...gameOf(numbered("[[/test lore 6 pass=2 fail=4]]", foe, GOOD, BAD)),
      options: { ...DEFAULT_OPTIONS, tieBreak },
    };
    const found = winChanceOf(game, withAbilities(...terms));
    const played = found.estimate({ plays: 1500 });
    expect(found.margin).toBe(0);
    expect(found.chance).toBeGreaterThan(winChanceOf(game, heroOf()).chance + 0.15);
    expect(Math.abs(played.chance - found.chance)).toBeLessThan(1.5 * played.margin);
  });
});

describe("beyond the reach of an exact chance", () => {
  const NO_REACH = { reach: { situations: 0, states: 0 } };

  test("gathers forty codewords that are asked for at the end", () => {
    const words = Array.from({ length: 40 }, (_, at) => `c${at}`);
    const forks = words.flatMap((word, at) => [
      `[${2 * at + 3}] [${2 * at + 2}]`,
      `[[/gain codeword ${word}]] [${2 * at + 3}]`,
    ]);
    const needs = words.map((word) => `if=codeword:${word}`).join(" ");
    const chanceWith = (last) =>
      winChanceOf(gameOf(numbered(...forks, `[83] ${last}`, GOOD, BAD)), heroOf(), {
        reach: { situations: 500, states: 500 },
      });
    const { chance, margin } = chanceWith(`[[/test lore 7 pass=82 fail=83 ${needs}]]`);
    expect(margin).toBeLessThanOrEqual(0.02);
    expect(Math.abs(chance - OVER_SEVEN)).toBeLessThan(0.03);
    expect(chanceWith(`[[/go 82 ${needs}]]`)).toMatchObject({ chance: 1, margin: 0 });
  });

  test.each([
    ["ford.md", fixture("ford.md")],
    [
      "a chain of errands",
      numbered(
        "[6] [2] [[/go 3 if=codeword:a]] [[/test lore 7 pass=5 fail=6 if=counter:b:2]]",
        "[[/gain codeword a]] [[/back]]",
        "[[/gain counter b 1]] [4]",
        "[1]",
        GOOD,
        BAD,
      ),
    ],
    ["a trap", numbered("[2] [[/random 3 3 4]]", "[[/lose endurance 20 out=4]] [3]", GOOD, BAD)],
  ])("comes close to the best in %s, and reports its progress", (_, source) => {
    const [hero, shares] = [withAbilities(["raise", 1]), []];
    const found = winChanceOf(gameOf(source), hero, { ...NO_REACH, progress: ({ done }) => shares.push(done) });
    expect(Math.abs(found.chance - winChance(source, hero).chance)).toBeLessThan(0.04);
    expect([shares.length > 3, shares]).toEqual([true, shares.toSorted((a, b) => a - b)]);
  });

  test("keeps its will through tests that matter less than the last", () => {
    const lesser = Array.from({ length: 8 }, (_, at) => [
      `[[/test lore 7 pass=${2 * at + 3} fail=${2 * at + 2}]]`,
      `[[/random 1d20 1=19 2-20=${2 * at + 3}]]`,
    ]);
    const source = numbered(...lesser.flat(), "[[/test lore 7 pass=18 fail=19]]", GOOD, BAD);
    const hero = { ...withAbilities(["rerollAll", 1]), will: { value: 3, max: 3 } };
    const found = winChanceOf(gameOf(source), hero, NO_REACH);
    expect(Math.abs(found.chance - winChance(source, hero).chance)).toBeLessThan(found.margin);
  });

  test("a Kaboom hero's will is played on real cards", () => {
    const source = numbered("[[/book rules=kaboom]] [[/test lore 2 pass=2 fail=3]]", GOOD, BAD);
    const [plain, found] = [heroOf(), withAbilities(["rerollAll", 1])].map((hero) =>
      winChance(source, { ...hero, ruleset: "kaboom" }),
    );
    expect([plain.margin, found.margin > 0 && found.margin <= 0.02]).toEqual([0, true]);
    expect(Math.abs(found.chance - (1 - (1 - plain.chance) * 0.55))).toBeLessThan(0.04);
  });
});
