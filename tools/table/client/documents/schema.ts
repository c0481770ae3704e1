// The fields that documents share. Source: types common/data/fields and common/documents/*.
import type { FieldContext, FieldOptions } from "../../common/fields/field.ts";
import { ArrayField, SchemaField, type Schema } from "../../common/fields/nested.ts";
import * as simple from "../../common/fields/simple.ts";
import { DocumentIdField, NumberField, ObjectField, plainData, StringField } from "../../common/fields/simple.ts";
import { COLLECTIONS, embeddedIn, type DocumentName } from "../../common/hierarchy.ts";
import type { DataModel } from "../../common/model.ts";
import { asData, asList, asText, callMethod, dataIn, isData, readProperty, type Data } from "../../common/objects.ts";
import { randomID } from "../../common/utils.ts";
import { CONFIG } from "../core/config.ts";
import { game, worldCollection } from "../core/game.ts";

/** Holds the data model that the system registered for the document's type. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  #model(source: unknown): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[asText(readProperty(source, "type"), "base")];
  }

  protected override _cleanType(value: unknown, { source }: FieldContext): unknown {
    return this.#model(source)?.cleanData(asData(value)) ?? value;
  }

  protected override _validateType(value: unknown, { source }: FieldContext): unknown {
    const model = this.#model(source);
    return model?.schema.validate(value) ?? model?.validateJoint(asData(value));
  }

  override _migrate(value: unknown, { source }: FieldContext): unknown {
    return isData(value) ? (this.#model(source)?.migrateDataSafe(value) ?? value) : value;
  }

  override initialize(value: unknown, parent?: object): unknown {
    const model = this.#model(readProperty(parent, "_source"));
    if (!model || !isData(value)) return super.initialize(value);
    const system = new model(value, { parent, shared: true });
    const lost = Object.keys(value).find((key) => value[key] !== undefined && readProperty(system, key) === undefined);
    if (lost) throw new Error(`A class field of ${model.name} has overwritten "${lost}". Write it with \`declare\`.`);
    return system;
  }

  override toObject(value: unknown): unknown {
    return callMethod(value, "toObject", false) ?? super.toObject(value);
  }
}

/** The embedded documents clean and validate themselves, so one bad item does not spoil its actor. */
class EmbeddedCollectionField extends ArrayField {
  constructor() {
    super(new ObjectField(), { readonly: true });
  }

  protected override _cleanType(value: unknown): Data[] {
    return dataIn(asList(value).map(plainData)).map((entry) => (entry._id ? entry : { ...entry, _id: randomID() }));
  }

  override initialize(_value: unknown, parent?: object): unknown {
    return readProperty(readProperty(parent, "collections"), this.name ?? "");
  }

  override toObject(value: unknown): unknown {
    return asList(readProperty(value, "contents")).map(plainData);
  }
}

/** An id in the source, and the world's document when read. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: DocumentName,
    options: FieldOptions = {},
  ) {
    super({ readonly: false, ...options });
  }

  find(id: unknown): unknown {
    return worldCollection(this.documentName)?.get(asText(id)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return readProperty(value, "id") ?? null;
  }
}

export const idField = () => new DocumentIdField({ readonly: false });
export const nameField = () => new StringField({ required: true, blank: false });
export const textField = (initial = "") => new StringField({ required: true, initial });
export const flagField = (initial = false) => new simple.BooleanField({ initial });
export const numberField = (initial: number | null) =>
  new NumberField({ required: true, nullable: initial === null, initial });
export const imageField = (initial: unknown = null) => new simple.FilePathField({ categories: ["IMAGE"], initial });
export const authorField = () => new ForeignDocumentField("User", { initial: () => game.userId });

export function baseSchema(name: DocumentName): Schema {
  const stats = new SchemaField({
    coreVersion: new StringField({ required: true, nullable: true, initial: null }),
    systemId: new StringField({ required: true, nullable: true, initial: null }),
    systemVersion: new StringField({ required: true, nullable: true, initial: null }),
    createdTime: numberField(null),
    modifiedTime: numberField(null),
    lastModifiedBy: idField(),
    compendiumSource: new simple.DocumentUUIDField(),
    duplicateSource: new simple.DocumentUUIDField(),
  });
  const embedded = embeddedIn(name).map((child) => [COLLECTIONS[child], new EmbeddedCollectionField()] as const);
  return { _id: new DocumentIdField(), ...Object.fromEntries(embedded), flags: new ObjectField(), _stats: stats };
}

/** For documents that a sidebar lists. */
export function listedSchema(): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { name: nameField(), folder: new ForeignDocumentField("Folder"), sort: numberField(0), ownership };
}

/** A type must be in the manifest: a data model alone is not enough. */
export function typedSchema(name: DocumentName, initial?: string): Schema {
  const validate = (type: unknown) =>
    game.documentTypes[name]?.includes(asText(type)) === true && (type !== "base" || initial === "base");
  const validationError = `is not a ${name} type that the manifest declares`;
  return {
    type: new StringField({ required: true, blank: false, initial, validate, validationError }),
    system: new TypeDataField(name),
  };
}

/** What a token and an actor's prototype token have in common. */
export function tokenSchema(): Schema {
  const bar = (attribute: string | undefined) =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial: attribute ?? null }) });
  return {
    name: textField(),
    actorLink: flagField(),
    disposition: new NumberField({ required: true, choices: [-2, -1, 0, 1], initial: -1 }),
    displayName: numberField(0),
    displayBars: numberField(0),
    width: numberField(1),
    height: numberField(1),
    lockRotation: flagField(),
    appendNumber: flagField(),
    texture: new SchemaField({ src: imageField() }),
    sight: new SchemaField({ enabled: flagField() }),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    flags: new ObjectField(),
  };
}
