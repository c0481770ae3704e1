import type { Character } from "../../documents/actor.ts";
import { inPaces } from "../../rules/distance.ts";
import { tokenOf } from "./tokens.ts";

type Token = TokenDocument.Implementation | null;

/** The straight line between the centres of two tokens; null unless both are on one scene. */
export function pacesApart(a: Token, b: Token): number | null {
  if (!a?.parent || !b || a.parent !== b.parent) return null;
  const { size, distance, units } = a.parent.grid;
  const across = (b.x - a.x) / size + (b.width - a.width) / 2;
  const down = (b.y - a.y) / size + (b.height - a.height) / 2;
  return inPaces(Math.hypot(across, down) * distance, units);
}

export const pacesBetween = (a: Character, b: Character): number | null => pacesApart(tokenOf(a), tokenOf(b));
