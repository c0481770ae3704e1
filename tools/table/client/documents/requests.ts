// The requesting client's half of a write. Source: types client/data/client-backend and common/abstract/_types.
import { unsupported } from "../../common/generation.ts";
import { plainData } from "../../common/fields/simple.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, deepClone, expandObject, isEmpty, stringify, type Data } from "../../common/objects.ts";
import type { Action } from "../../common/permissions.ts";
import { getDocumentClass } from "../core/config.ts";
import { game, worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { send } from "../core/socket.ts";
import type { BaseDocument } from "./base.ts";

/** A package may add options of its own; they reach every client as JSON. */
export interface Operation extends Data {
  parent?: BaseDocument | null | undefined;
  pack?: string | null | undefined;
  diff?: boolean;
  recursive?: boolean;
}

export const pendingWrites = new Map<
  number,
  { resolve: (documents: BaseDocument[]) => void; reject: (error: Error) => void }
>();
let lastRequest = 0;

function begin(operation: Operation): Operation {
  if (operation.pack ?? operation.parent?.pack) throw new Error("You may not modify a locked compendium.");
  if (operation.parent && !operation.parent.id) throw new Error("The parent document has not been saved.");
  for (const option of ["temporary", "deleteAll"]) if (operation[option]) unsupported(`the option "${option}"`);
  return { render: true, ...operation };
}

function submit(
  action: Action,
  documentName: DocumentName,
  entries: Data[],
  operation: Operation,
): Promise<BaseDocument[]> {
  if (!entries.length) return Promise.resolve([]);
  const { parent, pack: _pack, ...options } = operation;
  const request = ++lastRequest;
  send({ kind: "write", request, write: { action, documentName, parentUuid: parent?.uuid ?? null, entries, options } });
  return new Promise((resolve, reject) => pendingWrites.set(request, { resolve, reject }));
}

/** Unconfirmed, stricter reading: invalid data is reported and skipped, so the call resolves without throwing. */
function reportingInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.error(error instanceof Error ? error : stringify(error));
    return undefined;
  }
}

const allowedByHook = (hook: string, options: Operation, ...args: unknown[]): boolean =>
  options.noHook === true || Hooks.call(hook, ...args, options, game.userId);

function existing(name: DocumentName, id: unknown, { parent }: Operation): BaseDocument {
  if (name === "Actor" && parent)
    return parent.getEmbeddedDocument(name, asText(id)) ?? unsupported("a token with no actor");
  const collection = parent ? parent.getEmbeddedCollection(name) : worldCollection(name);
  const document = collection?._invalid.has(asText(id))
    ? collection.getInvalid(asText(id))
    : collection?.get(asText(id));
  if (!document) throw new Error(`${name} "${asText(id)}" does not exist!`);
  return document;
}

function build(name: DocumentName, data: Data, { parent }: Operation): BaseDocument {
  const document = new (getDocumentClass(name))(data, { parent });
  if (Object.values(document.collections).some(({ _invalid }) => _invalid.size))
    throw new Error(`The ${name} holds invalid documents.`);
  return document;
}

export async function requestCreate(name: DocumentName, list: object[], operation: Operation): Promise<BaseDocument[]> {
  const options = begin(operation);
  const entries: Data[] = [];
  for (const given of list) {
    const data = expandObject(deepClone(asData(plainData(given))));
    if (!options.keepId) delete data._id;
    const document = reportingInvalid(() => build(name, data, options));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (allowedByHook(`preCreate${name}`, options, document, data)) entries.push(document.toObject());
  }
  return submit("create", name, entries, options);
}

export async function requestUpdate(
  name: DocumentName,
  updates: Data[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const options = { diff: true, recursive: true, ...begin(operation) };
  const entries: Data[] = [];
  for (const update of updates) {
    const document = existing(name, update._id, options);
    const changes = expandObject(deepClone(update));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!allowedByHook(`preUpdate${name}`, options, document, changes)) continue;
    const diff = reportingInvalid(() => document._planUpdate(changes, options).diff);
    if (diff && "type" in diff && "system" in document._source && diff.type !== document.type)
      unsupported("changing a document's type");
    if (diff && !isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return submit("update", name, entries, options);
}

export async function requestDelete(name: DocumentName, ids: string[], operation: Operation): Promise<BaseDocument[]> {
  const options = begin(operation);
  const entries: Data[] = [];
  for (const id of ids) {
    const document = existing(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (allowedByHook(`preDelete${name}`, options, document)) entries.push({ _id: id });
  }
  return submit("delete", name, entries, options);
}

export const requestDeleteAll = (name: DocumentName, ids: string[]): Promise<BaseDocument[]> =>
  submit(
    "delete",
    name,
    ids.map((_id) => ({ _id })),
    { render: true, deleteAll: true },
  );
