import { MECHANIC_IDS, type Mechanic } from "../../odds/mechanics.ts";
import { percentParts } from "../../odds/percent.ts";
import { orRefusal, t } from "../../platform/i18n.ts";
import { fieldValue } from "../shared/options.ts";
import type { Chart } from "./charts.ts";
import type { Cell, Figures } from "./csv.ts";
import { labelOf, type Panel, questionOf, rangeOf } from "./panel.ts";

function tableOf({ head, rows }: Figures) {
  const fine = new Intl.NumberFormat(game.i18n.lang, { style: "percent", minimumFractionDigits: 2 });
  const text = (cell: Cell) => {
    if (cell === null || typeof cell !== "object") return cell;
    const { bound, percent } = percentParts(cell.chance);
    return bound + fine.format(bound ? percent / 100 : cell.chance);
  };
  return { head, rows: rows.map(([name = null, ...cells]) => ({ name: text(name), cells: cells.map(text) })) };
}

/** What the `lab/panel` template draws. */
export function panelView(mechanic: Mechanic, panel: Panel, chart: Chart, look: { asTable: boolean; wide: boolean }) {
  const asked = ["skill", chart.versus] as const;
  return {
    key: panel.key,
    name: t(`SW.Mechanic.${panel.id}.name`),
    rule: t(`SW.Mechanic.${panel.id}.${chart.versus === "against" ? "opposed" : "rule"}`),
    mechanics: MECHANIC_IDS.map((id) => ({ value: id, label: t(`SW.Mechanic.${id}.name`), selected: id === panel.id })),
    fields: asked.map((name) => ({
      name,
      label: labelOf(mechanic, name),
      value: fieldValue(panel[name]),
      ...rangeOf(mechanic, name),
    })),
    canRoll: chart.versus === "difficulty",
    ...orRefusal(() => {
      const question = questionOf(mechanic, panel, asked);
      const body = look.asTable ? { table: tableOf(chart.figures(question)) } : chart.picture(question, look.wide);
      return { headline: chart.headline(question), ...body };
    }),
  };
}
