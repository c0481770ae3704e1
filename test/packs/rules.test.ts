import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { bestTwoOdds, kaboomOdds } from "../../src/odds/public.ts";
import { EFFECTS, usualCost, usualKaboomCost } from "../../src/rules/ability-effects.ts";
import { RULESET_IDS } from "../../src/rules/ruleset.ts";
import { sectionsOf } from "../../tools/build/packs/chapters.ts";
import { inProject } from "../../tools/build/paths.ts";
import { entries } from "./packs.ts";

const sections = sectionsOf(await readFile(inProject("docs/rules.md"), "utf8"));

/** The numbers in each row of a section's table. */
const rowsOf = (heading) =>
  sections
    .get(heading)
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2)
    .map((line) => line.split("|").slice(1, -1).map(parseFloat));

it("has a journal for each game, and between them every section of the rules", () => {
  expect(entries("rules").map(({ flags }) => flags["shattered-worlds"].rules)).toEqual([...RULESET_IDS]);
  const names = entries("rules").flatMap(({ pages }) => pages.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining([...sections.keys()]));
});

it("opens every section by saying whether it is core, house or only advice", () => {
  for (const text of sections.values()) expect(text).toMatch(/^\s*(⚙.*\s+)?(\*\*(Core|House)|This is advice)/);
});

it("leaves those labels out of the players' copy", () => {
  const text = entries("rules").flatMap(({ pages }) => pages.map((page) => page.text.content));
  expect(text.join()).toContain("Skills are an open list");
  expect(text.join().match(/.{0,30}\b(Core|[Hh]ouse)\b.{0,30}/g)).toBeNull();
});

it("gives each effect its usual cost", () => {
  expect(rowsOf("Will").map((row) => row[2])).toEqual(EFFECTS.map((effect) => usualCost(effect)));
  expect(rowsOf("Will").map((row) => row[3])).toEqual(EFFECTS.map((effect) => usualKaboomCost(effect)));
});

it("quotes the chances that the system works out", () => {
  expect.assertions(63);
  for (const [difficulty, ...chances] of rowsOf("Choosing a difficulty")) {
    for (const [at, chance] of chances.entries()) {
      expect(100 * bestTwoOdds({ dice: at + 1, keep: 2, difficulty }).chance).toBeCloseTo(chance, 1);
    }
  }
  for (const [level, , ...chances] of rowsOf("Choosing a task level")) {
    for (const [at, chance] of chances.entries()) {
      expect(100 * kaboomOdds({ dice: level + at, level, kaboomFaces: 20 }).beforeKaboom).toBeCloseTo(chance, 1);
    }
  }
});
