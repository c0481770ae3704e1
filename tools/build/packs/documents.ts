import { actorDocument } from "./actors.ts";
import { adventureDocument } from "./adventures.ts";
import { bookDocument } from "./books.ts";
import type { Catalogue, Entry, Pack } from "./catalogue.ts";
import { type PackDocument, sortAt, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import { itemDocument } from "./items.ts";
import { journalDocument } from "./journals.ts";
import { macroDocument } from "./macros.ts";
import { isData } from "./source.ts";
import { tableDocument } from "./tables.ts";

interface Kind {
  readonly collection: string;
  readonly make: (catalogue: Catalogue, entry: Entry) => PackDocument;
}

const KINDS: Readonly<Record<string, Kind>> = {
  Item: { collection: "items", make: itemDocument },
  Actor: { collection: "actors", make: actorDocument },
  RollTable: { collection: "tables", make: tableDocument },
  JournalEntry: {
    collection: "journal",
    make: (catalogue, entry) => (entry.source.has("book") ? bookDocument : journalDocument)(catalogue, entry),
  },
  Adventure: { collection: "adventures", make: adventureDocument },
  Macro: { collection: "macros", make: macroDocument },
};

const EMBEDDED = ["items", "effects", "pages", "results"];

/** A pack as Foundry's compiler takes it. */
export interface BuiltPack {
  readonly name: string;
  readonly documents: readonly PackDocument[];
  readonly folders: readonly PackDocument[];
  /** Of every document, embedded ones and folders included. */
  readonly keys: ReadonlySet<string>;
}

const isDocument = (value: unknown): value is PackDocument => isData(value) && typeof value._id === "string";

/** Gives a document and all within it their `_key`s, without which the compiler skips them silently. */
function addKeys(document: PackDocument, collection: string, parents: string[], claim: (key: string) => void): void {
  const ids = [...parents, document._id];
  const key = `!${collection}!${ids.join(".")}`;
  claim(key);
  document._key = key;
  // An adventure is stored whole.
  for (const field of collection === "adventures" ? [] : EMBEDDED) {
    const children = document[field];
    if (!Array.isArray(children)) continue;
    for (const child of children.filter(isDocument)) addKeys(child, `${collection}.${field}`, ids, claim);
  }
}

export function buildPack(catalogue: Catalogue, { name, type, entries }: Pack): BuiltPack {
  const kind = KINDS[type];
  if (!kind) throw new Error(`The pack "${name}" is of the type ${type}, which the build cannot make.`);
  const keys = new Set<string>();
  const folderId = (folder: string) => idOf(name, "folders", folder);

  const documents = entries.map((entry, index) => {
    const folder = entry.folder && folderId(entry.folder);
    const document = { ...kind.make({ ...catalogue, game: entry.game }, entry), folder, sort: sortAt(index) };
    addKeys(document, kind.collection, [], (key) => {
      if (keys.has(key)) entry.source.fail("two of its parts have the same slug, and so the same id");
      keys.add(key);
    });
    return document;
  });

  const folders = [...new Set(entries.flatMap(({ folder }) => folder ?? []))].map((label, index) => {
    const folder = { _id: folderId(label), name: label, type, folder: null, sorting: "m", sort: sortAt(index) };
    addKeys(folder, "folders", [], (key) => keys.add(key));
    return { ...folder, _stats: statsOf(catalogue) };
  });
  return { name, documents, folders, keys };
}
