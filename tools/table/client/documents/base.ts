// What a document can do: be written, be shown and be dragged.
// Source: types common/abstract/document and client/documents/abstract/client-document.
import { applyChanges, ForcedDeletion, normaliseChanges } from "../../common/changes.ts";
import { COLLECTIONS, embeddedIn, type DocumentName } from "../../common/hierarchy.ts";
import type { ModelContext } from "../../common/model.ts";
import { asData, asText, callMethod, isData, isList, type Data } from "../../common/objects.ts";
import { mayModify, withGrants } from "../../common/permissions.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import type { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { getDocumentClass, sheetRegistry } from "../core/config.ts";
import { h } from "../core/dom.ts";
import { game, worldCollection } from "../core/game.ts";
import { DocumentCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { requestCreate, requestDelete, requestUpdate, type Operation } from "./requests.ts";
import { StoredDocument } from "./stored.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

type ClassOf<D> = (new (data?: object, context?: ModelContext) => D) & Pick<typeof BaseDocument, "documentName">;

const sheets = new WeakMap<BaseDocument, DocumentSheetV2>();

export class BaseDocument extends StoredDocument {
  declare ["constructor"]: typeof BaseDocument;
  declare static readonly documentName: DocumentName;
  declare readonly apps: Record<string, ApplicationV2>;

  static get implementation(): typeof BaseDocument {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static get metadata(): { name: DocumentName; collection: string } {
    return { name: this.documentName, collection: COLLECTIONS[this.documentName] };
  }

  static canUserCreate(user: User): boolean {
    const located = { name: this.documentName, source: { author: user.id }, parent: undefined };
    return mayModify(located, withGrants(user._source, game.permissions), "create", {}, () => undefined);
  }

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  protected override _configure({ pack }: ModelContext): void {
    const embedded = embeddedIn(this.documentName).map(
      (name) => [COLLECTIONS[name], new DocumentCollection(name, this)] as const,
    );
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: Object.fromEntries(embedded) },
      apps: { value: {} },
    });
  }

  get collection(): DocumentCollection<BaseDocument> | undefined {
    return this.parent ? this.parent.collections[COLLECTIONS[this.documentName]] : worldCollection(this.documentName);
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  static async createDocuments<D extends BaseDocument>(
    this: ClassOf<D>,
    data: object[] = [],
    operation: Operation = {},
  ) {
    return (await requestCreate(this.documentName, data, operation)).filter((document) => document instanceof this);
  }

  static async updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return requestUpdate(this.documentName, updates, operation);
  }

  static async deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return requestDelete(this.documentName, ids, operation);
  }

  static create<D extends BaseDocument>(this: ClassOf<D>, data: object, operation?: Operation): Promise<D | undefined>;
  static async create(data: object, operation: Operation = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments(
      isList(data) ? data.map((entry) => entry ?? {}) : [data],
      operation,
    );
    return isList(data) ? created : created[0];
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], where)).length ? this : undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.deleteDocuments([asText(this.id)], where)).length ? this : undefined;
  }

  getEmbeddedCollection(name: DocumentName): DocumentCollection<BaseDocument> {
    const collection = this.collections[COLLECTIONS[name]] ?? this.collections[name];
    if (!collection) throw new Error(`${name} is not a valid embedded document of ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: DocumentName, id: string): BaseDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(
    name: DocumentName,
    data: object[] = [],
    operation: Operation = {},
  ): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(
    name: DocumentName,
    updates: Data[] = [],
    operation: Operation = {},
  ): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(
    name: DocumentName,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    this._checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.setFlag(scope, key, new ForcedDeletion());
  }

  override clone(
    changes: Data = {},
    { keepId = false, save = false, ...context }: ModelContext & Operation = {},
  ): unknown {
    const source = applyChanges(this.toObject(), normaliseChanges(changes));
    if (!keepId) delete source._id;
    const where = { parent: this.parent, pack: this.pack, ...context };
    return save ? this.constructor.create(source, { ...where, keepId }) : new this.constructor(source, where);
  }

  // The _pre methods run on the requesting client only; the _on methods run on every client.
  async _preCreate(data: Data, options: Operation, user: User): Promise<unknown> {
    return callMethod(this.system, "_preCreate", data, options, user);
  }

  async _preUpdate(changes: Data, options: Operation, user: User): Promise<unknown> {
    return callMethod(this.system, "_preUpdate", changes, options, user);
  }

  async _preDelete(options: Operation, user: User): Promise<unknown> {
    return callMethod(this.system, "_preDelete", options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    callMethod(this.system, "_onCreate", data, options, userId);
  }

  _onUpdate(changes: Data, options: Operation, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    callMethod(this.system, "_onUpdate", changes, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    this._closeApps();
    callMethod(this.system, "_onDelete", options, userId);
  }

  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}

  _closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  get sheet(): DocumentSheetV2 | null {
    const fitting = (sheetRegistry.get(this.documentName) ?? []).filter(
      ({ types }) => types?.includes(this.type ?? "base") ?? true,
    );
    const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
    const sheet = sheets.get(this) ?? (chosen && new chosen.cls({ document: this }));
    if (sheet) sheets.set(this, sheet);
    return sheet ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${asText(this._source.name)}}`;
  }

  /** The text that an editor inserts when this document is dropped into it. A system may override it. */
  _createDocumentLink(_eventData?: Data, { label = asText(this._source.name) }: { label?: string } = {}): string {
    return `@UUID[${this.uuid}]{${label}}`;
  }

  toAnchor({ name = asText(this._source.name) } = {}): HTMLAnchorElement {
    const data = { "data-link": true, "data-uuid": this.uuid, "data-id": this.id, "data-type": this.documentName };
    return h("a", { class: "content-link", draggable: "true", ...data }, name);
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData(data: Data): Promise<BaseDocument> {
    const document = isData(data.data) ? new this.implementation(asData(data.data)) : await fromUuid(asText(data.uuid));
    if (document?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the drop.`);
    return document;
  }
}
