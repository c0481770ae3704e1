import { throwDice, type ThrownDice } from "../../dice/throw.ts";
import type { TestMessage } from "../../documents/message.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { isPending } from "../../rules/test-state.ts";
import { authorise, type CardAction } from "../world/card-actions.ts";
import { cardOf } from "../world/cards.ts";
import { sideToThrow } from "../world/stakes/after-fight.ts";
import { sendToWriter } from "./send.ts";

/** Dice thrown here that have not reached their card, so that trying again cannot become a reroll. */
const unsentThrows = new Map<string, Promise<ThrownDice>>();

/** Throws the dice that a card is waiting for, on this client, so that physical dice work. */
export async function throwPending(message: TestMessage): Promise<void> {
  const card = cardOf(message);
  const side = sideToThrow(card);
  if (side === undefined) throw new Refusal("stale");
  authorise(game.user, message, side, { move: "land" });
  const index = card.log.findIndex(isPending);
  const pending = card.log[index];
  const { count, faces } = pending ? { count: pending.throws, faces: RULESETS[card.ruleset].faces } : BLOW_DICE;
  const key = `${message.id}.${index}`;
  const thrown = unsentThrows.get(key) ?? throwDice(count, faces, !card.hiddenHand && !message.blind);
  unsentThrows.set(key, thrown);
  thrown.catch(() => unsentThrows.delete(key));
  const action: CardAction = { move: "land", index, ...(await thrown) };
  await sendToWriter({ type: "act", card: message.id ?? "", revision: card.revision, side, action });
  unsentThrows.delete(key);
}

/** Makes a move on a card, as it stood at `revision`, and then throws whatever dice the move paid for. */
export async function playOnCard(
  message: TestMessage,
  side: number,
  action: CardAction,
  revision = message.system.revision,
): Promise<void> {
  authorise(game.user, message, side, action);
  await sendToWriter({ type: "act", card: message.id ?? "", revision, side, action });
  const paysForDice = ["ability", "secondChance", "help", "blow"].includes(action.move);
  if (paysForDice && sideToThrow(cardOf(message)) === side) await throwPending(message);
}
