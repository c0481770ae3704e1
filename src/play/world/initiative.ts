import { poolFormula } from "../../dice/formula.ts";
import { isCharacter, rulesOf } from "../../documents/actor.ts";
import { fightingSkill, participant } from "./participants.ts";

/** Initiative is a roll of the skill that one fights with. It only sets the order, so it has no card. */
export function initiativeFormula(actor: unknown): string {
  if (!isCharacter(actor)) return "1d6";
  const { pool, keep } = participant(actor, fightingSkill(actor), { forced: true });
  return poolFormula(rulesOf(actor), pool, keep);
}
