// Source: types client/documents/item.
import type { Schema } from "../../common/fields/nested.ts";
import type { Data } from "../../common/objects.ts";
import { getDocumentClass } from "../core/config.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import { ListedDocument } from "./plain.ts";
import { baseSchema, imageField, listedSchema, typedSchema } from "./schema.ts";

export class Item extends ListedDocument {
  static override readonly documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare readonly parent: Actor | null;
  declare img: string;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    const img = imageField((data: Data) => getDocumentClass("Item").getDefaultArtwork(data).img);
    return { ...baseSchema("Item"), ...listedSchema(), ...typedSchema("Item"), img };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
