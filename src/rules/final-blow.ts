import type { Condition } from "./conditions.ts";
import { sum } from "./numbers.ts";

export const WEAPON_CLASSES = ["unarmed", "light", "ordinary", "heavy", "monstrous"] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export const PROTECTIONS = ["none", "armour", "plate"] as const;
export type Protection = (typeof PROTECTIONS)[number];

export const GEAR_KINDS = ["kit", "weapon", "shield", "armour", "plate"] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

/** The conditions that a final blow can leave. */
export const FATES = ["exhausted", "wounded", "dead"] as const satisfies readonly Condition[];
export type Fate = (typeof FATES)[number];

export const BLOW_DICE = { count: 2, faces: 6 };

export const lethalityOf = (weapon: WeaponClass): number => WEAPON_CLASSES.indexOf(weapon);

export function finalBlow(
  faces: readonly number[],
  weapon: WeaponClass,
  protection: Protection,
): { total: number; fate: Fate } {
  const total = sum(faces) + lethalityOf(weapon) - (protection === "plate" ? 2 : 0);
  if (total >= 13) return { total, fate: "dead" };
  return { total, fate: total >= (protection === "armour" ? 10 : 9) ? "wounded" : "exhausted" };
}
