// The writer's handling of an action on a card.
import type { Card } from "../data/message/card.ts";
import { isFromNewerFormat } from "../documents/format-guard.ts";
import type { TestMessage } from "../documents/message.ts";
import { isInAudience } from "../platform/modes.ts";
import { land, makeMove } from "../rules/moves.ts";
import { Refusal } from "../rules/refusal.ts";
import { release, rule, setDifficulty } from "../rules/rulings.ts";
import { accept } from "../rules/settling.ts";
import { isPending, ofSide } from "../rules/test-state.ts";
import { takeBack, undo } from "../rules/undo.ts";
import { chooseBlow, landBlow, reversed, victorOf } from "./aftermath.ts";
import { cardOf, controls, requireTest } from "./cards.ts";
import { requireGM } from "./characters.ts";
import { closeOverflow, commit } from "./commit.ts";
import type { Action, OrderOf, Received } from "./orders.ts";
import { advanced, settled } from "./settle.ts";
import { meansOn } from "./will.ts";

const GM_MOVES: readonly Action["move"][] = ["settle", "reverse", "takeBack", "difficulty", "rule", "release"];
const ORDERS_REMEMBERED = 16;

/** The side whose dice are paid for and not yet thrown, if any. */
export function sideToThrow(card: Card): number | undefined {
  if (card.settlement.blow.stage === "pending") return victorOf(card);
  return card.settled ? undefined : card.log.find(isPending)?.side;
}

export function authorise(user: User.Implementation, message: TestMessage, side: number, move: Action["move"]): void {
  if (isFromNewerFormat(message.system)) throw new Refusal("newerFormat");
  if (GM_MOVES.includes(move)) return requireGM(user);
  const participant = ofSide(message.system.card.sides, side);
  if (!controls(user, message, participant)) throw new Refusal("notOwner", { name: participant.name });
  // A blind roller still throws the dice, unseen. Any other answer to them would tell them something.
  if (move !== "land" && !isInAudience(message, user)) throw new Refusal("hiddenRoll");
}

function acted(cardId: string, card: Card, side: number, action: Action): Card | Promise<Card> {
  switch (action.move) {
    case "ability":
    case "secondChance":
      return makeMove(card, side, action, meansOn(cardId, card, side));
    case "land":
      if (sideToThrow(card) !== side) throw new Refusal("stale");
      return card.settled ? landBlow(card, action.faces) : land(card, action.faces);
    case "accept":
      // Two may accept at once, and the first may settle it.
      return card.settled ? card : accept(card, side);
    case "undo":
      return undo(card, side);
    case "blow":
      return chooseBlow(card, side, "pending");
    case "spare":
      return chooseBlow(card, side, "spared");
    case "takeBack":
      return takeBack(card, action.index, "gm");
    case "difficulty":
      if (action.difficulty === null && card.stake.kind !== "none") throw new Refusal("badMove");
      return setDifficulty(card, action.difficulty, action.hidden ?? card.hideDifficulty);
    case "rule":
      return rule(card, action.outcome);
    case "release":
      return release(card, action.outcome);
    case "settle":
      return settled(card);
    case "reverse":
      return reversed(card);
  }
}

export async function act({ id, order, sender }: Received<OrderOf<"act">>): Promise<void> {
  const { side, action } = order;
  const message = requireTest(order.card);
  const before = cardOf(message);
  if (before.orders.includes(id)) return;
  authorise(sender, message, side, action.move);
  // Dice that were paid for land whatever else has happened, so long as it is their move that waits.
  const seen =
    action.move === "land" ? action.index === before.log.findIndex(isPending) : order.revision === before.revision;
  if (!seen) throw new Refusal("stale");

  const changed = await acted(order.card, before, side, action);
  const isAdvancing = !before.settled && action.move !== "settle";
  const card = isAdvancing ? await advanced(order.card, changed) : changed;
  // Accepting changes no result, so two sides can accept at once without either being stale.
  const revision = before.revision + Number(action.move !== "accept");
  const orders = [...before.orders, id].slice(-ORDERS_REMEMBERED);
  const roll = action.move === "land" && !card.hiddenHand ? action.roll : undefined;
  await commit(message, { ...card, revision, orders }, roll);
  if (action.move === "ability") await closeOverflow(ofSide(card.sides, side).actor);
}
