// The writer's handling of an action on a card.
import type { Card } from "../../rules/card.ts";
import { land, makeMove } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { release, rule, setDifficulty } from "../../rules/rulings.ts";
import { accept } from "../../rules/settling.ts";
import { isPending, ofSide } from "../../rules/test-state.ts";
import { takeBack, undo } from "../../rules/undo.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { authorise, type CardAction } from "../world/card-actions.ts";
import { cardOf, requireTest } from "../world/cards.ts";
import { helped } from "../world/helpers.ts";
import { meansOn } from "../world/means.ts";
import { chooseBlow, landBlow, sideToThrow } from "../world/stakes/after-fight.ts";
import { reversed } from "../world/stakes/reversal.ts";
import { settled, settleIfDue } from "../world/stakes/settle.ts";
import { commit, settleOldestIfTooMany } from "./commit.ts";
import { reverseResistances } from "./reverse-resistances.ts";
const COMMANDS_REMEMBERED = 16;

function acted(cardId: string, card: Card, side: number, action: CardAction): Card | Promise<Card> {
  switch (action.move) {
    case "ability":
    case "secondChance":
      return makeMove(card, side, action, meansOn(cardId, card, side));
    case "help":
      return helped(card, side, action.helper, action.living);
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
      return settled(action.outcome === undefined ? card : rule(card, action.outcome));
    case "reverse":
      return reversed(cardId, card);
  }
}

export async function applyCardAction({ id, command, sender }: Received<CommandOf<"act">>): Promise<void> {
  const { side, action } = command;
  const message = requireTest(command.card);
  const before = cardOf(message);
  if (before.orders.includes(id)) return;
  authorise(sender, message, side, action);
  // Thrown dice need only be for the pending move, whatever the revision, since they are already paid for.
  const seen =
    action.move === "land" ? action.index === before.log.findIndex(isPending) : command.revision === before.revision;
  if (!seen) throw new Refusal("stale");

  const changed = await acted(command.card, before, side, action);
  if (action.move === "reverse") await reverseResistances(message);
  const isAdvancing = !before.settled && action.move !== "settle";
  const card = isAdvancing ? await settleIfDue(command.card, changed) : changed;
  // Accepting changes no result, so two sides can accept at once without either being stale.
  const revision = before.revision + Number(action.move !== "accept");
  const orders = [...before.orders, id].slice(-COMMANDS_REMEMBERED);
  const roll = action.move === "land" && !card.hiddenHand ? action.roll : undefined;
  await commit(message, { ...card, revision, orders }, roll);
  if (action.move === "ability") await settleOldestIfTooMany(ofSide(card.sides, side).actor);
}
