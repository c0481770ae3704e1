import { throwDice } from "../../../dice/throw.ts";
import type { Card } from "../../../rules/card.ts";
import { land } from "../../../rules/moves.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import { beginFreeSecondChance } from "../../../rules/free-second-chance.ts";

/** The card once every side that accepts by itself has taken the second chance that it has. */
export async function withFreeSecondChances(card: Card): Promise<Card> {
  const begun = beginFreeSecondChance(card);
  if (!begun) return card;
  const { faces } = await throwDice(begun.log.at(-1)?.throws ?? 0, RULESETS[card.ruleset].faces, false);
  // One side's second chance can put the other behind, and so give them theirs.
  return withFreeSecondChances({ ...land(begun, faces), released: card.released });
}
