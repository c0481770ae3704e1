// What settling and reversing do to a round of the board.
import type { Present } from "../../../rules/board/price-round.ts";
import {
  accountsOfLine,
  changesOf,
  healingFirst,
  type Line,
  lineOf,
  type Round,
  roundKey,
} from "../../../rules/board/round.ts";
import { settleRound } from "../../../rules/board/settle-round.ts";
import { type Account, type Card, FIGHT_KINDS, type Settlement } from "../../../rules/card.ts";
import { type Change, vitalsAfter } from "../../../rules/change.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { hasPaidDrain } from "../../../rules/rounds.ts";
import { lastRoundOf } from "../board/round-cards.ts";
import { willOwed } from "../board/seats.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import { boutsIn } from "../fights.ts";
import { willAccounts } from "../means.ts";
import { settlementOf } from "./kinds.ts";
import { markedReversed, reversalOf, reversed } from "./reversal.ts";
import { accountsFor, cancelled, hasLostOpponent } from "./settle.ts";

/** The round with one line changed. What the line has come to owe, the round owes. */
export function withLine(round: Round, index: number, card: Card): Round {
  const line: Line = { ...lineOf(round, index), ...card, owed: [] };
  return {
    ...round,
    lines: round.lines.with(index, { ...line, revision: line.revision + 1 }),
    owed: [...round.owed, ...accountsOfLine(card.owed, index)],
  };
}

const withoutMoves = (line: Line): Line => ({ ...line, ...cancelled(line), owed: [] });

/** The round closed as it lies, with its consequences worked out and owed. */
export async function settledRound(open: Round): Promise<Round> {
  const round = { ...open, lines: open.lines.map((line) => (hasLostOpponent(line) ? withoutMoves(line) : line)) };
  const spells = new Map<number, Settlement>();
  for (const [index, line] of round.lines.entries()) {
    if (line.kind === "spell") spells.set(index, await settlementOf(line));
  }
  const bouts = boutsIn(roundKey(round), FIGHT_KINDS);
  const present = round.fighters.map(({ actor: uuid }): Present | null => {
    const actor = characterAt(uuid);
    return actor && { vitals: vitalsOf(actor), drained: hasPaidDrain(bouts, uuid), revivals: actor.system.revivals };
  });
  const done = settleRound(round, present, spells);
  const accounts = done.lines.map(({ settlement }, index) =>
    accountsOfLine(accountsFor("settle", settlement.changes), index),
  );
  return {
    ...done,
    owed: [...willOwed(done), ...healingFirst(accounts.flat()), ...accountsFor("leave", done.departures)],
  };
}

/** Whoever a reversal puts back in the fight is standing again. */
function afterReversal(round: Round, changes: readonly Change[]): Round {
  const fighters = round.fighters.map((fighter) => {
    const [actor, change] = [characterAt(fighter.actor), changes.find((one) => one.actor === fighter.actor)];
    const now = actor && change && vitalsAfter(vitalsOf(actor), change);
    const isBack = now && now.endurance.value > 0 && !now.defeated && fighter.end !== "absent";
    return isBack ? { ...fighter, end: "standing" as const } : fighter;
  });
  return { ...round, fighters };
}

/** The round as if one line had not been thrown. The other lines' dice stand. */
export function withLineReversed(cardId: string, round: Round, index: number): Round {
  if (round.reversed) throw new Refusal("notReversible");
  const line = reversed(`${cardId}.${index}`, lineOf(round, index));
  return afterReversal(withLine(round, index, line), line.owed);
}

function reversalAccounts(cardId: string, round: Round): Account[] {
  const standing = round.lines.filter(({ settlement }) => !settlement.reversed);
  const spent = standing.flatMap(willAccounts).filter(({ will }) => will !== 0);
  return [...round.owed, ...accountsFor("reverse", reversalOf(cardId, [...spent, ...changesOf(round)]))];
}

/** The last round as if it had never been thrown. One that is still open only has will to give back. */
export function reversedRound(cardId: string, round: Round): Round {
  if (lastRoundOf(round.combat)?.id !== cardId) throw new Refusal(round.reversed ? "notReversible" : "notLastRound");
  const lines = round.lines.map((line): Line => ({
    ...(round.settled ? line : withoutMoves(line)),
    settlement: markedReversed(line.settlement),
  }));
  const undone = { ...round, lines, settled: true, reversed: true };
  return { ...undone, owed: round.settled ? reversalAccounts(cardId, round) : willOwed(undone) };
}
