import type { Character } from "../../documents/actor.ts";

/** Where players are looking. A GM may be viewing a scene that they are still preparing, so theirs comes last. */
function scenesInPlay(): Scene.Implementation[] {
  const viewers = game.user.isGM ? game.users.filter((user) => user.active && !user.isGM) : [game.user];
  const viewed = viewers.map(({ viewedScene }) => game.scenes.get(viewedScene ?? ""));
  return [...new Set([...viewed, game.scenes.active, canvas.scene])].flatMap((scene) => scene ?? []);
}

/** The token that stands for an actor in play. Of several linked ones, the targeted or selected, else one in view. */
export function tokenOf(actor: Character): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  if (actor.pack) return null;
  const linked = scenesInPlay().flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
  );
  const shown = linked.filter(({ hidden }) => !hidden);
  return shown.find(({ object }) => object?.isTargeted || object?.controlled) ?? shown[0] ?? linked[0] ?? null;
}

/** Whether this user may pick a token: it is in their sight, and its disposition is no secret from them. */
export const isInSight = (token: foundry.canvas.placeables.Token.Implementation): boolean =>
  game.user.isGM || (token.isVisible && !token.document.isSecret);
