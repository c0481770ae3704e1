// Source: types common/documents/adventure, client/documents/adventure and client/hooks.
import { ArrayField, type Schema } from "../../common/fields/nested.ts";
import { HTMLField, ObjectField } from "../../common/fields/simple.ts";
import { checkOptions, unsupported } from "../../common/generation.ts";
import { COLLECTIONS } from "../../common/hierarchy.ts";
import { asText, dataIn, type Data } from "../../common/objects.ts";
import { getDocumentClass } from "../core/config.ts";
import { worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { BaseDocument } from "./base.ts";
import { ListedDocument } from "./plain.ts";
import { baseSchema, imageField, listedSchema } from "./schema.ts";

/** In the order of import. Folders come last, so nothing may rely on them being there. */
const CONTENTS = ["Actor", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"] as const;

type ByName<Entry> = Partial<Record<(typeof CONTENTS)[number], Entry[]>>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

export class Adventure extends ListedDocument {
  static override readonly documentName = "Adventure";

  static override defineSchema(): Schema {
    const contents = CONTENTS.map((name) => [COLLECTIONS[name], new ArrayField(new ObjectField())] as const);
    const own = { img: imageField(), caption: new HTMLField(), description: new HTMLField() };
    return { ...baseSchema("Adventure"), ...listedSchema(), ...own, ...Object.fromEntries(contents) };
  }

  /** Unconfirmed, stricter reading: contents are cleaned by this generation's schemas, and never migrated. */
  prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const name of CONTENTS) {
      for (const source of dataIn(this.toObject()[COLLECTIONS[name]])) {
        const list = worldCollection(name)?.has(asText(source._id)) ? data.toUpdate : data.toCreate;
        (list[name] ??= []).push(new (getDocumentClass(name))(source).toObject());
        data.documentCount++;
      }
    }
    return Promise.resolve(data);
  }

  async importContent({ toCreate, toUpdate }: ImportData) {
    const [created, updated]: [ByName<BaseDocument>, ByName<BaseDocument>] = [{}, {}];
    for (const name of CONTENTS) {
      const documentClass: typeof BaseDocument = getDocumentClass(name);
      const [fresh, known] = [toCreate[name], toUpdate[name]];
      if (fresh) created[name] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known)
        updated[name] = await documentClass.updateDocuments(known, { diff: false, recursive: false, noHook: true });
    }
    return { created, updated };
  }

  async import(options: { dialog?: boolean } = {}) {
    checkOptions("Adventure#import", options, ["dialog"]);
    const data = await this.prepareImport();
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate))
      return { created: {}, updated: {} };
    if (options.dialog !== false && Object.keys(data.toUpdate).length > 0)
      unsupported("Foundry's warning before an adventure overwrites");
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
