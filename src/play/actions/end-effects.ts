import { type Character, isCharacter } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { laidEffectsOf } from "../world/laid-effects.ts";
import { sendToWriter } from "./send.ts";

const countsRounds = (actor: Character): boolean => laidEffectsOf(actor).some(({ laid }) => laid.duration === "rounds");

function onTimePassed(combat: Combat.Implementation): void {
  if (!game.user.isActiveGM) return;
  const fighters: unknown[] = combat.combatants.map(({ actor }) => actor);
  const actors = [...new Set(fighters.filter(isCharacter).filter(countsRounds))].map(({ uuid }) => uuid);
  if (actors.length === 0 && !combat.getFlag(SYSTEM_ID, "endedEffects")?.length) return;
  // If this fails, the next round or rest ends what was missed.
  sendToWriter({ type: "endEffects", combat: combat.id ?? "", round: combat.round, actors }).catch((error: unknown) =>
    console.warn(error),
  );
}

/** Has the writer end the effects that have run out, whenever a round changes or a combat ends. */
export function registerEffectTiming(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) onTimePassed(combat);
  });
  Hooks.on("deleteCombat", onTimePassed);
}
