import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { termsIn } from "../../src/rules/abilities.ts";
import { EFFECTS, usualCost, usualKaboomCost } from "../../src/rules/ability-effects.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { entries } from "../packs/packs.ts";
import { cellFor, worthOf } from "./ability-worth.ts";

const page = readFileSync(new URL("../../docs/odds.md", import.meta.url), "utf8");

describe.each([
  ["kaboom", "Kaboom", usualKaboomCost],
  ["bestTwo", "Best Two", usualCost],
])("the compendium's abilities in %s", (ruleset, name, costOf) => {
  const [head, , ...rows] = page
    .split(`### Abilities in ${name}\n\n`)[1]
    .split("\n\n")[0]
    .split("\n")
    .map((line) => line.split(/\s*\|\s*/).slice(2, -1));
  const forAnySkill = entries("abilities").filter(({ system }) => system.skills.length === 0);
  const abilities = EFFECTS.filter((effect) => effect !== "recover").map((effect) =>
    termsIn(ruleset, forAnySkill.find(({ system }) => system.effect === effect).system),
  );
  const tests = head.slice(1).map((column) => column.split(" v "));
  const worths = (ability) =>
    tests.map(([dice, against]) => worthOf(ability, RULESETS[ruleset], Number(dice), against));
  const table = abilities.map((ability) => ({ ...ability, cells: worths(ability) }));

  test("cost what the rules say, and are worth what the manual says", () => {
    for (const { effect, cost } of abilities) expect(cost, effect).toBe(costOf(effect));
    const counted = [{ cost: 0, cells: worths(null) }, ...table];
    expect(rows).toEqual(counted.map(({ cost, cells }) => [String(cost), ...cells.map(cellFor)]));
  });

  test("include no trap", () => {
    const isBestBuy = ({ cost, cells }, at) =>
      cells[at].will !== null &&
      table.every((other) => other.cost > cost || other.cells[at].chance <= cells[at].chance + 1e-12);
    const traps = table.filter((ability) => !tests.some((_, at) => isBestBuy(ability, at)));
    expect(traps.map(({ effect }) => effect)).toEqual([]);
  });

  test("include no must", () => {
    const beatsAll = ({ cells }, at) =>
      table.every(
        (other) => other.cells[at].chance <= cells[at].chance && (other.cells[at].will ?? Infinity) >= cells[at].will,
      );
    const musts = table.filter((ability) => tests.some((_, at) => beatsAll(ability, at)));
    expect(musts.map(({ effect }) => effect)).toEqual([]);
  });
});
