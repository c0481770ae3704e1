// A document's data: identity, embedded collections, preparation and permissions.
// Source: types common/abstract/document and client/documents/abstract/client-document.
import { applyChanges, normaliseChanges } from "../../common/changes.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import { COLLECTIONS, embeddedIn, type DocumentName } from "../../common/hierarchy.ts";
import { DataModel } from "../../common/model.ts";
import { asText, callMethod, dataIn, getProperty, isList, readProperty, type Data } from "../../common/objects.ts";
import { levelOf, mayModify, withGrants, type Action, type Located } from "../../common/permissions.ts";
import { game, world } from "../core/game.ts";
import type { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import { ForeignDocumentField } from "./schema.ts";
import type { User } from "./user.ts";

const findActor = (id: unknown): Data | undefined => world.actors.get(asText(id))?._source;

function locate(document: StoredDocument): Located {
  return {
    name: document.documentName,
    source: document._source,
    parent: document.parent ? locate(document.parent) : undefined,
  };
}

/** Entries of an embedded list are matched by id: known ones are changed, others added, and none removed. */
function mergeById(sources: Data[], entries: Data[]): Data[] {
  const merged = sources.map((source) => structuredClone(source));
  for (const entry of entries) {
    const known = merged.find((source) => source._id === entry._id && entry._id);
    if (known) applyChanges(known, normaliseChanges(entry));
    else merged.push(entry);
  }
  return merged;
}

export abstract class StoredDocument extends DataModel {
  declare readonly parent: BaseDocument | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection<BaseDocument>>;
  declare _initialized: boolean;
  declare _id: string | null;
  declare type: string | undefined;
  declare system: object;
  declare flags: Data;
  declare _stats: Data;

  abstract get documentName(): DocumentName;

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id ?? "null"].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  protected override _initialize(): void {
    this._initialized = false;
    super._initialize();
    for (const [name, field] of this.schema.entries()) {
      if (!(field instanceof ForeignDocumentField)) continue;
      Object.defineProperty(this, name, {
        get: () => field.find(this._source[name]),
        set: () => {},
        configurable: true,
      });
    }
    for (const [name, collection] of Object.entries(this.collections))
      this._source[name] = collection._sync(dataIn(this._source[name]));
    this._initialized = true;
    if (game._documentsReady && (this.parent?._initialized ?? true)) this._safePrepareData();
  }

  protected override _sourceAfter(changes: Data): Data {
    for (const name of embeddedIn(this.documentName).map((child) => COLLECTIONS[child])) {
      const entries = changes[name];
      if (isList(entries)) changes[name] = mergeById(dataIn(this._source[name]), dataIn(entries));
    }
    return super._sourceAfter(changes);
  }

  /** Takes on a source that has not been cleaned yet. */
  _replaceSource(source: Data): void {
    this._adoptSource(this._initializeSource(source, {}));
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData(): void {
    callMethod(this.system, "prepareBaseData");
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    callMethod(this.system, "prepareDerivedData");
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  /** Anyone may look at a pack's entries, and nobody may change them: a system's packs are locked. */
  getUserLevel(user: User = game.user): number {
    const pack = game.packs.get(this.pack ?? "");
    return pack && !user.isGM ? pack.getUserLevel(user) : levelOf(locate(this), user._source, findActor);
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(locate(this), withGrants(user._source, game.permissions), action, changes, findActor);
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return world.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  protected _checkFlagScope(scope: string): void {
    if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  }

  getFlag(scope: string, key: string): unknown {
    this._checkFlagScope(scope);
    return getProperty(readProperty(this.flags, scope), key);
  }
}
