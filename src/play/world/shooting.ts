import type { Character } from "../../documents/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { rangeOf } from "../../rules/shot.ts";
import { characterAt, historyOf, nameOf } from "./characters.ts";
import { pacesBetween } from "./distance.ts";
import { testsInRound } from "./fights.ts";
import { rangedWeaponOf } from "./participants.ts";

/** The weapon that someone would shoot a target with, and how far off that is. Refuses a shot that cannot be made. */
export function requireShot(shooter: Character, target: Character) {
  const weapon = rangedWeaponOf(shooter);
  if (!weapon) throw new Refusal("noRangedWeapon", { name: nameOf(shooter) });
  const { reach } = weapon.system;
  const paces = pacesBetween(shooter, target);
  const range = rangeOf(paces, reach);
  if (range !== "beyond") return { weapon, paces, range };
  throw new Refusal("outOfReach", { name: nameOf(target), count: paces ?? 0, weapon: weapon.name, reach });
}

/** Whether someone has shot in a round of the tracker. Their history says so even if the card is deleted. */
export function hasShot(round: string, uuid: string): boolean {
  const shooter = round === "" ? null : characterAt(uuid);
  if (shooter && historyOf(shooter).entries.some((entry) => entry.shot && entry.round === round)) return true;
  return testsInRound(round).some(
    ({ stake, sides, settlement }) => stake.kind === "shot" && sides[0]?.actor === uuid && !settlement.reversed,
  );
}
