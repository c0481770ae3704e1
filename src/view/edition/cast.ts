// The compendia's heroes and their things, in a book's language. Only names are translated, so a condition on `rope`
// still holds for a "Corde". A thing takes another key only where the book asks for it by its translated name alone.
import type { Cast } from "../../book/cast.ts";
import type { Name } from "../../book/marks/need.ts";
import type { Book } from "../../book/model.ts";
import type { Hero } from "../../book/story/hero.ts";
import { namesUsed, type Thing } from "../../book/uses.ts";
import type { Ability } from "../../rules/abilities.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { capitalised, type Locale } from "../locale.ts";

type Pairs = readonly (readonly [string, string])[];

/** For each kind of thing, the compendia's keys with those that the book has for them. */
export type BookKeys = Readonly<Record<Thing, Pairs>>;

export interface EditionCast extends Cast {
  /** Keys, with their names. */
  readonly names: Pairs;
  readonly bookKeys: BookKeys;
}

const keyIn = (pairs: Pairs, key: string): string => pairs.find(([ours]) => ours === key)?.[1] ?? key;

const withSkillKeys = (ability: Ability, { skill }: BookKeys): Ability => ({
  ...ability,
  skills: ability.skills.map((key) => keyIn(skill, key)),
});

/** The hero's things under the keys that the book has for them. It is safe to repeat. */
export function withBookKeys(hero: Hero, keys: BookKeys): Hero {
  const unheld = keys.skill.filter(([, theirs]) => !hero.skills.some(({ key }) => key === theirs));
  return {
    ...hero,
    skills: hero.skills.map((skill) => ({ ...skill, key: keyIn(unheld, skill.key) })),
    abilities: hero.abilities.map((ability) => withSkillKeys(ability, keys)),
    spells: hero.spells.map((key) => keyIn(keys.spell, key)),
    gear: hero.gear.map((item) => ({ ...item, key: keyIn(keys.gear, item.key) })),
  };
}

function bookKeysFor(things: readonly Name[], used: ReadonlyMap<string, string>): Pairs {
  const ours = new Set(things.map(({ key }) => key));
  return things
    .map(({ key, name }) => [key, skillKey(name)] as const)
    .filter(([key, translated]) => used.has(translated) && !used.has(key) && !ours.has(translated));
}

export function castFor(book: Book, cast: Cast, { t, skillName }: Locale): EditionCast {
  function textOf(kind: string, key: string, otherwise = skillName(key)): string {
    const path = `SW.Cast.${kind}.${key}`;
    return t(path) === path ? otherwise : t(path);
  }
  const named = (kind: string) => (key: string) => ({ key, name: textOf(kind, key) });
  const called = (ability: Ability) => ({ ...ability, name: textOf("ability", ability.id, ability.name) });
  const heroes = cast.heroes.map(({ id, name, about, img, hero }) => ({
    id,
    name: textOf("hero", id, name),
    about: textOf("about", id, about),
    img,
    hero: {
      ...hero,
      abilities: hero.abilities.map(called),
      gear: hero.gear.map((item) => ({ ...item, name: textOf("gear", item.key, item.name) })),
    },
  }));
  const skills = cast.skills.map(({ key }) => key).map(named("skill"));
  const livings = cast.livings.map(({ key }) => key).map(named("living"));
  const abilities = cast.abilities.map(called);
  const gear = heroes.flatMap(({ hero }) => hero.gear);
  const spells = heroes.flatMap(({ hero }) => hero.spells).map(named("spell"));

  const used = namesUsed(book);
  const bookKeys = {
    skill: RULESETS[book.rules].fixedSkills.length > 0 ? [] : bookKeysFor(skills, used.skill),
    gear: bookKeysFor(gear, used.gear),
    spell: bookKeysFor(spells, used.spell),
  };
  const underBothKeys = (things: readonly Name[], pairs: Pairs = []) =>
    things.flatMap(({ key, name }) => [[key, name] as const, [keyIn(pairs, key), name] as const]);
  // Where two have one key, the later is kept.
  const names = new Map([
    ...abilities.map(({ id, name }) => [id, name] as const),
    ...underBothKeys(gear, bookKeys.gear),
    ...underBothKeys(spells, bookKeys.spell),
    ...[...used.skill].flatMap(([key, name]) => (name === key ? [] : [[key, capitalised(name)] as const])),
    ...underBothKeys(livings),
    ...underBothKeys(skills, bookKeys.skill),
  ]);
  return {
    heroes: heroes.map((ready) => ({ ...ready, hero: withBookKeys(ready.hero, bookKeys) })),
    skills: skills.map(({ key, name }) => ({ key: keyIn(bookKeys.skill, key), name })),
    livings,
    abilities: abilities.map((ability) => withSkillKeys(ability, bookKeys)),
    names: [...names],
    bookKeys,
  };
}

/** The names of the skills that an ability is limited to. The compendia list those of both games. */
export function limitsOf({ skillName }: Locale, cast: Cast, { skills }: Ability): string[] {
  const known = skills.filter((key) => cast.skills.some((skill) => skill.key === key));
  return (known.length > 0 ? known : skills).map(skillName);
}
