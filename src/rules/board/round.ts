// A round as it is stored. Each line is a test's card, and the round settles them all together.
import { type Means, NO_MEANS } from "../abilities.ts";
import { canImprove } from "../can-improve.ts";
import type { Account, Card } from "../card.ts";
import type { Change } from "../change.ts";
import { BLOW_DICE } from "../final-blow.ts";
import { fold } from "../fold.ts";
import { judge } from "../judge.ts";
import { hasSecondChance, legalMoves, makeMove } from "../moves.ts";
import { isSuccess } from "../outcome.ts";
import { Refusal } from "../refusal.ts";
import { RULESETS } from "../rulesets.ts";
import { isPending, ofSide } from "../test-state.ts";
import type { LineKind } from "./lines.ts";
import type { OrderKind, Team } from "./orders.ts";

/** How a round left someone. `saved` is up with 1, by serendipity, and `absent` is out already or still in hiding. */
export const ROUND_ENDS = ["standing", "saved", "out", "fled", "yielded", "absent"] as const;
export type RoundEnd = (typeof ROUND_ENDS)[number];

/** A snapshot of someone in the tracker, so that the card outlives them. */
export interface RoundFighter {
  readonly combatant: string;
  readonly actor: string;
  readonly name: string;
  readonly team: Team;
  readonly hidden: boolean;
  readonly hero: boolean;
  /** A player throws their dice. */
  readonly ownDice: boolean;
  /** Null for someone who was out already, or only stood by. */
  readonly order: OrderKind | null;
  /** Whom they attacked or shot at. */
  readonly foe: number | null;
  /** As the round was thrown. */
  readonly endurance: number;
  readonly end: RoundEnd;
}

export interface Line extends Card {
  readonly kind: LineKind;
  /** Each side's place in the round's fighters. */
  readonly fighters: readonly number[];
}

/** The `system` data of a round's message. */
export interface Round {
  readonly combat: string;
  readonly number: number;
  readonly fighters: readonly RoundFighter[];
  readonly lines: readonly Line[];
  /** What settling did to those who left the fight with no test. */
  readonly departures: readonly Change[];
  readonly settled: boolean;
  readonly reversed: boolean;
  /** Ids of the latest commands carried out, so that a repeat is not carried out again. */
  readonly orders: readonly string[];
  readonly owed: readonly Account[];
}

/** One side of one line. */
export interface Seat {
  readonly line: number;
  readonly side: number;
}

export const seatsOf = ({ lines }: Pick<Round, "lines">): Seat[] =>
  lines.flatMap(({ sides }, line) => sides.map((_, side) => ({ line, side })));

export function lineOf({ lines }: Pick<Round, "lines">, index: number): Line {
  const line = Number.isInteger(index) ? lines[index] : undefined;
  if (!line) throw new Refusal("badLine", { value: String(index) });
  return line;
}

export const fighterIn = (round: Round, { line, side }: Seat): RoundFighter =>
  ofSide(round.fighters, ofSide(lineOf(round, line).fighters, side));

/** What a single exchange's stake calls the same round of the tracker. */
export const roundKey = ({ combat, number }: Pick<Round, "combat" | "number">): string => `${combat}.${number}`;

export const isUp = ({ end }: Pick<RoundFighter, "end">): boolean => end === "standing" || end === "saved";

export const isThrown = ({ sides }: Line): boolean => sides.every(({ faces }) => faces.length > 0);

/** The dice that a side has yet to throw: its whole pool, those of a move or of a final blow, or none. */
export function diceToThrow(line: Line, side: number): "pool" | { count: number; faces: number } | null {
  const { stage, victim } = line.settlement.blow;
  if (line.settled) return stage === "pending" && side !== victim ? BLOW_DICE : null;
  if (ofSide(line.sides, side).faces.length === 0) return "pool";
  const pending = line.log.find(isPending);
  return pending?.side === side ? { count: pending.throws, faces: RULESETS[line.ruleset].faces } : null;
}

/** The line with a free second chance begun, if a side has one. On the board nobody is asked about it. */
export function withSecondChance(line: Line): Line {
  const position = fold(line);
  if (line.settled || !isThrown(line) || line.log.some(isPending) || position.ruling !== null) return line;
  const side = line.sides.findIndex((_, index) => hasSecondChance(line, position, index));
  return side < 0 ? line : makeMove({ ...line, released: true }, side, { move: "secondChance" }, NO_MEANS);
}

/** Whether a side has a move that is worth asking about. Under the Hidden Hand, not asking would say how far off they are. */
export function hasUsefulMove(line: Line, side: number, means: Means): boolean {
  if (!isThrown(line)) return false;
  const position = fold(line);
  if (legalMoves(line, side, means, position).length === 0) return false;
  if (line.hiddenHand) return !isSuccess(ofSide(judge(line, position), side).outcome);
  return position.ruling === null && canImprove(line, position, side, means);
}

export const awaitsRelease = ({ settled, lines }: Round): boolean =>
  !settled && lines.some(({ hiddenHand, released }) => hiddenHand && !released);

/** A line's accounts as the round owes them. The history of an actor keeps each line apart by the number in front. */
export const accountsOfLine = (accounts: readonly Account[], line: number): Account[] =>
  accounts.map((account) => ({ ...account, id: `${line}.${account.id}` }));

/** Healing is applied first, as it is counted first. Nothing else depends on the order. */
export const healingFirst = <C extends Change>(changes: readonly C[]): C[] =>
  changes.toSorted((a, b) => Number(b.endurance > 0) - Number(a.endurance > 0));

/** Everything that a settled round did and that has not been reversed. */
export const changesOf = ({ lines, departures, reversed }: Round): Change[] =>
  reversed
    ? []
    : [...lines.flatMap(({ settlement }) => (settlement.reversed ? [] : settlement.changes)), ...departures];

/** The side that is left once a round has ended the fight, or `neutral` for neither; null while it goes on. */
export function winnerOf(fighters: readonly Pick<RoundFighter, "team" | "end">[]): Team | null {
  const inFight = (team: Team) => fighters.filter((one) => one.team === team && one.end !== "absent");
  const [party, foes] = [inFight("party"), inFight("foes")];
  if (party.length === 0 || foes.length === 0 || (party.some(isUp) && foes.some(isUp))) return null;
  return party.some(isUp) ? "party" : foes.some(isUp) ? "foes" : "neutral";
}
