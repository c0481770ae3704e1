import { isWithin, sum } from "./numbers.ts";
import type { Ruleset } from "./ruleset.ts";

export const NEW_HERO = { endurance: 12, will: 6, wealth: 2, livings: 1, abilities: 2 };

export const USUAL_RESERVES = {
  hero: { endurance: NEW_HERO.endurance, will: NEW_HERO.will },
  creature: { endurance: 5, will: 0 },
  lesser: { endurance: 18, will: 9 },
  greater: { endurance: 24, will: 12 },
};

/** The choices that make a hero. Skills are named by key, livings and abilities by any id. */
export interface Build {
  readonly levels: Readonly<Record<string, number>>;
  readonly livings: readonly string[];
  readonly abilities: readonly string[];
}

export interface Catalogue {
  readonly skills: readonly string[];
  readonly livings: readonly string[];
  readonly abilities: readonly string[];
}

export const startingLevels = (rules: Ruleset) => ({ min: rules.levels.mortal.min, max: rules.newHero.highestLevel });

export const blankBuild = (rules: Ruleset, skills: readonly string[]): Build => ({
  levels: Object.fromEntries(skills.map((key) => [key, rules.levels.mortal.min])),
  livings: [],
  abilities: [],
});

export const pointsLeft = (rules: Ruleset, { levels }: Build): number =>
  rules.newHero.points - sum(Object.values(levels).map((level) => level - rules.levels.mortal.min));

const areDifferent = (ids: readonly string[], count: number): boolean =>
  ids.length === count && new Set(ids).size === count;

export const isLegalBuild = (rules: Ruleset, build: Build): boolean =>
  pointsLeft(rules, build) === 0 &&
  rules.fixedSkills.every((key) => key in build.levels) &&
  Object.values(build.levels).every((level) => isWithin(level, startingLevels(rules))) &&
  areDifferent(build.livings, NEW_HERO.livings) &&
  areDifferent(build.abilities, NEW_HERO.abilities);

/** Few enough skills that twenty levels make someone good at something. */
const RANDOM_SKILLS = 8;

/** A legal hero, if the catalogue allows one. `random` gives numbers from 0 up to 1. */
export function randomBuild(rules: Ruleset, catalogue: Catalogue, random: () => number): Build {
  const draw = (from: readonly string[], count: number): string[] =>
    from
      .map((id) => ({ id, order: random() }))
      .sort((a, b) => a.order - b.order)
      .slice(0, count)
      .map(({ id }) => id);
  const { min, max } = startingLevels(rules);
  const steps = draw(catalogue.skills, RANDOM_SKILLS).flatMap((key) => Array.from({ length: max - min }, () => key));
  const levels = { ...blankBuild(rules, catalogue.skills).levels };
  for (const key of draw(steps, rules.newHero.points)) levels[key] = (levels[key] ?? min) + 1;
  return {
    levels,
    livings: draw(catalogue.livings, NEW_HERO.livings),
    abilities: draw(catalogue.abilities, NEW_HERO.abilities),
  };
}
