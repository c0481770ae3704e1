import type { Range } from "./numbers.ts";
import type { RuleOptions } from "./options.ts";
import type { Outcome } from "./outcome.ts";

export const RULESET_IDS = ["kaboom", "bestTwo"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const GOD_RANKS = ["lesser", "greater"] as const;
export type GodRank = (typeof GOD_RANKS)[number];

export const SKILL_WORDS = ["abysmal", "poor", "average", "good", "expert", "master"] as const;
export type SkillWord = (typeof SKILL_WORDS)[number];

export const MAGIC_KINDS = ["spell", "ritual"] as const;
export type MagicKind = (typeof MAGIC_KINDS)[number];

/** Everything in which the games differ. The rest of the system asks this object, never which game it is. */
export interface Ruleset {
  readonly id: RulesetId;
  /** Faces on a pool die. */
  readonly faces: number;
  readonly pool: Range;
  readonly difficulties: Range;
  /** The difficulty of an everyday challenge. */
  readonly usualDifficulty: number;
  readonly levels: { readonly mortal: Range; readonly god: Range };
  /** The outcomes that a test against a difficulty can have. */
  readonly outcomes: readonly Outcome[];
  /** Keys of the skills that every actor has; empty where skills are an open list. */
  readonly fixedSkills: readonly string[];
  /** Keys of the skills that anyone may try untrained, unless the world says otherwise. */
  readonly everydaySkills: readonly string[];
  /** Levels that a new hero spreads on top of the least, and the most that one skill may start at. */
  readonly newHero: { readonly points: number; readonly highestLevel: number };
  /** The least level in a skill with which someone can help in a test of it. */
  readonly helpingLevel: number;
  readonly magic: MagicKind;
  readonly treatment: { readonly skill: string; readonly difficulty: number };

  /** How many of the best dice count, for a skill that is divine at this rank or mortal; null when all do. */
  keep(divinity: GodRank | null): number | null;
  /** Faces on the die that is thrown beside the pool for criticals; null when there is none. */
  kaboomFaces(options: RuleOptions): number | null;
  /** The least total that succeeds. */
  target(difficulty: number): number;
  /** The highest difficulty that a total overcomes; below the least difficulty when there is none. */
  beats(total: number): number;
  succeedsOutright(dice: number, difficulty: number, options: RuleOptions): boolean;
  /** Given equal totals: positive if `ours` wins, negative if `theirs` does, 0 for a draw. */
  breakTie(ours: readonly number[], theirs: readonly number[], options: RuleOptions): number;
  /** Key of the skill to fight with, given the one that the weapon names, if any. */
  fightingSkill(weaponSkill: string | null): string;
  /** Whether the winner of an exchange is so far ahead as to pay no drain. */
  isRout(winnerTotal: number, loserTotal: number): boolean;
  /** What the Hidden Hand tells a player in place of a level. */
  word(level: number): SkillWord;
}
