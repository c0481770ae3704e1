// Every client's half of a write: apply it, prepare again, then tell documents, hooks and screens.
import { applyChanges, presentChanges } from "../../common/changes.ts";
import { COLLECTIONS } from "../../common/hierarchy.ts";
import { asText, type Data } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { world, worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Actor } from "./actor.ts";
import type { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import { TokenDocument } from "./scene.ts";
import { findInWorld } from "./uuid.ts";

const DESCENDANT_METHODS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

const watchers: ((write: Write) => void)[] = [];

/** Lets the table's own screens follow every write. */
export function onWrite(watcher: (write: Write) => void): void {
  watchers.push(watcher);
}

/** A document and its parents, stopping short of the token above a synthetic actor. */
function lineage(document: BaseDocument | null): BaseDocument[] {
  if (!document) return [];
  return document instanceof Actor ? [document] : [document, ...lineage(document.parent)];
}

function applyEntry(
  { action }: Write,
  entry: Data,
  collection: DocumentCollection<BaseDocument>,
): BaseDocument | undefined {
  const id = asText(entry._id);
  const document = collection.get(id);
  const invalid = collection._invalid.get(id);
  if (action === "create") return collection._load(entry);
  if (action === "delete") {
    collection.delete(id);
    collection._invalid.delete(id);
  } else if (invalid) return collection._load(applyChanges(invalid, entry));
  else document?._replaceSource(applyChanges(document.toObject(), entry));
  return document;
}

function applyWrite(write: Write, parent: BaseDocument | null): (BaseDocument | undefined)[] {
  const { documentName, entries } = write;
  const token = findInWorld(write.token?.uuid ?? "");
  if (token) token._source.delta = write.token?.delta;
  if (parent instanceof TokenDocument) return entries.map(() => parent._refreshActor());
  const collection = parent ? parent.getEmbeddedCollection(documentName) : worldCollection(documentName);
  if (!collection) return [];
  const documents = entries.map((entry) => applyEntry(write, entry, collection));
  if (parent) {
    const sources = [...collection.map((document) => document._source), ...collection._invalid.values()];
    parent._source[COLLECTIONS[documentName]] = sources;
    lineage(parent).at(-1)?.reset();
  }
  return documents;
}

function refreshTokensOf(actor: BaseDocument | undefined): void {
  if (!(actor instanceof Actor) || actor.isToken) return;
  for (const token of world.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (token.actorId === actor.id) token._refreshActor()?.render();
  }
}

function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

function announce(write: Write, document: BaseDocument, entry: Data, userId: string): void {
  const { action, documentName } = write;
  const options = { ...write.options, action, parent: document.parent, pack: null };
  const changes = presentChanges(entry);
  guarded(() => {
    if (action === "create") document._onCreate(changes, options, userId);
    else if (action === "update") document._onUpdate(changes, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [changes] : []), options, userId);
}

export function receiveWrite(write: Write, userId: string): BaseDocument[] {
  const { action, documentName, parentUuid, entries, options } = write;
  const parent = findInWorld(parentUuid ?? "");
  const results = parentUuid && !parent ? [] : applyWrite(write, parent);
  const documents = results.filter((document) => document !== undefined);
  if (action !== "create" || parent)
    for (const changed of parent ? [lineage(parent).at(-1)] : documents) refreshTokensOf(changed);
  for (const [index, document] of results.entries())
    if (document) announce(write, document, entries[index] ?? {}, userId);
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries.map(presentChanges);
  for (const ancestor of lineage(parent)) {
    guarded(() =>
      ancestor[DESCENDANT_METHODS[action]](parent, COLLECTIONS[documentName], documents, data, options, userId),
    );
    if (options.render !== false)
      ancestor.render(false, { renderContext: `${action}${COLLECTIONS[documentName]}`, renderData: data });
  }
  for (const watcher of watchers) guarded(() => watcher(write));
  return documents;
}
