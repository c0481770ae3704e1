import * as v from "valibot";
import type { TestMessage } from "../documents/message.ts";
import { playOnCard, throwPending } from "../play/actions/card-moves.ts";
import { sendDeedReversal } from "../play/actions/deeds.ts";
import { type CardAction, CardActionSchema } from "../play/world/card-actions.ts";
import { controls, messageAt, requireTest, viewFor } from "../play/world/cards.ts";
import { characterAt, requireOwned, userCharacter } from "../play/world/characters.ts";
import { requireLiving } from "../play/world/owned-items.ts";
import { victorOf } from "../play/world/stakes/after-fight.ts";
import { isSuccess } from "../rules/outcome.ts";
import { Refusal } from "../rules/refusal.ts";
import { playOnRound } from "./board.ts";
import { sideIn, type SideOption } from "./read.ts";

export type Play = (
  | Exclude<CardAction, { move: "land" | "help" }>
  | { move: "throw" }
  | { move: "help"; helper?: unknown; living?: unknown }
) & { side?: number };

/** The first side that this user plays and that the move could be for. */
function usualSide(message: TestMessage, action: CardAction): number {
  const { card } = message.system;
  const { sides } = card;
  if (action.move === "help")
    return Math.max(
      0,
      viewFor(message).sides.findIndex(({ outcome }) => !isSuccess(outcome)),
    );
  if (action.move === "blow" || action.move === "spare") return victorOf(card);
  const ours = sides.filter((side) => controls(game.user, message, side));
  const fitting = ours.find(({ actor }) => action.move === "ability" && characterAt(actor)?.items.has(action.ability));
  return Math.max(
    0,
    sides.findIndex((side) => side === (fitting ?? ours[0])),
  );
}

function helpBy({ helper, living }: { helper?: unknown; living?: unknown }): CardAction {
  const actor = helper === undefined ? userCharacter() : requireOwned(helper);
  return { move: "help", helper: actor.uuid, living: requireLiving(actor, living)?.id ?? undefined };
}

export async function play(message: unknown, move: Play, option?: SideOption): Promise<void> {
  const card = messageAt(message);
  if (card?.is("deed") && move?.move === "reverse") return sendDeedReversal(card);
  if (card?.is("round")) return playOnRound(card, move);
  const test = requireTest(message);
  if (move?.move === "throw") return throwPending(test);
  const { success, output: action } = v.safeParse(CardActionSchema, move?.move === "help" ? helpBy(move) : move);
  if (!success || action.move === "land") throw new Refusal("badMove");
  await playOnCard(test, move.side ?? sideIn(option) ?? usualSide(test, action), action);
}
