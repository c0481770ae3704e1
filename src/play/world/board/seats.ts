// Who may still act on a round, and with what.
import { isInAudience } from "../../../platform/modes.ts";
import { type Means, NO_MEANS } from "../../../rules/abilities.ts";
import {
  accountsOfLine,
  awaitsRelease,
  diceToThrow,
  fighterIn,
  hasUsefulMove,
  lineOf,
  type Round,
  type Seat,
  seatsOf,
} from "../../../rules/board/round.ts";
import type { Account } from "../../../rules/card.ts";
import { sum } from "../../../rules/numbers.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { characterAt, meansOf, owns } from "../characters.ts";
import { receiptFor, willAccounts } from "../means.ts";
import type { RoundMessage } from "./round-cards.ts";

/** What the fighters owe for the moves that stand. */
export const willOwed = ({ lines }: Round): Account[] =>
  lines.flatMap((line, index) => accountsOfLine(willAccounts(line), index));

/** Gives each seat's abilities and will, less what the round says that its fighter has spent and has yet to pay. */
export function meansIn(cardId: string | null, round: Round): (seat: Seat) => Means {
  const owed = willOwed(round);
  return (seat) => {
    const actor = characterAt(fighterIn(round, seat).actor);
    if (!actor) return NO_MEANS;
    const own = owed.filter((account) => account.actor === actor.uuid);
    const unpaid = sum(own.map(({ id, will }) => (receiptFor(actor, cardId, id)?.will ?? 0) - will));
    const means = meansOf(actor);
    return { ...means, will: Math.max(0, means.will - unpaid) };
  };
}

export function playsSeat(user: User.Implementation, round: Round, seat: Seat): boolean {
  const actor = characterAt(fighterIn(round, seat).actor);
  return user.isGM || (actor !== null && owns(user, actor));
}

/** Whether the round waits for this user to play a seat. The GM plays those whose players are away or cannot see it. */
export function isSeatUpToUser(message: RoundMessage, seat: Seat): boolean {
  const plays = (user: User.Implementation) =>
    isInAudience(message, user) && playsSeat(user, message.system.round, seat);
  if (!plays(game.user) || !characterAt(fighterIn(message.system.round, seat).actor)) return false;
  return !game.user.isGM || !game.users.some((user) => user.active && !user.isGM && plays(user));
}

export const seatsToThrow = (round: Round): Seat[] =>
  seatsOf(round).filter(({ line, side }) => diceToThrow(lineOf(round, line), side));

/** The seats that the round waits for to move or accept. One with nothing useful to do is never among them. */
export function seatsAsked(cardId: string | null, round: Round): Seat[] {
  const meansAt = meansIn(cardId, round);
  return seatsOf(round).filter((seat) => {
    const line = lineOf(round, seat.line);
    const { accepted, acceptsAlone } = ofSide(line.sides, seat.side);
    return !accepted && !acceptsAlone && hasUsefulMove(line, seat.side, meansAt(seat));
  });
}

export const waitsForNobody = (cardId: string | null, round: Round): boolean =>
  seatsToThrow(round).length === 0 && !awaitsRelease(round) && seatsAsked(cardId, round).length === 0;
