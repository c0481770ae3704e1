// Documents with little behaviour of their own. Source: types common/documents/*.
import { SchemaField, type Schema } from "../../common/fields/nested.ts";
import { ColorField, HTMLField, JSONField, ObjectField } from "../../common/fields/simple.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import { game, world, worldCollection } from "../core/game.ts";
import { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Operation } from "./requests.ts";
import * as field from "./schema.ts";

/** A document that a sidebar lists. */
export class ListedDocument extends BaseDocument {
  declare name: string;
  declare folder: Folder | null;
  declare sort: number;
  declare ownership: Record<string, number>;
}

export class Folder extends ListedDocument {
  static override readonly documentName = "Folder";
  declare type: DocumentName;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...listed } = field.listedSchema();
    const own = {
      type: field.nameField(),
      description: new HTMLField(),
      sorting: field.textField("a"),
      color: new ColorField(),
    };
    return { ...field.baseSchema("Folder"), ...listed, ...own };
  }

  /** Documents in a world folder; index entries in a pack's. */
  get contents(): (BaseDocument | Data)[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return worldCollection(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }

  /** Unconfirmed, stricter reading: it searches the world's folders only. A pack's are in `compendium.folders`. */
  getSubfolders(recursive = false): Folder[] {
    const children = world.folders.filter((folder) => folder._source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends ListedDocument {
  static override readonly documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...field.baseSchema("JournalEntry"), ...field.listedSchema() };
  }
}

export class JournalEntryPage extends BaseDocument {
  static override readonly documentName = "JournalEntryPage";
  declare readonly parent: JournalEntry | null;
  declare name: string;
  declare sort: number;
  declare src: string | null;
  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };

  static override defineSchema(): Schema {
    return {
      ...field.baseSchema("JournalEntryPage"),
      ...field.typedSchema("JournalEntryPage", "text"),
      name: field.nameField(),
      title: new SchemaField({ show: field.flagField(true), level: field.numberField(1) }),
      text: new SchemaField({ content: new HTMLField(), format: field.numberField(1) }),
      src: field.imageField(),
      sort: field.numberField(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class Setting extends BaseDocument {
  static override readonly documentName = "Setting";
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    const value = new JSONField({ required: true, nullable: true });
    return { ...field.baseSchema("Setting"), key: field.nameField(), value, user: field.idField() };
  }

  #announce(): void {
    if (this.user === null || this.user === game.userId) game.settings._onChange(this.key);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce();
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#announce();
  }
}
