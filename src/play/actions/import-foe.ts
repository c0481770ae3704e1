import type { Character } from "../../documents/actor.ts";
import { save } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireCharacter, requireGM, worldCharacters } from "../world/characters.ts";
import { findFoe } from "../world/known-foes.ts";

/** The world's actor for a name or UUID. One from a compendium is imported, the first time only. */
export async function worldFoe(wanted: string): Promise<Character> {
  requireGM();
  const foe = await findFoe(wanted);
  if (!foe) throw new Refusal("noSuchFoe", { name: wanted });
  if (!foe.pack) return foe;
  const copy = worldCharacters().find(({ _stats }) => _stats.compendiumSource === foe.uuid);
  return (
    copy ?? requireCharacter(await save(() => Actor.create(game.actors.fromCompendium(foe, { clearFolder: true }))))
  );
}
