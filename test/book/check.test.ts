import { describe, expect, test } from "vitest";
import language from "../../lang/en/book-findings.json" with { type: "json" };
import { checkBook } from "../../src/book/check/check.ts";
import { MAP_LIMITS, mapOf } from "../../src/book/check/map.ts";
import { CHECK_CODES, READING_CODES, UNREADABLE_CODES } from "../../src/book/findings.ts";
import { bookOf, fixture, numbered } from "./helpers.ts";

const [GOOD, BAD] = ["[[/end good]]", "[[/end bad]]"];
const FOE = "[[/foe Rat dice=1 endurance=1]]";
const chain = (length: number) =>
  bookOf(numbered(...Array.from({ length }, (_, at) => (at + 1 < length ? `[${at + 2}]` : GOOD))));

describe("the check", () => {
  test.each([
    [["brokenLink 1"], ["[2] [9] [9]", GOOD]],
    [["duplicate 2"], ["[2]", `${GOOD}\n## 2`]],
    [
      ["unreachable 2", "unreachable 3"],
      [GOOD, "[3]", "[2]"],
    ],
    [["deadEnd 3"], ["[2] [3]", GOOD, "Nothing."]],
    [["endlessLoop 3"], ["[2] [3]", GOOD, "[4]", "[3]"]],
    [["endlessLoop 3"], ["[2] [3]", GOOD, "[4]", "[[/back]]"]],
    [[], ["[2] [3]", GOOD, "[4]", "[[/lose endurance 1 out=2]] [3]"]],
    [["unbeatable 1"], ["[[/test lore 12 pass=2 fail=2]]", GOOD]],
    [[], ["[[/test lore 11 pass=2 fail=2]]", GOOD]],
    [["shutsOutBeginner 1"], ["[[/test lore 6 pass=2 fail=3]] [[/go 2 if=living:smith]]", GOOD, BAD]],
    [[], ["[[/test lore 5 pass=2 fail=3]]", GOOD, BAD]],
    [[], ["[[/test lore 6 bonus=1 pass=2 fail=3]]", GOOD, BAD]],
    [[], ["[[/test lore 9 pass=2 fail=3]]", GOOD, "[2]"]],
    [["codewordNeverGiven 1"], ["[[/gain codeword Égret]] [[/go 2 if=codeword:egret,heron]]", GOOD]],
    [
      ["unknownSkill 1", "unknownLiving 1"],
      ["[[/test magic 3 living=soldier pass=2 fail=2]]", GOOD],
    ],
    [
      ["fightWithoutFoe 1", "foeWithoutFight 2"],
      ["[[/fight win=2 lose=2]]", FOE + GOOD],
    ],
    [["choiceAfterEnding 1"], [`${GOOD} [1]`]],
    [["noGoodEnding "], [BAD]],
  ])("finds %j in %j", (expected, bodies) => {
    expect(checkBook(bookOf(numbered(...bodies))).map(({ code, section }) => `${code} ${section}`)).toEqual(expected);
  });

  test("names the line of a broken link", () => {
    expect(checkBook(bookOf(fixture("lantern.txt")))[0]).toEqual({
      code: "brokenLink",
      line: 20,
      section: "7",
      details: { to: "99" },
    });
  });

  test("follows a chain too long for recursion", () => {
    expect(checkBook(chain(12_000))).toEqual([]);
  });

  test("every finding has its wording, and no wording is spare", () => {
    expect(Object.keys(language.SW.BookFinding).sort()).toEqual(
      [...UNREADABLE_CODES, ...READING_CODES, ...CHECK_CODES].sort(),
    );
  });
});

describe("the map", () => {
  test("places every section apart, inside its bounds", () => {
    const { nodes, edges, width, height, omitted } = mapOf(
      bookOf(`${fixture("ford.md")}\n## x {#constructor}\n[constructor]`),
    );
    expect(nodes.map(({ kind }) => kind)).toEqual([
      "test",
      "plain",
      "fight",
      "plain",
      "bad",
      "ritual",
      "good",
      "plain",
    ]);
    expect(nodes.filter(({ reachable }) => !reachable)).toMatchObject([{ id: "constructor" }]);
    expect(new Set(nodes.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
    expect(nodes.every(({ x, y }) => x > 0 && x < width && y > 0 && y < height)).toBe(true);
    expect(edges.filter(({ from }) => from === "1").map(({ to, kind }) => to + kind)).toEqual([
      "3pass",
      "4fail",
      "2conditional",
      "5plain",
    ]);
    expect([omitted, edges.every(({ points }) => points.length >= 2)]).toEqual([0, true]);
  });

  test("shows the part of a large book that is nearest a section", () => {
    const { nodes, omitted } = mapOf(chain(500), "250");
    expect(omitted).toBe(500 - MAP_LIMITS.sections);
    expect(nodes.filter(({ cutOff }) => cutOff).map(({ id }) => id)).toEqual(["191", "310"]);
  });
});
