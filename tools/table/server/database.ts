// Applies writes to the stored world. Like Foundry's server it knows the manifest but no system's data models.
import { applyChanges } from "../common/changes.ts";
import { BUILDS, OWNERSHIP } from "../common/constants.ts";
import { applyDelta, deltaAfter } from "../common/delta.ts";
import type { Generation } from "../common/generation.ts";
import { COLLECTIONS, embeddedIn, isDocumentName, walkSource, type DocumentName } from "../common/hierarchy.ts";
import { asData, asText, dataIn, deepClone, hasProperty, isData, type Data } from "../common/objects.ts";
import { isGM, mayModify, withGrants, type Located } from "../common/permissions.ts";
import type { Manifest, Write } from "../common/protocol.ts";
import { isValidId, randomID } from "../common/utils.ts";
import { sanitise } from "./sanitise.ts";
import type { WorldStore } from "./store.ts";

export interface Writer {
  user: Data;
  generation: Generation;
}

function ancestry(document: Located | undefined): Located[] {
  return document ? [...ancestry(document.parent), document] : [];
}

export class Database {
  constructor(
    readonly store: WorldStore,
    readonly manifest: Manifest,
  ) {}

  readonly #findActor = (id: unknown): Data | undefined => this.store.find("Actor", id);

  userWithGrants(id: string): Data {
    const setting = this.store.list("Setting").find(({ key }) => key === "core.permissions");
    return withGrants(asData(this.store.find("User", id)), JSON.parse(asText(setting?.value) || "{}"));
  }

  #siblings(name: DocumentName, parent: Located | undefined): Data[] {
    if (!parent) return this.store.list(name);
    if (parent.name === "Token" && name === "Actor") {
      const base = this.#findActor(parent.source.actorId);
      return base ? [applyDelta(base, asData(parent.source.delta))] : [];
    }
    if (!embeddedIn(parent.name).includes(name)) throw new Error(`A ${parent.name} cannot hold a ${name}.`);
    const list = dataIn(parent.source[COLLECTIONS[name]]);
    parent.source[COLLECTIONS[name]] = list;
    return list;
  }

  #locate(name: DocumentName, id: unknown, parent: Located | undefined): Located {
    const source = this.#siblings(name, parent).findLast((entry) => entry._id === id);
    if (!source) throw new Error(`${name} "${asText(id)}" does not exist!`);
    return { name, source, parent };
  }

  #resolve(uuid: string | null): Located | undefined {
    let found: Located | undefined;
    for (const [, name, id] of (uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
      if (!isDocumentName(name)) throw new Error(`${uuid} is not a document of this world.`);
      found = this.#locate(name, id, found);
    }
    return found;
  }

  #authorise(document: Located, write: Write, changes: Data, { user }: Writer): void {
    const { name, source } = document;
    const gmOnly = this.manifest.documentTypes?.[name]?.[asText(source.type)]?.gmOnlyFields ?? [];
    const reserved =
      write.action === "update" && !isGM(user) && gmOnly.some((path) => hasProperty(changes.system, path));
    if (reserved || !mayModify(document, user, write.action, changes, this.#findActor)) {
      throw new Error(`User ${asText(user.name)} lacks permission to ${write.action} ${name} [${asText(source._id)}]`);
    }
  }

  #stats({ user, generation }: Writer): Data {
    const { id: systemId, version: systemVersion } = this.manifest;
    const coreVersion = `${generation}.${BUILDS[generation]}`;
    return { coreVersion, systemId, systemVersion, modifiedTime: Date.now(), lastModifiedBy: user._id };
  }

  #prepareNew(write: Write, entry: Data, writer: Writer): void {
    walkSource(write.documentName, entry, (name, source) => {
      const keepId = source === entry ? write.options.keepId : write.options.keepEmbeddedIds !== false;
      if (!keepId || !isValidId(source._id)) source._id = randomID();
      source._stats = { ...asData(source._stats), ...this.#stats(writer), createdTime: Date.now() };
      sanitise(this.manifest, name, asText(source.type), source);
    });
    if (isData(entry.ownership) && !write.parentUuid) entry.ownership[asText(writer.user._id)] = OWNERSHIP.OWNER;
  }

  #create(write: Write, parent: Located | undefined, writer: Writer): Located[] {
    const name = write.documentName;
    const siblings = this.#siblings(name, parent);
    const ids = new Set(write.options.keepId ? siblings.map((source) => source._id) : []);
    for (const source of write.entries) {
      this.#authorise({ name, source, parent }, write, source, writer);
      this.#prepareNew(write, source, writer);
      // Unconfirmed for world documents, where Foundry may overwrite instead.
      if (ids.has(source._id)) throw new Error(`The _id [${asText(source._id)}] already exists.`);
      ids.add(source._id);
    }
    siblings.push(...deepClone(write.entries));
    return write.entries.map((source) => ({ name, source, parent }));
  }

  #change(write: Write, parent: Located | undefined, writer: Writer): Located[] {
    const targets = write.entries.map((entry) => ({ entry, ...this.#locate(write.documentName, entry._id, parent) }));
    for (const target of targets) this.#authorise(target, write, target.entry, writer);
    for (const { entry, name, source } of targets) {
      if (write.action === "update") {
        walkSource(name, entry, (inner, data) =>
          sanitise(this.manifest, inner, asText(data.type ?? source.type), data),
        );
        entry._stats = { ...asData(entry._stats), ...this.#stats(writer) };
        applyChanges(source, entry);
        continue;
      }
      const siblings = this.#siblings(name, parent);
      if (siblings.includes(source)) siblings.splice(siblings.indexOf(source), 1);
    }
    return targets;
  }

  /** Applies a write whole or not at all, and completes it (ids, stamps, cleaning) for broadcast. */
  apply(write: Write, writer: Writer): void {
    const parent = this.#resolve(write.parentUuid);
    const [first] =
      write.action === "create" ? this.#create(write, parent, writer) : this.#change(write, parent, writer);
    const [root, token, actor] = ancestry(first);
    if (root) this.store.markChanged(root.name);
    if (token?.name !== "Token" || !actor) return;
    const changes = actor === first ? asData(write.entries[0]) : {};
    const delta = deltaAfter(
      asData(this.#findActor(actor.source._id)),
      asData(token.source.delta),
      actor.source,
      changes,
    );
    token.source.delta = delta;
    write.token = { uuid: `Scene.${asText(root?.source._id)}.Token.${asText(token.source._id)}`, delta };
  }
}
