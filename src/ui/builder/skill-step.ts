// The builder's first page. Under the Hidden Hand no number reaches its context, and so none reaches the page.
import { labelKeyOf } from "../../documents/fixed-skills.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { listOf, percent, t, tCount } from "../../platform/i18n.ts";
import { ruleOptions, seesOdds, seesWordsOnly } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { pointsLeft } from "../../rules/new-hero.ts";
import { isWithin } from "../../rules/numbers.ts";
import { poolSize } from "../../rules/pool.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { fieldValue } from "../shared/options.ts";
import { blurbOf } from "./blurb.ts";
import { canStep, type DraftState } from "./draft.ts";

/** The test that the odds are shown for. */
export interface Trial {
  difficulty: number | null;
  living: boolean;
}

function oddsOf(rules: Ruleset, level: number, { difficulty, living }: Trial) {
  if (!seesOdds() || !isWithin(difficulty, rules.difficulties) || level === 0) return null;
  const pool = { dice: poolSize(rules, { level, living }), keep: rules.keep(null) };
  const { chance } = testOdds(rules, pool, difficulty, ruleOptions());
  return { chance: percent(chance), share: Math.round(chance * 100) };
}

async function rowOf(state: DraftState, item: Item.OfType<"skill">, trial: Trial) {
  const { rules, build } = state;
  const { key, shownName: name, img } = item;
  const level = build.levels[key] ?? 0;
  const isOursToTranslate = item.pack?.startsWith(`${SYSTEM_ID}.`) && labelKeyOf(item);
  const numbers = () => ({
    label: tCount("SW.Dice", level),
    level,
    pips: Array.from({ length: rules.newHero.highestLevel }, (_, pip) => ({ faces: rules.faces, empty: pip >= level })),
  });
  return {
    key,
    name,
    img,
    blurb: isOursToTranslate ? t(`SW.Skill.${key}.description`) : (await blurbOf(item))[0],
    untrained: level === 0,
    word: seesWordsOnly() && t(`SW.Word.${rules.word(level)}`),
    dice: !seesWordsOnly() && numbers(),
    odds: oddsOf(rules, level, trial),
    lower: { label: t("SW.Builder.lower", { name }), barred: !canStep(state, key, -1) },
    raise: { label: t("SW.Builder.raise", { name }), barred: !canStep(state, key, 1) },
  };
}

/** With no second throw, a lone die has a ceiling that a new player does not expect. */
function loneDieWarning({ rules, build, offers }: DraftState): string {
  if (seesWordsOnly() || rules.kaboomFaces(ruleOptions()) !== null) return "";
  const names = [...offers.skill].filter(([key]) => build.levels[key] === 1).map(([, skill]) => skill.shownName);
  return names.length > 0
    ? tCount("SW.Builder.loneDie", names.length, { faces: rules.faces, skills: listOf(names) })
    : "";
}

export function pointsText({ rules, build }: DraftState): string {
  const left = pointsLeft(rules, build);
  if (left === 0) return t("SW.Builder.allSpent");
  if (left < 0) return t("SW.Builder.overspent");
  return seesWordsOnly() ? t("SW.Builder.someLeft") : tCount("SW.Builder.pointsLeft", left);
}

export async function skillStep(state: DraftState, trial: Trial) {
  const { rules, offers } = state;
  const isOpenList = rules.fixedSkills.length === 0;
  const rows = await Promise.all([...offers.skill.values()].map((item) => rowOf(state, item, trial)));
  return {
    isOpenList,
    intro: seesWordsOnly()
      ? t("SW.Builder.skillWords")
      : t(`SW.Builder.skillRule.${rules.id}`, { points: rules.newHero.points, most: rules.newHero.highestLevel }),
    rows: isOpenList ? rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)) : rows,
    warning: loneDieWarning(state),
    trial: seesOdds() && {
      ...rules.difficulties,
      label: t(`SW.Builder.oddsAgainst.${rules.id}`),
      difficulty: fieldValue(trial.difficulty),
      living: trial.living,
      fault: !isWithin(trial.difficulty, rules.difficulties) && t("SW.Builder.badTrial", { ...rules.difficulties }),
    },
  };
}
