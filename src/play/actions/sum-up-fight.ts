// The closing card of a fight that ended between rounds: by harm, a single exchange, or a token's deletion.
import { save } from "../../platform/socket.ts";
import { closingCardData, fightersNow, sideLeft } from "../world/board/closing-card.ts";
import { closingCardOf, lastRoundOf } from "../world/board/round-cards.ts";
import { requireGM } from "../world/characters.ts";
import { hasAction, type RoundPlan } from "./plan-round.ts";

function endingOf(plan: RoundPlan) {
  const last = lastRoundOf(plan.combat);
  const winner = last?.system.settled && !hasAction(plan) && !closingCardOf(last) && sideLeft(plan.members);
  return winner ? { last, winner } : null;
}

export const canSumUp = (plan: RoundPlan): boolean => game.user.isGM && endingOf(plan) !== null;

export async function sumUpFight(plan: RoundPlan): Promise<void> {
  requireGM();
  const ending = endingOf(plan);
  if (ending)
    await save(() => ChatMessage.create(closingCardData(ending.last, ending.winner, fightersNow(plan.members))));
}
