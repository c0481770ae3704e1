// Harm and healing that come from no exchange: falls, traps, spells and potions.
import { blowChange, type Change, change, harm, shedding, type Vitals } from "./change.ts";
import { finalBlow, type Protection, WEAPON_CLASSES, type WeaponClass } from "./final-blow.ts";
import { isSuccess, type Outcome } from "./outcome.ts";
import { Refusal } from "./refusal.ts";

/** A lethality by its weapon's name or its number. */
export function readLethality(given: unknown): WeaponClass | undefined {
  const word = typeof given === "string" ? given.toLowerCase() : given;
  return WEAPON_CLASSES.find((name, number) => word === name || word === number || word === String(number));
}

/** Nothing means that the harm is not deadly. */
export function requireLethality(given: unknown): WeaponClass | null {
  const found = given === undefined || given === null ? null : readLethality(given);
  if (found === undefined) throw new Refusal("badLethality", { value: JSON.stringify(given) });
  return found;
}

/** How many times the harm at stake in a test is suffered. */
export function harmMultiple(outcome: Outcome): number {
  if (isSuccess(outcome)) return 0;
  return outcome === "criticalFailure" ? 2 : 1;
}

/** Whether a loss takes the last endurance of someone who had some. */
export const putsOut = (who: Vitals, loss: number): boolean =>
  who.endurance.value > 0 && loss >= who.endurance.value && !who.conditions.includes("dead");

/** Deadly harm that puts someone out: the loss, and then the final blow that these faces give. */
export function deadlyHarm(
  who: Vitals,
  loss: number,
  blow: { faces: readonly number[]; lethality: WeaponClass; protection: Protection },
) {
  const lost = harm(who, loss);
  const { total, fate } = finalBlow(blow.faces, blow.lethality, blow.protection);
  const struck = blowChange({ ...who, conditions: [...who.conditions, ...lost.gains] }, fate);
  return { changes: [lost, struck], total, fate };
}

/** Endurance regained, up to the maximum and never by the dead. Whoever was at 0 is back on their feet. */
export function healed(who: Vitals, amount: number): Change {
  if (who.conditions.includes("dead")) return change(who, { dependsOn: ["dead"] });
  const { value, max } = who.endurance;
  const gain = { endurance: Math.max(0, Math.min(amount, max - value)), intended: amount };
  if (gain.endurance === 0 || value > 0) return change(who, gain);
  return change(who, { ...gain, sheds: shedding(who, "exhausted"), defeated: who.defeated ? false : null });
}
