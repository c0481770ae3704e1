import { effectTarget, type EffectUse } from "./ability-effects.ts";
import type { RuleOptions } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import { Refusal } from "./refusal.ts";
import type { RulesetId } from "./ruleset.ts";

/** One party to a test, with its dice as first thrown. */
export interface Side {
  /** Key of the skill, which limits the abilities that apply. */
  readonly skill: string;
  readonly pool: number;
  /** How many of the best dice count; null when all do. */
  readonly keep: number | null;
  /** Empty when the first throw must be paid for, and so is an `attempt` in the log. */
  readonly faces: readonly number[];
  readonly kaboom: number | null;
  readonly accepted: boolean;
  /** The one die of someone with no training, on which they can use no ability. */
  readonly untrained?: boolean;
}

export const ENTRY_KINDS = ["ability", "secondChance", "help", "attempt", "difficulty", "ruling"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const TAKERS = ["player", "gm"] as const;
export type Taker = (typeof TAKERS)[number];

export interface Helper {
  /** UUID. */
  readonly actor: string;
  readonly name: string;
  /** Name of the living that fits, if that is how they qualify. */
  readonly living: string;
}

/** A line of a test's history. It records all that the fold needs, so that nothing live is read again. */
export interface Entry {
  readonly kind: EntryKind;
  /** The side that acted, or was helped. */
  readonly side: number;
  /** Will, which the helper pays if there is one, and otherwise the side. */
  readonly cost: number;
  readonly helper: Helper | null;
  readonly ability: ({ readonly id: string; readonly name: string } & EffectUse) | null;
  /** The die acted on: the side's own, or the opponent's for `hinder`. */
  readonly die: number | null;
  /** How many dice the move throws. It is pending until `faces` has them. */
  readonly throws: number;
  readonly faces: readonly number[];
  readonly difficulty: number | null;
  /** A ruling's outcome for the first side; null hands the decision back to the dice. */
  readonly outcome: Outcome | null;
  readonly takenBack: Taker | null;
}

/** A whole test. How the dice now lie, and the outcome, are derived from it. */
export interface TestState {
  readonly ruleset: RulesetId;
  readonly options: RuleOptions;
  /** The difficulty as first set; the log may change it. Null for an opposed test, or when none was given. */
  readonly difficulty: number | null;
  readonly hideDifficulty: boolean;
  readonly hiddenHand: boolean;
  /** Under the Hidden Hand: whether the GM has let the players see the present result. */
  readonly released: boolean;
  readonly settled: boolean;
  readonly sides: readonly Side[];
  readonly log: readonly Entry[];
  /** Some rules turn on what the test is for. A bare test has nothing at stake. */
  readonly stake?: { readonly kind: string; readonly power?: number };
}

export const entry = (kind: EntryKind, parts: Partial<Entry> = {}): Entry => ({
  kind,
  side: 0,
  cost: 0,
  helper: null,
  ability: null,
  die: null,
  throws: 0,
  faces: [],
  difficulty: null,
  outcome: null,
  takenBack: null,
  ...parts,
});

export const isOpposed = (state: TestState): boolean => state.sides.length === 2;

export const isMove = ({ kind }: Entry): boolean => kind === "ability" || kind === "secondChance" || kind === "help";

export const stands = ({ takenBack }: Entry): boolean => takenBack === null;

export const isPending = (line: Entry): boolean => stands(line) && line.faces.length < line.throws;

/** The side whose dice a move changes. */
export const affectedSide = (line: Entry): number =>
  line.ability && effectTarget(line.ability.effect) === "theirHighest" ? 1 - line.side : line.side;

/** The element of a list with one for each side. */
export function ofSide<T>(list: readonly T[], side: number): T {
  const found = Number.isInteger(side) ? list[side] : undefined;
  if (found === undefined) throw new Refusal("badSide", { value: String(side) });
  return found;
}

/** The will that a side's own moves have cost, less those taken back. */
export const willSpent = (state: TestState, side: number): number =>
  state.log.reduce(
    (spent, line) => (stands(line) && line.side === side && !line.helper ? spent + line.cost : spent),
    0,
  );

/** The state with a new history. Whatever changes a result withdraws acceptances, and must be released again. */
export const withLog = <S extends TestState>(state: S, log: readonly Entry[]): S => ({
  ...state,
  log,
  released: false,
  sides: state.sides.map((side) => ({ ...side, accepted: false })),
});

export function requireOpen(state: TestState): void {
  if (state.settled) throw new Refusal("settled");
}
