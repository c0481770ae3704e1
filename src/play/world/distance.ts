import type { Character } from "../../documents/actor.ts";
import { inPaces } from "../../rules/distance.ts";
import { tokenOf } from "./tokens.ts";

/** The straight line between the centres of two actors' tokens; null unless both are on one scene. */
export function pacesBetween(one: Character, other: Character): number | null {
  const [a, b] = [tokenOf(one), tokenOf(other)];
  if (!a?.parent || !b || a.parent !== b.parent) return null;
  const { size, distance, units } = a.parent.grid;
  const across = (b.x - a.x) / size + (b.width - a.width) / 2;
  const down = (b.y - a.y) / size + (b.height - a.height) / 2;
  return inPaces(Math.hypot(across, down) * distance, units);
}
