// A locked pack. Source: types client/documents/collections/compendium-collection.
import { Collection } from "../../common/collection.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import { unsupported } from "../../common/generation.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { asText, dataIn, equals, getProperty, isList, setProperty, type Data } from "../../common/objects.ts";
import type { PackManifest } from "../../common/protocol.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { boot } from "../core/session.ts";
import type { BaseDocument } from "./base.ts";
import type { Folder } from "./plain.ts";
import type { User } from "./user.ts";

function matches(source: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) =>
    key.endsWith("__in") && isList(wanted)
      ? wanted.includes(getProperty(source, key.slice(0, -4)))
      : equals(getProperty(source, key), wanted),
  );
}

export class CompendiumCollection extends Collection<BaseDocument> {
  /** The screen that `render` opens. */
  static viewer: (pack: CompendiumCollection) => unknown = () => unsupported("showing a compendium");

  readonly collection: string;
  readonly documentName: DocumentName;
  readonly title: string;
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Folder>();
  readonly locked = true;
  #sources: Promise<Data[]> | undefined;

  constructor(declared: PackManifest) {
    super();
    this.collection = `${boot.manifest.id}.${declared.name}`;
    this.documentName = declared.type;
    this.title = declared.label;
    this.metadata = { ...declared, id: this.collection, packageName: boot.manifest.id, packageType: "system" };
    const { index = [], folders = [] } = boot.packs[declared.name] ?? {};
    for (const entry of index)
      this.index.set(asText(entry._id), { ...entry, uuid: this.getUuid(asText(entry._id)), pack: this.collection });
    for (const source of folders)
      this.folders.set(asText(source._id), new (getDocumentClass("Folder"))(source, { pack: this.collection }));
  }

  getUserLevel(user: User = game.user): number {
    const { PLAYER } = this.metadata.ownership ?? { PLAYER: "OBSERVER" };
    return user.isGM ? OWNERSHIP.OWNER : Number(getProperty(OWNERSHIP, PLAYER ?? "NONE"));
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return this.getUserLevel(user) >= OWNERSHIP[level];
  }

  /** A limited pack can be used, but is not listed. Source: foundryvtt/foundryvtt#9318. */
  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #fetch(): Promise<Data[]> {
    this.#sources ??= fetch(`table/packs/${this.metadata.name}.json`).then(async (response) =>
      dataIn(await response.json()),
    );
    return this.#sources;
  }

  #build(source: Data): BaseDocument {
    const document =
      this.get(asText(source._id)) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
    this.set(asText(source._id), document);
    return document;
  }

  /** Extra fields come from stored data, uncleaned, so a default that was never stored is missing. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      for (const path of fields) setProperty(this.index.get(asText(source._id)) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<BaseDocument | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  /** Unconfirmed, stricter reading: a pack that is closed to a user gives them nothing. */
  async getDocuments(query: Data = {}): Promise<BaseDocument[]> {
    if (!this.testUserPermission(game.user, "LIMITED")) return [];
    return (await this.#fetch()).filter((source) => matches(source, query)).map((source) => this.#build(source));
  }

  render(force: boolean | { force?: boolean } = false): void {
    if (force === true || (force && force.force)) CompendiumCollection.viewer(this);
  }
}
