// The three ways of looking at a mechanic.
import { cache } from "../../odds/cache.ts";
import type { OpposedOdds } from "../../odds/opposed.ts";
import { percent, t } from "../../platform/i18n.ts";
import { ruleOptions } from "../../platform/settings.ts";
import type { Figures } from "./csv.ts";
import { curveFigures, curveOf } from "./curve.ts";
import { type Axis, heatMap, heatMapPage, stepsOf } from "./heat-map.ts";
import { type ChartQuestion, labelOf, type NumberName, rangeOf } from "./panel.ts";

export interface Chart {
  /** The number that it asks for beside the skill. */
  readonly versus: "difficulty" | "against";
  headline(question: ChartQuestion): { label: string; value: string; note?: string };
  /** `wide` when it has the window to itself. */
  picture(question: ChartQuestion, wide: boolean): object;
  figures(question: ChartQuestion): Figures;
}

const ROWS = 10;
const COLUMNS = { narrow: 12, wide: 25 };

function axis(question: ChartQuestion, name: NumberName, size: number): Axis {
  const { mechanic, [name]: chosen } = question;
  const values = heatMapPage(stepsOf(rangeOf(mechanic, name), mechanic.step), chosen, size);
  return { label: labelOf(mechanic, name), values, chosen };
}

const knownContests = cache<OpposedOdds>(2000);

/** A page of these takes longer than a frame, and the window redraws at every key. */
function contestsOf({ mechanic }: ChartQuestion): (skill: number, against: number) => OpposedOdds {
  const rules = `${mechanic.id} ${JSON.stringify(ruleOptions())}`;
  return (skill, against) => knownContests(`${rules} ${skill} ${against}`, () => mechanic.opposed(skill, against));
}

const chanceHeadline = ({ mechanic, skill, difficulty }: ChartQuestion) => ({
  label: t("SW.Dialog.chance"),
  value: percent(mechanic.chance(skill, difficulty)),
});

const chances: Chart = {
  versus: "difficulty",
  headline: chanceHeadline,
  picture: (question, wide) => ({
    map: heatMap(
      axis(question, "skill", ROWS),
      axis(question, "difficulty", wide ? COLUMNS.wide : COLUMNS.narrow),
      question.mechanic.chance,
    ),
  }),
  figures({ mechanic }) {
    const difficulties = stepsOf(mechanic.difficulties, mechanic.step);
    return {
      head: [t("SW.Lab.corner", { columns: labelOf(mechanic, "difficulty") }), ...difficulties],
      rows: stepsOf(mechanic.skills, mechanic.step).map((skill) => [
        skill,
        ...difficulties.map((difficulty) => ({ chance: mechanic.chance(skill, difficulty) })),
      ]),
    };
  },
};

const totals: Chart = {
  versus: "difficulty",
  headline: chanceHeadline,
  picture: (question) => ({ curve: curveOf(question) }),
  figures: curveFigures,
};

const opposed: Chart = {
  versus: "against",
  headline(question) {
    const { win, draw, loss } = contestsOf(question)(question.skill, question.against);
    const note = t("SW.Lab.drawAndLoss", { draw: percent(draw), loss: percent(loss) });
    return { label: t("SW.Dialog.win"), value: percent(win), note };
  },
  picture(question) {
    const contest = contestsOf(question);
    const wins = (skill: number, against: number) => contest(skill, against).win;
    return { map: heatMap(axis(question, "skill", ROWS), axis(question, "against", ROWS), wins) };
  },
  figures(question) {
    const contest = contestsOf(question);
    return {
      head: [t("SW.Lab.skill"), t("SW.Lab.against"), t("SW.Lab.win"), t("SW.Dialog.draw"), t("SW.Dialog.loss")],
      rows: axis(question, "skill", ROWS).values.flatMap((skill) =>
        axis(question, "against", ROWS).values.map((against) => {
          const { win, draw, loss } = contest(skill, against);
          return [skill, against, { chance: win }, { chance: draw }, { chance: loss }];
        }),
      ),
    };
  },
};

export const CHARTS = { chances, totals, opposed };
