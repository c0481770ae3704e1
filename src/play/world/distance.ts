import type { Character } from "../../documents/actor.ts";
import { inPaces } from "../../rules/distance.ts";
import { tokenOf } from "./tokens.ts";

type Token = TokenDocument.Implementation | null;

/** The straight line between the centres of two tokens; null unless both are on one scene. */
export function pacesApart(a: Token, b: Token): number | null {
  if (!a?.parent || !b || a.parent !== b.parent) return null;
  const { size, distance, units } = a.parent.grid;
  // While a token slides across the map, only its source says where it is going.
  const [from, to] = [a._source, b._source];
  const across = (to.x - from.x) / size + (to.width - from.width) / 2;
  const down = (to.y - from.y) / size + (to.height - from.height) / 2;
  return inPaces(Math.hypot(across, down) * distance, units);
}

export const pacesBetween = (a: Character, b: Character): number | null => pacesApart(tokenOf(a), tokenOf(b));
