import { SYSTEM_ID } from "../../platform/system.ts";
import { toldApart } from "../../rules/foes/numbering.ts";

async function renumber(combat: Combat.Implementation): Promise<void> {
  const fighters = combat.combatants.contents
    .flatMap((combatant) =>
      combatant.token && !combatant.token.actorLink ? { combatant, token: combatant.token } : [],
    )
    .sort((a, b) => a.token._source.y - b.token._source.y || a.token._source.x - b.token._source.x);
  const scenes = new Set(fighters.flatMap(({ token }) => token.parent ?? []));
  const names = toldApart(
    fighters.map(({ token }) => token.name),
    [...scenes].flatMap(({ tokens }) => tokens.map(({ name }) => name)),
  );
  const renamed = fighters
    .map((fighter, index) => ({ ...fighter, name: names[index] ?? fighter.token.name }))
    .filter(({ token, name }) => token.name !== name);
  for (const scene of scenes) {
    const tokens = renamed.flatMap(({ token, name }) => (token.parent === scene ? { _id: token.id, name } : []));
    if (tokens.length > 0) await scene.updateEmbeddedDocuments("Token", tokens);
  }
  // A combatant takes its token's name when it is prepared, which any update brings about.
  const touched = renamed.map(({ combatant, name }) => ({
    _id: combatant.id,
    flags: { [SYSTEM_ID]: { numberedAs: name } },
  }));
  if (touched.length > 0) await combat.updateEmbeddedDocuments("Combatant", touched);
}

let latest: Promise<void> = Promise.resolve();

/**
 * Renames the unlinked tokens of a combat that share a name, so that the tracker, the board, cards and dialogs all
 * call each the same. Calls run one after another, since each reads the names that the last one gave.
 */
export function numberNamesakes(combat: Combat.Implementation): Promise<void> {
  latest = latest.then(() => renumber(combat)).catch((error: unknown) => console.warn(error));
  return latest;
}

export function registerFoeNumbering(): void {
  Hooks.on("createCombatant", ({ parent }) => {
    if (parent && game.user.isActiveGM) void numberNamesakes(parent);
  });
}
