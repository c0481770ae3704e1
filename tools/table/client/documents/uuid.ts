// Source: types client/utils/helpers.
import { COLLECTIONS, isDocumentName } from "../../common/hierarchy.ts";
import { readProperty, type Data } from "../../common/objects.ts";
import { getDocumentClass } from "../core/config.ts";
import { game, worldCollection } from "../core/game.ts";
import type { BaseDocument } from "./base.ts";

function childOf(parent: BaseDocument, name: string | undefined, id: string | undefined): BaseDocument | undefined {
  const actor = parent.documentName === "Token" && name === "Actor" ? readProperty(parent, "actor") : undefined;
  if (actor instanceof getDocumentClass("Actor")) return actor;
  return isDocumentName(name) ? parent.collections[COLLECTIONS[name]]?.get(id) : undefined;
}

function descend(document: BaseDocument | undefined, [name, id, ...rest]: string[]): BaseDocument | null {
  return document && name ? descend(childOf(document, name, id), rest) : (document ?? null);
}

export function findInWorld(uuid: string): BaseDocument | null {
  const [name, id, ...rest] = uuid.split(".");
  return descend(worldCollection(name)?.get(id), rest);
}

/** Stricter reading of types client/documents/token: a token holds an actor only while it is unlinked. */
function resolve(uuid: string): BaseDocument | null {
  const [, token] = /^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid) ?? [];
  if (token && readProperty(findInWorld(token), "actorLink"))
    throw new Error("Actor is not a valid embedded Document within a linked Token.");
  return findInWorld(uuid);
}

function inPack(uuid: string) {
  const [, scope, name, type, id = "", ...rest] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), type, id, rest };
}

export async function fromUuid(uuid: string | null | undefined): Promise<BaseDocument | null> {
  if (!uuid?.startsWith("Compendium.")) return resolve(uuid ?? "");
  const { pack, type, id, rest } = inPack(uuid);
  if (type === "Folder") return pack?.folders.get(id) ?? null;
  return descend(await pack?.getDocument(id), rest);
}

/** Stricter reading: a pack's document is only ever an index entry here, as when Foundry's cache has expired. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): BaseDocument | Data | null {
  if (!uuid?.startsWith("Compendium.")) return resolve(uuid ?? "");
  const { pack, id, rest } = inPack(uuid);
  if (rest.length && strict)
    throw new Error(`fromUuidSync cannot retrieve ${uuid}, which is embedded in a compendium.`);
  return rest.length ? null : (pack?.index.get(id) ?? null);
}
