// How Foundry shows this system's actors and items outside their sheets: in links, and embedded in a journal.
import { MODELS } from "../data/models.ts";
import type { ActorKind } from "../documents/actor.ts";
import type { ItemKind } from "../documents/item.ts";

const ACTOR_SYMBOLS: Record<ActorKind, string> = {
  hero: "fa-solid fa-user",
  creature: "fa-solid fa-paw",
  god: "fa-solid fa-sun",
};

const ITEM_SYMBOLS: Record<ItemKind, string> = {
  skill: "fa-solid fa-dice",
  living: "fa-solid fa-hammer",
  ability: "fa-solid fa-bolt",
  spell: "fa-solid fa-wand-sparkles",
  gear: "fa-solid fa-suitcase",
  trait: "fa-solid fa-fingerprint",
};

async function toEmbed(
  this: { parent: Actor.Implementation | Item.Implementation },
  _config: unknown,
  options: foundry.applications.ux.TextEditor.EnrichmentOptions = {},
): Promise<HTMLElement> {
  return (await import("./embed.ts")).embedOf(this.parent, options);
}

export function registerDocumentTypes(): void {
  Object.assign(CONFIG.Actor.typeIcons, ACTOR_SYMBOLS);
  Object.assign(CONFIG.Item, { typeIcons: { ...ITEM_SYMBOLS } });
  for (const model of Object.values({ ...MODELS.Actor, ...MODELS.Item })) Object.assign(model.prototype, { toEmbed });
}
