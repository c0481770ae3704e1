import type { Character } from "../../documents/actor.ts";
import { inPaces } from "../../rules/distance.ts";

/** An actor's tokens: its own if it is a token's actor, or else the linked ones on the scene in view. */
export function tokensOf(actor: Character): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return canvas.scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [];
}

function pacesApart(a: TokenDocument.Implementation, b: TokenDocument.Implementation): number[] {
  const scene = a.parent;
  if (!scene || scene !== b.parent) return [];
  const { size, distance, units } = scene.grid;
  const across = (b.x - a.x) / size + (b.width - a.width) / 2;
  const down = (b.y - a.y) / size + (b.height - a.height) / 2;
  return [inPaces(Math.hypot(across, down) * distance, units)];
}

/** The straight line between the centres of two actors' nearest tokens; null unless both are on one scene. */
export function pacesBetween(a: Character, b: Character): number | null {
  const all = tokensOf(a).flatMap((ours) => tokensOf(b).flatMap((theirs) => pacesApart(ours, theirs)));
  return all.length > 0 ? Math.min(...all) : null;
}
