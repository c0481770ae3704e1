import type { Change } from "./change.ts";
import type { ExtraThrow } from "./extra-throw.ts";
import type { Fate, Protection, WeaponClass } from "./final-blow.ts";
import type { Outcome } from "./outcome.ts";
import { NO_ACTION, type SpellAction } from "./spells.ts";
import type { Side, TestState } from "./test-state.ts";

export const SOURCE_KINDS = [
  "skill",
  "effect",
  "living",
  "bonus",
  "wound",
  "condition",
  "ganging",
  "cover",
  "far",
  "limit",
  "untrained",
] as const;

/** Where some dice of a pool come from. */
export interface Source {
  readonly kind: (typeof SOURCE_KINDS)[number];
  /** For a condition, its id. */
  readonly name: string;
  readonly dice: number;
}

/** A side with a snapshot of whoever it is, so that the card outlives them. */
export interface Participant extends Side {
  /** UUID; empty for inline statistics, which the card's author plays. */
  readonly actor: string;
  readonly name: string;
  readonly img: string;
  readonly skillId: string;
  readonly skillName: string;
  /** A language key that each viewer reads in place of `skillName`. None for a name that a user gave. */
  readonly skillLabel?: string;
  readonly sources: readonly Source[];
  readonly acceptsAlone: boolean;
  readonly hero: boolean;
  /** Simply out at 0, with no final blow. */
  readonly nameless: boolean;
  readonly shield: boolean;
  readonly weapon: WeaponClass;
  readonly protection: Protection;
  /** Only for inline statistics: an actor's is read when the card is settled. */
  readonly endurance: number;
}

export const STAKE_KINDS = [
  "none",
  "spell",
  "ritual",
  "treatment",
  "exchange",
  "flight",
  "book",
  "harm",
  "shot",
  "resist",
] as const;
export type StakeKind = (typeof STAKE_KINDS)[number];

export const FIGHT_KINDS = ["exchange", "flight", "shot"] as const;

export const isFight = ({ stake }: { readonly stake: Pick<Stake, "kind"> }): boolean =>
  FIGHT_KINDS.some((kind) => kind === stake.kind);

/** What hangs on a test. */
export interface Stake {
  readonly kind: StakeKind;
  /** The spell or ritual by id, the patient or the book by UUID, or the id of the card that this follows or resists. */
  readonly subject: string;
  readonly name: string;
  /** Of a spell, and of a ritual. */
  readonly power: number;
  readonly stages: number;
  /** The combat and round that an exchange belongs to; empty outside the tracker. */
  readonly round: string;
  /** The step of a gamebook's reading that waits for this test. */
  readonly step: number;
  /** That step's id, since its number can come again. */
  readonly stamp: string;
  /** A language key that heads the card in place of its usual title; usually empty. */
  readonly title: string;
  /** What a failure costs, such as "3" or "1d6", and how deadly that is. */
  readonly harm: string;
  readonly lethality: WeaponClass | null;
  /** What a spell does, its description as plain text, and JSON of the effects that it lays. */
  readonly spell: SpellAction;
  readonly text: string;
  readonly effects: readonly string[];
  readonly targets: readonly { readonly actor: string; readonly name: string }[];
  /** How the spell that is being resisted was cast. */
  readonly cast: Outcome | null;
}

export const BLOW_STAGES = ["none", "offered", "pending", "struck", "spared"] as const;

export interface Blow {
  readonly stage: (typeof BLOW_STAGES)[number];
  /** The side that was beaten. */
  readonly victim: number;
  /** The victim's `revivals` when the blow was offered. */
  readonly revivals: number;
  readonly faces: readonly number[];
  readonly fate: Fate | null;
}

/** What settling really changed, after clamping, so that it can be reversed exactly. */
export interface Settlement {
  readonly changes: readonly Change[];
  /** The sides that paid the drain, and those that were put out. */
  readonly drained: readonly number[];
  readonly out: readonly number[];
  readonly backlash: { readonly name: string; readonly text: string };
  readonly blow: Blow;
  readonly throws: readonly ExtraThrow[];
  readonly reversed: boolean;
}

/** The `system` data of a test message. */
export interface Card extends TestState {
  readonly sides: readonly Participant[];
  /** Rises with every change to the result, undo included. */
  readonly revision: number;
  /** Ids of the latest commands carried out, so that a repeat is not carried out again. */
  readonly orders: readonly string[];
  /** Id of the roll request that this test answers, if any. */
  readonly request: string;
  readonly stake: Stake;
  readonly settlement: Settlement;
  readonly owed: readonly Account[];
}

export const NO_STAKE: Stake = {
  kind: "none",
  subject: "",
  name: "",
  power: 0,
  stages: 0,
  round: "",
  step: 0,
  stamp: "",
  title: "",
  harm: "",
  lethality: null,
  spell: NO_ACTION,
  text: "",
  effects: [],
  targets: [],
  cast: null,
};

export const NO_SETTLEMENT: Settlement = {
  changes: [],
  drained: [],
  out: [],
  backlash: { name: "", text: "" },
  blow: { stage: "none", victim: 0, revivals: 0, faces: [], fate: null },
  throws: [],
  reversed: false,
};

/** A change that an actor owes until it holds a receipt with this id. */
export interface Account extends Change {
  readonly id: string;
}
