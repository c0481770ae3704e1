import { type Character, isCharacter } from "../../documents/actor.ts";
import { combatantsOf } from "../../documents/combatants.ts";
import { isFromNewerFormat } from "../../documents/format-guard.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { type Means, termsIn } from "../../rules/abilities.ts";
import type { Vitals } from "../../rules/change.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import type { Figures, History } from "../../rules/history.ts";
import { Refusal } from "../../rules/refusal.ts";
import { findNamed } from "../../rules/skill-key.ts";
import { tokenOf } from "./tokens.ts";

/** Foundry throws on a malformed UUID, and on that of a token's own actor once the token has been linked. */
export function documentAt(uuid: string): unknown {
  try {
    return fromUuidSync(uuid, { strict: false });
  } catch {
    return null;
  }
}

/** The world or token actor at a UUID, or null once it is deleted. */
export function characterAt(uuid: string): Character | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found = documentAt(uuid);
  const actor = found instanceof TokenDocument ? found.actor : found;
  return isCharacter(actor) ? actor : null;
}

/** Takes an actor, a token or the UUID of either. */
export function requireCharacter(given: unknown): Character {
  const holder = typeof given === "object" && given !== null && "actor" in given ? given.actor : given;
  const actor = typeof holder === "string" ? characterAt(holder) : holder;
  if (!isCharacter(actor) || !characterAt(actor.uuid)) throw new Refusal("noSuchActor");
  if (isFromNewerFormat(actor.system)) throw new Refusal("newerFormat");
  return actor;
}

/** Takes what `requireCharacter` does, or an array or set of those, such as the user's targets. */
export const requireCharacters = (given: unknown): Character[] =>
  (given instanceof Set ? [...given] : [given ?? []].flat()).map(requireCharacter);

export const owns = (user: User.Implementation, actor: Character): boolean => actor.testUserPermission(user, "OWNER");

/** Whether the table waits for this user to act for an actor. A GM is waited for only when its players are away. */
export function isUpToUser(uuid: string): boolean {
  const actor = characterAt(uuid);
  if (!actor?.isOwner) return false;
  return !game.user.isGM || !game.users.some((user) => user.active && !user.isGM && owns(user, actor));
}

export function requireOwned(given: unknown, user: User.Implementation = game.user): Character {
  const actor = requireCharacter(given);
  if (!owns(user, actor)) throw new Refusal("notOwner", { name: nameOf(actor) });
  return actor;
}

export function requireGM(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("gmOnly");
}

/** What players know someone as: their token's name when they are on the scene. */
export const nameOf = (actor: Character): string => tokenOf(actor)?.name || actor.name;

/** The picture that goes with `nameOf`. A video cannot be shown, and the portrait might give a disguise away. */
export function imgOf(actor: Character): string {
  const token = tokenOf(actor);
  const src = token?.texture.src ?? "";
  // A hero's token often keeps the stock picture long after their player has chosen a portrait.
  const isStockHero = actor.is("hero") && token?.name === actor.name && src.startsWith(`systems/${SYSTEM_ID}/`);
  if (!token || isStockHero) return actor.img ?? "";
  return src && !/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src) ? src : iconPath("cowled");
}

export function worldCharacters(): Character[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isCharacter);
}

/** The heroes that players own, or every hero while none has a player. */
export function party(): Character[] {
  const heroes = worldCharacters().filter((actor) => actor.is("hero"));
  const played = heroes.filter((hero) => hero.hasPlayerOwner);
  return (played.length > 0 ? played : heroes).sort((a, b) => a.name.localeCompare(b.name));
}

/** The selected token, else the user's character, else their only hero. */
export function usualCharacter(): Character | null {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor).find((actor) => actor?.isOwner);
  const heroes = game.actors.filter((actor) => actor.is("hero") && actor.isOwner);
  const actor: unknown = selected ?? game.user.character ?? (heroes.length === 1 ? heroes[0] : null);
  return isCharacter(actor) ? actor : null;
}

/** The actor that a link or a chat command rolls for, or a refusal. */
export function userCharacter(): Character {
  const actor = usualCharacter();
  if (!actor) throw new Refusal("noHero");
  return requireOwned(actor);
}

export function vitalsOf(actor: Character): Vitals {
  const combatants = combatantsOf(actor);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    endurance: { ...actor.system.endurance },
    will: { ...actor.system.will },
    conditions: CONDITIONS.filter((condition) => actor.has(condition)),
    defeated: combatants.length > 0 ? combatants.every(({ defeated }) => defeated) : null,
  };
}

/** A renamed skill keeps its key, so an ability that names it as it is now called is given that key too. */
function withOwnKeys(actor: Character, keys: readonly string[]): readonly string[] {
  if (keys.length === 0) return keys;
  const owned = actor.owned("skill");
  return [...new Set(keys.flatMap((key) => [key, findNamed(owned, key)?.key ?? key]))];
}

export const meansOf = (actor: Character): Means => ({
  will: actor.system.will.value,
  abilities: actor.owned("ability").map(({ id, name, system }) => ({
    id: id ?? "",
    name,
    skills: withOwnKeys(actor, system.skills),
    ...termsIn(actor.system.ruleset, system),
  })),
});

export function figuresOf({ system }: Character): Figures {
  const { endurance, will, wealth, advances, recovered, treated } = system;
  return { endurance: endurance.value, will: will.value, wealth, advances, recovered, treated };
}

export const historyOf = (actor: Character): History => actor.system._source.history;
