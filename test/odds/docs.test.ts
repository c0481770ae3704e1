import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_ADVISED_ABILITIES } from "../../src/odds/advice.ts";
import { mechanics } from "../../src/odds/mechanics.ts";
import { bestTwoOdds, fightOdds, kaboomOdds } from "../../src/odds/public.ts";
import { reach, totalsOf } from "../../src/odds/totals.ts";
import { fightWithCloseRule } from "./close-exchange.ts";

const page = readFileSync(new URL("../../docs/odds.md", import.meta.url), "utf8");
const { kaboom, bestTwo, highestDie } = mechanics();

function tableUnder(heading) {
  const lines = page.split(`### ${heading}\n`)[1].split("\n#")[0].split("\n");
  const cellsOf = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
  const [head, , ...rows] = lines.filter((line) => line.startsWith("|")).map(cellsOf);
  return { head, rows };
}

function bothChances(dice, level) {
  const { beforeKaboom, chance } = kaboomOdds({ dice, level });
  return [beforeKaboom, chance];
}

function fightFigures(dice, against) {
  const { chance, exchanges } = fightOdds({ a: { dice, endurance: 12 }, b: { dice: against, endurance: 12 } });
  return [bestTwo.opposed(dice, against).win, chance, exchanges];
}

function closeFigures(ratio, drain) {
  const fights = [8, 4, 2].map((dice) => fightWithCloseRule(dice, dice - 1, { ratio, drain }));
  return [...fights.map(({ chance }) => chance), fights[0].exchanges];
}

const difficulties = tableUnder("Against a difficulty").head.slice(2).map(Number);

test.each([
  ["The designer's estimates", 2, bothChances],
  ["A skill equal to the task", 1, (level) => bothChances(level, level)],
  ["Skill against skill", 2, (dice, against) => Object.values(kaboom.opposed(dice, against))],
  [
    "Against a difficulty",
    2,
    (dice, keep) => difficulties.map((difficulty) => bestTwoOdds({ dice, keep, difficulty }).chance),
  ],
  ["Why a close exchange costs as much as any", 2, closeFigures],
  ["Fights", 2, fightFigures],
  ["The highest of 3d6", 1, (face) => [highestDie.distribution(3)[face - 1].chance]],
])("the figures under %j are right to the last digit shown", (heading, inputs, figures) => {
  const { rows } = tableUnder(heading);
  expect(rows.length).toBeGreaterThan(2);
  for (const row of rows) {
    figures(...row.slice(0, inputs).map(Number)).forEach((figure, column) => {
      const cell = row[inputs + column];
      const decimals = /\.(\d+)/.exec(cell)?.[1].length ?? 1;
      const rounded = Number((cell.endsWith("%") ? 100 * figure : figure).toFixed(decimals));
      expect(parseFloat(cell), `${cell} in ${row.join(" ")}`).toBe(rounded);
    });
  }
});

test("so are those in the text", () => {
  expect(page).toContain(`more than ${MAX_ADVISED_ABILITIES} usable abilities`);
  const power = Math.floor(-Math.log10(reach(totalsOf(10, 50, null), 54).miss));
  expect(page).toContain(`less than once in 10${String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit])} throws`);
});
