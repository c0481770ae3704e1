// The dice that a round is still waiting for.
import { throwDice, throwPool } from "../../dice/throw.ts";
import { diceToThrow, fighterIn, lineOf, type Round, type Seat, withSecondChance } from "../../rules/board/round.ts";
import { land, requireFaces, requireKaboomDie } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { seatsToThrow } from "../world/board/seats.ts";
import { landBlow } from "../world/stakes/after-fight.ts";
import { withLine } from "../world/stakes/round.ts";

export interface Fallen {
  readonly faces: readonly number[];
  readonly kaboom?: number | null;
}

/** Gives a seat the faces that it waits for, once. */
export function withFaces(round: Round, seat: Seat, { faces, kaboom = null }: Fallen): Round {
  const line = lineOf(round, seat.line);
  const wanted = diceToThrow(line, seat.side);
  if (!wanted) throw new Refusal("stale");
  if (wanted !== "pool") return withLine(round, seat.line, line.settled ? landBlow(line, faces) : land(line, faces));
  const side = ofSide(line.sides, seat.side);
  requireFaces(faces, side.pool, RULESETS[line.ruleset].faces);
  requireKaboomDie(line, kaboom);
  return withLine(round, seat.line, { ...line, sides: line.sides.with(seat.side, { ...side, faces, kaboom }) });
}

/**
 * Takes every second chance, and throws whatever waits for dice: for everyone, or for all but the players who throw
 * their own. Gives the rolls that Dice So Nice should show.
 */
export async function withDiceThrown(given: Round, forEveryone: boolean): Promise<{ round: Round; rolls: string[] }> {
  const rolls: string[] = [];
  for (let round = given; ;) {
    round = { ...round, lines: round.lines.map(withSecondChance) };
    const seats = seatsToThrow(round).filter((seat) => forEveryone || !fighterIn(round, seat).ownDice);
    if (seats.length === 0) return { round, rolls };
    for (const seat of seats) {
      const line = lineOf(round, seat.line);
      const wanted = diceToThrow(line, seat.side);
      const thrown =
        wanted === "pool" || !wanted
          ? await throwPool(RULESETS[line.ruleset], ofSide(line.sides, seat.side), line.options, false)
          : await throwDice(wanted.count, wanted.faces, false);
      round = withFaces(round, seat, thrown);
      const { team, hidden } = fighterIn(round, seat);
      if ((team === "party" || line.settled) && !hidden && !line.hiddenHand) rolls.push(thrown.roll);
    }
  }
}
