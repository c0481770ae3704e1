// The closing card of a fight that ended between rounds: by harm, a single exchange, or a token's deletion.
import { untoldEnding } from "../world/board/closing-card.ts";
import { requireGM } from "../world/characters.ts";
import { hasAction, type RoundPlan } from "./plan-round.ts";
import { sendToWriter } from "./send.ts";

export const canSumUp = (plan: RoundPlan): boolean =>
  game.user.isGM && !hasAction(plan) && untoldEnding(plan.combat, plan.members) !== null;

export async function sumUpFight(plan: RoundPlan): Promise<void> {
  requireGM();
  if (canSumUp(plan)) await sendToWriter({ type: "sumUp", combat: plan.combat });
}
