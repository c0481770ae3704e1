// "What difficulty gives this hero about 60%?"
import { type Character, rulesOf } from "../../documents/actor.ts";
import { nearestDifficulty, type Rung, testOdds } from "../../odds/test-odds.ts";
import { percent, t } from "../../platform/i18n.ts";
import { ruleOptions, seesOdds } from "../../platform/settings.ts";
import { rollMechanic } from "../../play/actions/lab-roll.ts";
import { planTest } from "../../play/actions/plans.ts";
import { startTest } from "../../play/actions/start-test.ts";
import { worldCharacters } from "../../play/world/characters.ts";
import { participant } from "../../play/world/participants.ts";
import { type Skill, skillsOf } from "../../play/world/skills.ts";
import { isWithin, type Range } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Figures } from "./csv.ts";
import type { ChartQuestion } from "./panel.ts";

/** The difficulty that comes nearest for one skill, between the one easier and the one harder. */
export interface FinderAnswer {
  readonly name: string;
  readonly img: string | null;
  readonly detail: string;
  readonly rungs: readonly (Rung | null)[];
  /** The actor's name, if it is for one, and the name of the game or mechanic. */
  readonly who: string;
  readonly mechanic: string;
  /** Posts a throw at the nearest difficulty; null for an actor whom this user does not own. */
  readonly roll: (() => Promise<unknown>) | null;
}

const nearestOf = (rungs: FinderAnswer["rungs"]): number => rungs[1]?.difficulty ?? 0;

function rungsNear(
  wanted: number,
  difficulties: Range,
  chanceAt: (difficulty: number) => number,
): FinderAnswer["rungs"] {
  const nearest = nearestDifficulty(difficulties, chanceAt, wanted).difficulty;
  return [nearest - 1, nearest, nearest + 1].map((difficulty) =>
    isWithin(difficulty, difficulties) ? { difficulty, chance: chanceAt(difficulty) } : null,
  );
}

/** Odds give a skill away, so only those whose sheets this user may read are on offer. Heroes come first. */
export function askableActors(): Character[] {
  if (!seesOdds()) return [];
  return worldCharacters()
    .filter((actor) => actor.testUserPermission(game.user, "OBSERVER"))
    .sort((a, b) => Number(b.is("hero")) - Number(a.is("hero")) || a.name.localeCompare(b.name));
}

/** The pool that the roll dialog would show, wounds and effects included; null where there are no dice to throw. */
function poolFor(actor: Character, skill: Skill, living: boolean) {
  try {
    const { pool, keep } = participant(actor, skill, { living: living && actor.owned("living").length > 0 });
    return { dice: pool, keep };
  } catch (error) {
    if (error instanceof Refusal && error.code === "noDice") return null;
    throw error;
  }
}

export function actorAnswers(actor: Character, living: boolean, wanted: number): FinderAnswer[] {
  const [rules, options] = [rulesOf(actor), ruleOptions()];
  return skillsOf(actor).flatMap((skill) => {
    const pool = poolFor(actor, skill, living);
    if (!pool) return [];
    const dice = `${pool.dice}d${rules.faces}`;
    const rungs = rungsNear(
      wanted,
      rules.difficulties,
      (difficulty) => testOdds(rules, pool, difficulty, options).chance,
    );
    const test = { skill: skill.id, difficulty: nearestOf(rungs), living: living && actor.owned("living").length > 0 };
    return {
      name: skill.name,
      img: skill.item.img,
      detail: pool.keep === null || pool.keep >= pool.dice ? dice : t("SW.Lab.bestOf", { keep: pool.keep, dice }),
      rungs,
      who: actor.name,
      mechanic: t(`SW.Ruleset.${rules.id}`),
      roll: actor.isOwner ? () => startTest(planTest(actor, test)) : null,
    };
  });
}

export function mechanicAnswer({ mechanic, skill }: ChartQuestion, wanted: number): FinderAnswer {
  const name = t(`SW.Mechanic.${mechanic.id}.name`);
  const rungs = rungsNear(wanted, mechanic.difficulties, (difficulty) => mechanic.chance(skill, difficulty));
  const roll = () => rollMechanic(mechanic, skill, nearestOf(rungs));
  return { name, img: null, detail: t("SW.Lab.atSkill", { skill }), rungs, who: "", mechanic: name, roll };
}

/** `index` is its place among all the answers on show. */
export const shownAnswer = ({ name, img, detail, rungs, roll }: FinderAnswer, index: number) => ({
  name,
  img,
  detail,
  index,
  rungs: rungs.map((rung) => rung && { difficulty: rung.difficulty, chance: percent(rung.chance) }),
  rollLabel: roll && t("SW.Lab.rollAgainst", { name, difficulty: nearestOf(rungs) }),
});

export const answerFigures = (answers: readonly FinderAnswer[]): Figures => ({
  head: [
    t("SW.Lab.skill"),
    t("SW.Lab.dice"),
    ...[t("SW.Lab.easier"), t("SW.Lab.nearest"), t("SW.Lab.harder")].flatMap((rung) => [rung, t("SW.Dialog.chance")]),
    t("SW.Lab.who"),
    t("SW.Lab.mechanic"),
  ],
  rows: answers.map(({ name, detail, rungs, who, mechanic }) => [
    name,
    detail,
    ...rungs.flatMap((rung) => (rung ? [rung.difficulty, { chance: rung.chance }] : [null, null])),
    who,
    mechanic,
  ]),
});
