import type { AbilityEffect } from "../../rules/ability-effects.ts";
import type { GearKind, WeaponClass } from "../../rules/final-blow.ts";
import type { GodRank, RulesetId } from "../../rules/ruleset.ts";
import type { Dice } from "./dice.ts";
import type { Amount, Name, Need } from "./need.ts";

export { type Amount, AMOUNT_NAMES, MOST_COUNT, type Name, type Need, type Possession, POSSESSIONS } from "./need.ts";

export const ENDINGS = ["good", "bad"] as const;
export type Ending = (typeof ENDINGS)[number];

interface Labelled {
  readonly label: string;
}

interface Conditional extends Labelled {
  readonly needs: readonly Need[];
}

interface Offer extends Conditional {
  /** Not shown while it is closed. */
  readonly secret: boolean;
}

interface Rolled extends Offer {
  readonly bonus: number;
  /** Livings that fit, and so give a die. */
  readonly livings: readonly Name[];
}

export interface GoMark extends Offer {
  readonly verb: "go";
  readonly to: string;
  /** What taking this link does to codewords and counters, without a word to the reader. */
  readonly sets: readonly (CodewordMark | CounterMark)[];
}

export interface RandomMark extends Offer {
  readonly verb: "random";
  readonly dice: Dice;
  /** In rising order. Every total that the dice can show is in exactly one. */
  readonly ways: readonly { readonly least: number; readonly most: number; readonly to: string }[];
}

export interface RiddleMark extends Offer {
  readonly verb: "riddle";
  readonly answers: readonly Name[];
  readonly pass: string;
  /** Empty when a wrong answer may be tried again. */
  readonly fail: string;
}

export interface BackMark extends Offer {
  readonly verb: "back";
}

export interface TestMark extends Rolled {
  readonly verb: "test";
  readonly skill: Name;
  readonly difficulty: number;
  readonly pass: string;
  readonly fail: string;
}

export interface FightMark extends Rolled {
  readonly verb: "fight";
  /** Key of the skill to fight with, where the rule set leaves that open; otherwise empty. */
  readonly skill: string;
  readonly win: string;
  readonly lose: string;
  /** Empty when there is no fleeing. */
  readonly flee: string;
  /** The foes attack all at once, rather than one after another. */
  readonly together: boolean;
}

export interface RitualMark extends Rolled, Name {
  readonly verb: "ritual";
  readonly difficulty: number;
  readonly stages: number;
  readonly will: number;
  readonly time: string;
  readonly pass: string;
  readonly fail: string;
}

/** A Kaboom spell. With no `pass` it is a move in the section's fight, and leads nowhere. */
export interface CastMark extends Rolled, Name {
  readonly verb: "cast";
  readonly skill: Name;
  /** Its power. */
  readonly difficulty: number;
  readonly harm: number;
  readonly heal: number;
  /** How many foes it harms, where they fight together. */
  readonly targets: number;
  readonly pass: string;
  readonly fail: string;
  /** Where a critical failure leads, if not to `fail`. */
  readonly catastrophe: string;
}

export interface AmountMark extends Conditional {
  readonly verb: "amount";
  readonly what: Amount;
  /** Negative for a loss. With dice it is 1 or −1, and their total multiplies it. */
  readonly by: number;
  readonly dice: Dice | null;
  /** Where a hero left with no endurance must turn; usually empty. */
  readonly out: string;
}

export interface CodewordMark extends Conditional, Name {
  readonly verb: "codeword";
  readonly gain: boolean;
  /** The reader is not told. */
  readonly secret: boolean;
}

export interface CounterMark extends Conditional, Name {
  readonly verb: "counter";
  /** Whether `by` replaces the value, rather than being added to it. */
  readonly set: boolean;
  /** As for an amount. */
  readonly by: number;
  readonly dice: Dice | null;
  /** Where a loss and a gain stop. */
  readonly min: number;
  readonly max: number;
  readonly secret: boolean;
}

export interface SkillMark extends Conditional, Name {
  readonly verb: "skill";
  readonly by: number;
}

export interface AbilityMark extends Conditional, Name {
  readonly verb: "ability";
  readonly effect: AbilityEffect;
  readonly cost: number;
  /** What a raise adds to a die, in Kaboom. */
  readonly step: number;
  readonly skills: readonly Name[];
}

export interface GearMark extends Conditional, Name {
  readonly verb: "gear";
  readonly gain: boolean;
  /** 0 when none is written: a gain then gives one to a hero who has none, and a loss takes one. `MOST_COUNT` for all. */
  readonly count: number;
  readonly dice: Dice | null;
  readonly kind: GearKind;
  readonly weapon: WeaponClass;
}

export interface WoundMark extends Conditional {
  readonly verb: "wound";
  readonly gain: boolean;
}

export interface RestMark extends Conditional {
  readonly verb: "rest";
}

export interface FoeMark extends Labelled {
  readonly verb: "foe";
  readonly name: string;
  readonly dice: number;
  readonly athletics: number;
  readonly endurance: number;
  readonly weapon: WeaponClass;
  readonly shield: boolean;
  readonly deadly: boolean;
  readonly rank: GodRank | null;
}

export interface EndMark extends Labelled {
  readonly verb: "end";
  readonly ending: Ending;
  /** For the list of endings found; it may be empty. */
  readonly name: string;
}

/** Begins an arm: text and marks that count only if its needs hold on arrival. A plain `else` has none. */
export interface ArmMark<V extends "if" | "else" = "if" | "else"> extends Conditional {
  readonly verb: V;
}

export interface EndIfMark extends Labelled {
  readonly verb: "endif";
}

/** Prints a counter. */
export interface ShowMark extends Labelled, Name {
  readonly verb: "show";
}

/** Its label describes it, for those who cannot see it. */
export interface PictureMark extends Labelled {
  readonly verb: "picture";
  readonly src: string;
}

/** What a book says of itself. Anything not said is empty or null. */
export interface BookSettings {
  readonly title: string;
  readonly author: string;
  readonly start: string;
  readonly cover: string;
  readonly lang: string;
  readonly rules: RulesetId | null;
  readonly links: "prose" | "marked" | null;
}

export interface BookMark extends Labelled, BookSettings {
  readonly verb: "book";
  /** In a journal: this page is the introduction, not a section. */
  readonly introduction: boolean;
}

export type Challenge = TestMark | FightMark | RitualMark | CastMark;
export type Choice = GoMark | BackMark | RandomMark | RiddleMark | Challenge;
export type EffectMark =
  AmountMark | CodewordMark | GearMark | WoundMark | RestMark | CounterMark | SkillMark | AbilityMark;
export type Mark =
  | Choice
  | EffectMark
  | FoeMark
  | EndMark
  | BookMark
  | ArmMark<"if">
  | ArmMark<"else">
  | EndIfMark
  | ShowMark
  | PictureMark;

export type Verb = Mark["verb"];
export type MarkOf<V extends Verb> = { [Each in Verb]: Extract<Mark, { verb: Each }> }[V];

export const link = (to: string, label = ""): GoMark => ({ verb: "go", to, label, needs: [], secret: false, sets: [] });

export const picture = (src: string, label = ""): PictureMark => ({ verb: "picture", src, label });
