// The heroes that a book can be played with outside Foundry, and what a new one can be made of. The build takes them
// from the compendia.
import type { Ability } from "../rules/abilities.ts";
import { type Build, NEW_HERO } from "../rules/new-hero.ts";
import type { RulesetId } from "../rules/ruleset.ts";
import type { Name } from "./marks/need.ts";
import type { Hero } from "./story/hero.ts";

export interface NamedHero {
  readonly name: string;
  readonly hero: Hero;
}

export interface ReadyHero extends NamedHero {
  /** The key of their name in English. */
  readonly id: string;
  /** Plain text. */
  readonly about: string;
  /** An embedded picture. */
  readonly img: string;
}

/** For one rule set. */
export interface Cast {
  readonly heroes: readonly ReadyHero[];
  readonly skills: readonly Name[];
  readonly livings: readonly Name[];
  readonly abilities: readonly Ability[];
}

export type Casts = Readonly<Record<RulesetId, Cast>>;

export const heroFrom = (ruleset: RulesetId, cast: Cast, { levels, livings, abilities }: Build): Hero => ({
  ruleset,
  skills: Object.entries(levels).flatMap(([key, level]) => (level > 0 ? [{ key, level, divinity: null }] : [])),
  livings,
  abilities: cast.abilities.filter(({ id }) => abilities.includes(id)),
  spells: [],
  gear: [],
  endurance: { value: NEW_HERO.endurance, max: NEW_HERO.endurance },
  will: { value: NEW_HERO.will, max: NEW_HERO.will },
  wealth: NEW_HERO.wealth,
  advances: 0,
  conditions: [],
  recovered: false,
});
