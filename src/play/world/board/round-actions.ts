import * as v from "valibot";
import { isFromNewerFormat } from "../../../documents/format-guard.ts";
import { isInAudience } from "../../../platform/modes.ts";
import { fighterIn, type Seat } from "../../../rules/board/round.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { requireGM } from "../characters.ts";
import type { RoundMessage } from "./round-cards.ts";
import { playsSeat } from "./seats.ts";

const seat = { line: v.number(), side: v.number() };
/** `revision` is the line's, as its player saw it. */
const seen = { ...seat, revision: v.number() };

export const RoundActionSchema = v.variant("move", [
  v.object({ move: v.literal("ability"), ...seen, ability: v.string(), die: v.optional(v.number()) }),
  v.object({ move: v.picklist(["secondChance", "undo", "blow", "spare"]), ...seen }),
  v.object({ move: v.literal("accept"), seats: v.array(v.object(seen)) }),
  v.object({
    move: v.literal("land"),
    throws: v.array(
      v.object({ ...seen, faces: v.array(v.number()), kaboom: v.nullable(v.number()), roll: v.string() }),
    ),
  }),
  v.object({ move: v.literal("rule"), line: v.number(), outcome: v.nullable(v.string()) }),
  v.object({ move: v.picklist(["throwRest", "release", "settle"]) }),
  v.object({ move: v.literal("reverse"), line: v.optional(v.number()) }),
]);

export type RoundAction = v.InferOutput<typeof RoundActionSchema>;

/** The seats that an action is for; null for one of the GM's. */
function seatsIn(action: RoundAction): readonly Seat[] | null {
  if (action.move === "accept") return action.seats;
  if (action.move === "land") return action.throws;
  return "side" in action ? [action] : null;
}

export function authoriseInRound(user: User.Implementation, message: RoundMessage, action: RoundAction): void {
  if (isFromNewerFormat(message.system)) throw new Refusal("newerFormat");
  const seats = seatsIn(action);
  if (!seats) return requireGM(user);
  if (!user.isGM && !isInAudience(message, user)) throw new Refusal("hiddenRoll");
  const { round } = message.system;
  for (const one of seats) {
    const { name, hidden } = fighterIn(round, one);
    if (!playsSeat(user, round, one)) throw hidden ? new Refusal("gmOnly") : new Refusal("notOwner", { name });
  }
}
