// Who may write what. The server enforces it and the client's `canUserModify` asks the same functions.
// Source: types common/documents/*, `metadata.permissions`; where they leave it open, the stricter reading.
import { OWNERSHIP, PERMISSION_ROLES, ROLES } from "./constants.ts";
import type { DocumentName } from "./hierarchy.ts";
import { asData, asText, dataIn, isList, type Data } from "./objects.ts";

export type Action = "create" | "update" | "delete";

/** A document's source, with those of its parents. */
export interface Located {
  name: DocumentName;
  source: Data;
  parent: Located | undefined;
}

export type FindActor = (id: unknown) => Data | undefined;

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

/** The default of the world setting `core.permissions`: each permission's roles. */
export const USUAL_GRANTS: Data = Object.fromEntries(
  Object.entries(PERMISSION_ROLES).map(([name, least]) => [name, Object.values(ROLES).filter((role) => role >= least)]),
);

/** A user's source, with what `core.permissions` gives their role among their own permissions. */
export function withGrants(user: Data, grants: unknown): Data {
  const granted = Object.entries(asData(grants)).map(
    ([name, roles]) => [name, isList(roles) && roles.includes(user.role)] as const,
  );
  return { ...user, permissions: { ...Object.fromEntries(granted), ...asData(user.permissions) } };
}

export function hasPermission(user: Data, permission: string): boolean {
  const granted = asData(user.permissions)[permission];
  if (user.role === ROLES.GAMEMASTER) return true;
  return typeof granted === "boolean"
    ? granted
    : Number(user.role) >= (PERMISSION_ROLES[permission] ?? ROLES.GAMEMASTER);
}

function ownershipOf(source: Data | undefined, user: Data): number {
  const ownership = asData(source?.ownership);
  return Number(ownership[asText(user._id)] ?? ownership.default ?? OWNERSHIP.NONE);
}

export function levelOf({ name, source, parent }: Located, user: Data, findActor: FindActor): number {
  if (isGM(user) || source.author === user._id) return OWNERSHIP.OWNER;
  if (name === "User") return source._id === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (name === "Token" || name === "Combatant") return ownershipOf(findActor(source.actorId), user);
  const own = ownershipOf(source, user);
  if (name === "JournalEntryPage" && source.ownership && own !== OWNERSHIP.INHERIT) return own;
  return parent ? levelOf(parent, user, findActor) : own;
}

const GM_KEYS = ["ownership", "author", "role", "permissions", "actorId"];
const PLAYER_KEYS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "flags", "defeated", "system"],
};

function mayUpdate(document: Located, user: Data, changes: Data, findActor: FindActor): boolean {
  const keys = Object.keys(changes).map((key) => key.replace(/^(-=|==)|\..*/g, ""));
  const allowed = PLAYER_KEYS[document.name];
  if (keys.some((key) => GM_KEYS.includes(key) || (allowed && key !== "_id" && !allowed.includes(key)))) return false;
  if (document.name !== "Combat") return levelOf(document, user, findActor) === OWNERSHIP.OWNER;
  const fighters = dataIn(document.source.combatants).map((combatant) => findActor(combatant.actorId));
  return keys.length > 0 && fighters.some((actor) => ownershipOf(actor, user) === OWNERSHIP.OWNER);
}

function mayCreate(document: Located, user: Data, findActor: FindActor): boolean {
  const { name, source, parent } = document;
  if (name === "ChatMessage") return source.author === user._id;
  if (name === "Macro")
    return source.author === user._id && (source.type !== "script" || hasPermission(user, "MACRO_SCRIPT"));
  if (name === "Token") return hasPermission(user, "TOKEN_CREATE");
  if (parent) return levelOf(name === "Combatant" ? document : parent, user, findActor) === OWNERSHIP.OWNER;
  return hasPermission(user, name === "JournalEntry" ? "JOURNAL_CREATE" : `${name.toUpperCase()}_CREATE`);
}

export function mayModify(document: Located, user: Data, action: Action, changes: Data, findActor: FindActor): boolean {
  if (isGM(user)) return true;
  if (document.name === "Setting") return document.source.user === user._id;
  if (action === "create") return mayCreate(document, user, findActor);
  if (action === "update") return mayUpdate(document, user, changes, findActor);
  return !["Actor", "Token", "User"].includes(document.name) && levelOf(document, user, findActor) === OWNERSHIP.OWNER;
}
