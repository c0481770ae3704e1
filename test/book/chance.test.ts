import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { fightChances } from "../../src/odds/fight.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { fixture, gameOf, heroOf, numbered } from "./helpers.ts";

const [GOOD, BAD] = ["[[/end good]]", "[[/end bad]]"];
const OVER_SEVEN = 15 / 36;

function winChance(source: string, hero = heroOf()) {
  const found = winChanceOf(gameOf(source), hero);
  if (found.tooLarge) throw new Error("Too many states.");
  return found;
}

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

  test("says so when there are too many states", () => {
    const game = gameOf(numbered("[[/gain wealth 1]] [1] [[/go 2 if=wealth:9]]", GOOD));
    expect(winChanceOf(game, heroOf(), 500)).toEqual({ tooLarge: true, limit: 500 });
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

  test("spends will as the card advises, and repeats for a seed", () => {
    const abilities = [{ id: "a", name: "Grit", effect: "rerollAll", cost: 2, skills: [] }] as const;
    const source = numbered("[[/test lore 7 pass=2 fail=3]]", GOOD, BAD);
    const found = winChance(source, heroOf({ abilities }));
    const played = found.estimate();
    expect(found.chance).toBeCloseTo(OVER_SEVEN, 12);
    expect(Math.abs((played?.chance ?? NaN) - (1 - (1 - OVER_SEVEN) ** 2))).toBeLessThan(0.04);
    expect(played?.margin).toBeCloseTo(0.021, 2);
    expect(found.estimate()).toEqual(played);
  });
});
