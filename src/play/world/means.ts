import type { Character } from "../../documents/actor.ts";
import { type Means, NO_MEANS } from "../../rules/abilities.ts";
import type { Account, Card } from "../../rules/card.ts";
import { change } from "../../rules/change.ts";
import { ofSide, willSpent } from "../../rules/test-state.ts";
import { characterAt, meansOf } from "./characters.ts";

const accountId = (side: number): string => `will${side}`;

/** A side's abilities and will, less what the card says it has spent and its actor has yet to pay. */
export function meansOn(cardId: string | null, card: Card, side: number): Means {
  const actor = characterAt(ofSide(card.sides, side).actor);
  if (!actor) return NO_MEANS;
  const unpaid = willSpent(card, side) + (receiptFor(actor, cardId, accountId(side))?.will ?? 0);
  const means = meansOf(actor);
  return { ...means, will: Math.max(0, means.will - unpaid) };
}

/** What each side that has ever spent on this card owes for the moves that stand. */
export const willAccounts = (card: Card): Account[] =>
  card.sides.flatMap(({ actor, name }, side) =>
    actor && card.log.some((line) => line.side === side && line.cost > 0)
      ? [{ id: accountId(side), ...change({ uuid: actor, name }, { will: 0 - willSpent(card, side) }) }]
      : [],
  );

export const receiptFor = (actor: Character, card: string | null, account: string) =>
  actor.system.receipts.find((receipt) => receipt.card === card && receipt.account === account);
