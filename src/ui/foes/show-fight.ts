import { tCount } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";

/** Brings a fight to the GM's attention. */
export async function showFight(combat: Combat.Implementation): Promise<void> {
  inform(tCount("SW.Foes.inFight", combat.combatants.size));
  await (await import("../board/board.ts")).openBoard(combat);
}
