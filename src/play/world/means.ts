import type { Character } from "../../documents/actor.ts";
import { type Means, NO_MEANS } from "../../rules/abilities.ts";
import type { Account, Card } from "../../rules/card.ts";
import { change } from "../../rules/change.ts";
import { ofSide, stands, willSpent } from "../../rules/test-state.ts";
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

const owing = (id: string, { actor, name }: { actor: string; name: string }, will: number): Account => ({
  id,
  ...change({ uuid: actor, name }, { will: 0 - will }),
});

/** What each side and helper that has ever spent on this card owes for the moves that stand. */
export const willAccounts = (card: Card): Account[] => [
  ...card.sides.flatMap((participant, side) =>
    participant.actor && card.log.some((line) => line.side === side && line.cost > 0 && !line.helper)
      ? owing(accountId(side), participant, willSpent(card, side))
      : [],
  ),
  ...card.log.flatMap((line, index) =>
    line.helper ? owing(`help${index}`, line.helper, stands(line) ? line.cost : 0) : [],
  ),
];

export const receiptFor = (actor: Character, card: string | null, account: string) =>
  actor.system.receipts.find((receipt) => receipt.card === card && receipt.account === account);
