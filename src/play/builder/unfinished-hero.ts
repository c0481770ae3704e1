// How far a hero has been built, and so whether the builder may go on with them.
import { type Character, isCharacter, rulesOf } from "../../documents/actor.ts";
import { isAsGiven, missingSkills } from "../../documents/fixed-skills.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { blankBuild, type Build, isUnfinished, onTopOf, pointsLeft } from "../../rules/new-hero.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { nameOf, requireOwned } from "../world/characters.ts";

/** The skills that a new actor of another game was given, if every one is still exactly as it came. */
export function placeholders(hero: Character, rules: Ruleset): Item.OfType<"skill">[] {
  const given = Object.values(RULESETS).flatMap((other) => missingSkills(other, rules.fixedSkills));
  const untouched = given.flatMap((data) => hero.owned("skill").find((skill) => isAsGiven(skill, data)) ?? []);
  return untouched.length === given.length ? untouched : [];
}

/** The hero's items that count toward a build in this game. */
export function heldItems(hero: Character | null, rules: Ruleset): Item.Implementation[] {
  if (!hero) return [];
  const spare = placeholders(hero, rules);
  const counts = (skill: Item.OfType<"skill">) =>
    rules.fixedSkills.length > 0 ? rules.fixedSkills.includes(skill.key) : !spare.includes(skill);
  return [...hero.owned("skill").filter(counts), ...hero.owned("living"), ...hero.owned("ability")];
}

export function heldBuild(hero: Character | null, rules: Ruleset): Build {
  const items = heldItems(hero, rules);
  const keysOf = (kind: "living" | "ability") => [
    ...new Set(items.filter((one) => one.is(kind)).map(({ key }) => key)),
  ];
  const stored = items
    .filter((item) => item.is("skill"))
    .map(({ key, system }) => [key, system._source.level] as const);
  const { levels } = onTopOf(blankBuild(rules, rules.fixedSkills), {
    levels: Object.fromEntries(stored),
    livings: [],
    abilities: [],
  });
  return { levels, livings: keysOf("living"), abilities: keysOf("ability") };
}

/** Whether no point has been spent on the hero's skills. */
export const hasSpentNoPoints = (hero: Character): boolean =>
  pointsLeft(rulesOf(hero), heldBuild(hero, rulesOf(hero))) === rulesOf(hero).newHero.points;

export const canStillBeBuilt = (hero: Character): boolean =>
  isUnfinished(rulesOf(hero), heldBuild(hero, rulesOf(hero)));

/** Under the Hidden Hand, counting the points that are left would give a player the levels that the GM has set. */
export const mayOpenFor = (hero: Character): boolean =>
  canStillBeBuilt(hero) && (!seesWordsOnly() || hasSpentNoPoints(hero));

export function requireUnfinished(given: unknown): Character {
  const hero = requireOwned(given);
  if (String(hero.type) !== "hero") throw new Refusal("notAHero", { name: nameOf(hero) });
  if (!canStillBeBuilt(hero)) throw new Refusal("alreadyBuilt", { name: nameOf(hero) });
  return hero;
}

/** Whom to open the builder for. With nobody given: null, for a new actor, or else a hero of the user's that is waiting. */
export function heroToBuild(given: unknown): Character | null {
  if (given !== undefined && given !== null) {
    const hero = requireUnfinished(given);
    if (!mayOpenFor(hero)) throw new Refusal("alreadyBuilt", { name: nameOf(hero) });
    return hero;
  }
  if (game.user.can("ACTOR_CREATE")) return null;
  const actors: unknown[] = [game.user.character, ...game.actors.contents];
  const waiting = actors.filter(isCharacter).filter((one) => one.is("hero") && one.isOwner && mayOpenFor(one));
  const hero = waiting.find(hasSpentNoPoints) ?? waiting[0];
  if (!hero) throw new Refusal("noBlankHero");
  return hero;
}
