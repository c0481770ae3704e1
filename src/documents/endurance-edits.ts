// Endurance that is typed in, or set by a token's bar or a macro, has the same results as endurance that a card changes.
import { MODELS } from "../data/models.ts";
import { combatantsOf } from "./combatants.ts";

type Fighter = Actor.OfType<keyof typeof MODELS.Actor>;

const newEndurance = (changed: object): unknown => foundry.utils.getProperty(changed, "system.endurance.value");

/** For `_preUpdate`. Counting each return from 0 lets a card tell that its offer of a final blow has lapsed. */
export function countRevival(actor: Fighter, changed: object): void {
  if (actor.system.endurance.value > 0 || !(Number(newEndurance(changed)) > 0)) return;
  foundry.utils.setProperty(changed, "system.revivals", actor.system.revivals + 1);
}

/** For `_onUpdate`, on the client that made the change. Cards and gamebook steps set these marks themselves. */
export async function markOutOrBack(actor: Fighter, changed: object): Promise<void> {
  const has = (path: string) => foundry.utils.hasProperty(changed, `system.${path}`);
  const isOut = newEndurance(changed) === 0;
  if (has("receipts") || has("readings") || !(isOut || has("revivals")) || actor.has("dead")) return;
  if (actor.has("exhausted") !== isOut) await actor.toggleStatusEffect("exhausted", { active: isOut });
  for (const combatant of combatantsOf(actor)) {
    if (combatant.defeated !== isOut && combatant.isOwner) await combatant.update({ defeated: isOut });
  }
}
