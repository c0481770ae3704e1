import type { GearKind, WeaponClass } from "../../rules/final-blow.ts";
import type { GodRank, RulesetId } from "../../rules/ruleset.ts";

export const AMOUNT_NAMES = ["endurance", "will", "wealth", "advances"] as const;
export type Amount = (typeof AMOUNT_NAMES)[number];

export const POSSESSIONS = ["codeword", "gear", "living"] as const;
export type Possession = (typeof POSSESSIONS)[number];

export const ENDINGS = ["good", "bad"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Something as the author spelt it, and the key by which it is matched. */
export interface Name {
  readonly name: string;
  readonly key: string;
}

export type Need =
  | { readonly what: Possession; readonly unless: boolean; readonly anyOf: readonly Name[] }
  | { readonly what: Amount; readonly unless: boolean; readonly least: number };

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

export interface AmountMark extends Conditional {
  readonly verb: "amount";
  readonly what: Amount;
  /** Negative for a loss. */
  readonly by: number;
  /** Where a hero left with no endurance must turn; usually empty. */
  readonly out: string;
}

export interface CodewordMark extends Conditional, Name {
  readonly verb: "codeword";
  readonly gain: boolean;
}

export interface GearMark extends Conditional, Name {
  readonly verb: "gear";
  readonly gain: boolean;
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
}

/** What a book says of itself. Anything not said is empty or null. */
export interface BookSettings {
  readonly title: string;
  readonly author: string;
  readonly start: string;
  readonly rules: RulesetId | null;
  readonly links: "prose" | "marked" | null;
}

export interface BookMark extends Labelled, BookSettings {
  readonly verb: "book";
  /** In a journal: this page is the introduction, not a section. */
  readonly introduction: boolean;
}

export type Challenge = TestMark | FightMark | RitualMark;
export type Choice = GoMark | BackMark | Challenge;
export type EffectMark = AmountMark | CodewordMark | GearMark | WoundMark | RestMark;
export type Mark = Choice | EffectMark | FoeMark | EndMark | BookMark;

export type Verb = Mark["verb"];
export type MarkOf<V extends Verb> = { [Each in Verb]: Extract<Mark, { verb: Each }> }[V];

export const link = (to: string, label = ""): GoMark => ({ verb: "go", to, label, needs: [], secret: false });
