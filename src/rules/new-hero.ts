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
  /** The skills that an ability is limited to, by its id. */
  readonly limits?: Readonly<Record<string, readonly string[]>>;
}

export const NOTHING_CHOSEN: Build = { levels: {}, livings: [], abilities: [] };

const startingLevels = (rules: Ruleset) => ({ min: rules.levels.mortal.min, max: rules.newHero.highestLevel });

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

/** Whether a hero who holds this much is still short of a new hero, and could become one without giving anything up. */
export const isUnfinished = (rules: Ruleset, held: Build): boolean =>
  !isLegalBuild(rules, held) &&
  pointsLeft(rules, held) >= 0 &&
  Object.values(held.levels).every((level) => isWithin(level, startingLevels(rules))) &&
  held.livings.length <= NEW_HERO.livings &&
  held.abilities.length <= NEW_HERO.abilities;

const firstOf = (count: number, ...lists: (readonly string[])[]): string[] =>
  [...new Set(lists.flat())].slice(0, count);

/** Choices on top of what a hero already holds, which is never lost and counts toward the allowance. */
export function onTopOf(held: Build, chosen: Build): Build {
  const levels = new Map(Object.entries(held.levels));
  for (const [key, level] of Object.entries(chosen.levels)) levels.set(key, Math.max(level, levels.get(key) ?? 0));
  return {
    levels: Object.fromEntries(levels),
    livings: firstOf(NEW_HERO.livings, held.livings, chosen.livings),
    abilities: firstOf(NEW_HERO.abilities, held.abilities, chosen.abilities),
  };
}

/** Whether an ability with these limits has any skill in the build to be used on. */
export const isOfUse = (limits: readonly string[], { levels }: Pick<Build, "levels">): boolean =>
  limits.length === 0 || limits.some((key) => (levels[key] ?? 0) > 0);

/** Few enough skills that twenty levels make someone good at something. */
const RANDOM_SKILLS = 8;

/** A legal hero, if the catalogue and what is `held` allow one. `random` gives numbers from 0 up to 1. */
export function randomBuild(rules: Ruleset, catalogue: Catalogue, random: () => number, held = NOTHING_CHOSEN): Build {
  const shuffled = (from: readonly string[]): string[] =>
    from
      .map((id) => ({ id, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ id }) => id);
  const { min, max } = startingLevels(rules);
  const start = onTopOf(held, blankBuild(rules, catalogue.skills));
  const levels = { ...start.levels };
  const steps = firstOf(RANDOM_SKILLS, shuffled(catalogue.skills)).flatMap((key) =>
    Array.from({ length: max - (levels[key] ?? min) }, () => key),
  );
  for (const key of shuffled(steps).slice(0, pointsLeft(rules, start))) levels[key] = (levels[key] ?? min) + 1;
  const abilities = shuffled(catalogue.abilities);
  const useful = abilities.filter((id) => isOfUse(catalogue.limits?.[id] ?? [], { levels }));
  return onTopOf(held, { levels, livings: shuffled(catalogue.livings), abilities: [...useful, ...abilities] });
}
