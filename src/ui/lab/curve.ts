import { chanceOf } from "../../odds/chance.ts";
import { percent, t } from "../../platform/i18n.ts";
import { sum } from "../../rules/numbers.ts";
import type { Figures } from "./csv.ts";
import type { ChartQuestion } from "./panel.ts";

/** The plot within the SVG, whose margins hold the labels. */
const PLOT = { left: 42, width: 332, top: 10, height: 250 };
const MOST_TICKS = 12;
const ROUND_STEPS = [1, 2, 5, 10, 20, 50];

const roundStep = (span: number, most: number): number => ROUND_STEPS.find((step) => span / step <= most) ?? span;

/** What the `lab/curve` template draws: a bar for each result. */
export function curveOf({ mechanic, skill, difficulty }: ChartQuestion) {
  const results = mechanic.distribution(skill);
  const tallest = 100 * Math.max(...results.map(({ chance }) => chance));
  const rise = roundStep(tallest, 5);
  const levels = Math.ceil(tallest / rise);
  const heightOf = (chance: number) => (100 * chance * PLOT.height) / (levels * rise);
  const floor = PLOT.top + PLOT.height;
  const slot = PLOT.width / results.length;
  const gap = slot > 4 ? slot / 8 : 0;
  const tick = roundStep(results.length, MOST_TICKS);
  const bars = results.map(({ result, chance }, index) => ({
    result,
    x: PLOT.left + index * slot + gap / 2,
    middle: PLOT.left + (index + 0.5) * slot,
    y: floor - heightOf(chance),
    width: slot - gap,
    height: heightOf(chance),
    succeeds: mechanic.succeeds(skill, difficulty, result),
    title: t("SW.Lab.bar", { result, chance: percent(chance) }),
  }));
  const mean = sum(results.map(({ result, chance }) => result * chance));
  return {
    bars,
    ticks: bars.filter(({ result }) => result % tick === 0),
    lines: Array.from({ length: levels + 1 }, (_, level) => (level * rise) / 100).map((chance) => ({
      y: floor - heightOf(chance),
      label: percent(chance),
    })),
    summary: t("SW.Lab.spread", {
      least: results[0]?.result ?? 0,
      most: results.at(-1)?.result ?? 0,
      mean: mean.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }),
    }),
  };
}

export function curveFigures({ mechanic, skill }: ChartQuestion): Figures {
  const results = mechanic.distribution(skill);
  const chances = results.map(({ chance }) => chance);
  const [below, from] = [(at: number) => sum(chances.slice(0, at)), (at: number) => sum(chances.slice(at))];
  return {
    head: [t("SW.Lab.result"), t("SW.Lab.exactly"), t("SW.Lab.orMore"), t("SW.Lab.orLess")],
    rows: results.map(({ result, chance }, at) => [
      result,
      { chance },
      { chance: chanceOf({ hit: from(at), miss: below(at) }) },
      { chance: chanceOf({ hit: below(at + 1), miss: from(at + 1) }) },
    ]),
  };
}
