import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COLLECTIONS, WORLD_DOCUMENTS, type DocumentName } from "../common/hierarchy.ts";
import { isData, isList, type Data } from "../common/objects.ts";

const SAVE_DELAY_MS = 250;

function readList(path: string): Data[] {
  if (!existsSync(path)) return [];
  try {
    const list: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (isList(list) && list.every(isData)) return list;
    throw new Error("it is not a list of documents");
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${cause instanceof Error ? cause.message : ""}. Nothing was changed.`, {
      cause,
    });
  }
}

/** A world's documents, kept as one JSON file per collection. */
export class WorldStore {
  readonly documents: Record<string, Data[]> = {};
  readonly #changed = new Set<DocumentName>();
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly folder: string) {
    for (const name of WORLD_DOCUMENTS) this.documents[name] = readList(this.#path(name));
  }

  #path(name: DocumentName): string {
    return join(this.folder, `${COLLECTIONS[name]}.json`);
  }

  list(name: DocumentName): Data[] {
    const list = this.documents[name];
    if (!list) throw new Error(`A ${name} needs a parent document.`);
    return list;
  }

  find(name: DocumentName, id: unknown): Data | undefined {
    return this.list(name).findLast((source) => source._id === id);
  }

  markChanged(name: DocumentName): void {
    this.#changed.add(name);
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Writes beside each file and then renames, so that a crash never leaves half of one. */
  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const name of this.#changed) {
      const path = this.#path(name);
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(`${path}.new`, `${JSON.stringify(this.list(name), null, 2)}\n`);
      renameSync(`${path}.new`, path);
    }
    this.#changed.clear();
  }
}
