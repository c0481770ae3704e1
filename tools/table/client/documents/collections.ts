// Source: types common/abstract/embedded-collection and client/documents/collections/*.
import { Collection } from "../../common/collection.ts";
import { checkOptions } from "../../common/generation.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, deepClone, equals, setProperty, stringify, type Data } from "../../common/objects.ts";
import { mergeObject } from "../../common/utils.ts";
import { getDocumentClass } from "../core/config.ts";
import { saveDataToFile } from "../core/dom.ts";
import type { BaseDocument } from "./base.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { requestDeleteAll } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class DocumentCollection<D extends BaseDocument> extends Collection<D> {
  /** Stored documents that their schema refuses. They are left out of the collection. */
  readonly _invalid = new Map<string, Data>();

  constructor(
    readonly documentName: DocumentName,
    readonly model: BaseDocument | null = null,
  ) {
    super();
  }

  get documentClass(): typeof BaseDocument {
    return getDocumentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this._invalid.keys());
  }

  get documentsByType(): Record<string, D[]> {
    const groups: Record<string, D[]> = {};
    for (const document of this) (groups[document.type ?? "base"] ??= []).push(document);
    return groups;
  }

  getInvalid(id: string): BaseDocument {
    const source = this._invalid.get(id);
    if (!source) throw new Error(`${this.documentName} "${id}" is not among the invalid documents.`);
    return new this.documentClass(source, { parent: this.model, strict: false });
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }

  protected holds(document: BaseDocument): document is D {
    return document.documentName === this.documentName;
  }

  /** Adds a stored document, or sets it aside as invalid. */
  _load(source: Data): D | undefined {
    const id = asText(source._id);
    try {
      const document = new this.documentClass(source, { parent: this.model, pack: this.model?.pack });
      if (this.holds(document)) this.set(id, document);
      this._invalid.delete(id);
    } catch (error) {
      if (!this._invalid.has(id))
        console.error(`Failed to initialise ${this.documentName} [${id}]: ${stringify(error)}`);
      this._invalid.set(id, source);
    }
    return this.get(id);
  }

  /** Matches the collection to its parent's source, keeping each document's identity. Returns the cleaned sources. */
  _sync(sources: Data[]): Data[] {
    const known = new Map(this.entries());
    this.clear();
    for (const id of this._invalid.keys()) if (!sources.some((source) => source._id === id)) this._invalid.delete(id);
    return sources.map((source) => {
      const document = known.get(asText(source._id));
      if (!document) return this._load(source)?._source ?? source;
      this.set(asText(source._id), document);
      if (equals(document._source, source)) document.reset();
      else document._replaceSource(source);
      return document._source;
    });
  }
}

interface ImportOptions {
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
  keepId?: boolean;
}

export class WorldCollection<D extends BaseDocument> extends DocumentCollection<D> {
  fromCompendium(document: BaseDocument | Data, options: ImportOptions = {}): Data {
    checkOptions("fromCompendium", options, ["clearFolder", "clearSort", "clearOwnership", "keepId"]);
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const isDocument = document instanceof this.documentClass;
    const data = isDocument ? document.toObject() : deepClone(asData(document));
    if (isDocument && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: ImportOptions = {}) {
    const document = await pack.getDocument(id);
    if (document?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} "${id}".`);
    const { clearFolder = true, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = mergeObject(
      this.fromCompendium(document, { clearFolder, clearSort, clearOwnership, keepId }),
      changes,
    );
    return this.documentClass.create(data, { ...options });
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The highest role wins, then the lowest id. Being online is up to the condition. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return (
      this.filter(condition).sort((a, b) => b.role - a.role || asText(a.id).localeCompare(asText(b.id)))[0] ?? null
    );
  }
}

export class Messages extends WorldCollection<ChatMessage> {
  /** Unconfirmed, stricter reading: clearing the log calls no `_preDelete` and no hook that could stop it. */
  flush(): Promise<unknown> {
    return requestDeleteAll("ChatMessage", [...this.keys()]);
  }

  /** Unconfirmed, stricter reading: every message is exported, whoever may see it. */
  export(): void {
    const log = this.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", "chat-log.txt");
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.active;
  }

  get viewed(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.isActive);
  }

  get viewed(): Combat | null {
    return this.active ?? null;
  }
}
