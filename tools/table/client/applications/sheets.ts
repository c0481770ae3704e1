// Source: types client/applications/sheets/actor-sheet and item-sheet.
import { asText, type Data } from "../../common/objects.ts";
import { performIntegerSort } from "../../common/utils.ts";
import { getDocumentClass } from "../core/config.ts";
import { closest } from "../core/dom.ts";
import { world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { ActiveEffect } from "../documents/active-effect.ts";
import { Actor } from "../documents/actor.ts";
import type { BaseDocument } from "../documents/base.ts";
import { Item } from "../documents/item.ts";
import { Folder } from "../documents/plain.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop, getDragEventData, setDragEventData } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    if (!(this.document instanceof Actor)) throw new Error("An actor sheet needs an Actor.");
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  /** Skipping super here turns drag and drop off. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector?: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector?: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (!(event.currentTarget instanceof HTMLElement) || closest(event, "[data-link]")) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragEventData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return undefined;
    const document = await fromUuid(asText(data.uuid));
    return document && this._onDropDocument(event, document);
  }

  /** Each handler is given the resolved document, not the drag data. */
  async _onDropDocument(event: DragEvent, document: BaseDocument): Promise<unknown> {
    if (document instanceof Item) return this._onDropItem(event, document);
    if (document instanceof ActiveEffect) return this._onDropActiveEffect(event, document);
    if (document instanceof Actor) return this._onDropActor(event, document);
    return document instanceof Folder ? this._onDropFolder(event, document) : null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(asText(item.id));
    const data = item.inCompendium ? world.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await getDocumentClass("Item").create(data, { parent: this.actor, keepId })) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor });
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  /** Unconfirmed, stricter reading: core does nothing with a folder. */
  async _onDropFolder(_event: DragEvent, _folder: Folder): Promise<unknown> {
    return null;
  }

  /** Siblings are the elements beside the drop target that carry `data-item-id`. */
  _onSortItem(event: DragEvent, item: Item): Promise<BaseDocument[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Element | null) => this.actor.items.get(element?.getAttribute("data-item-id"));
    const target = itemOf(row);
    if (!target || target === item) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])].flatMap((element) => itemOf(element) ?? []);
    const updates = performIntegerSort(item, { target, siblings }).map((entry) => ({
      ...entry.update,
      _id: entry.target.id,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** It has no drag and drop, as in generation 13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    if (!(this.document instanceof Item)) throw new Error("An item sheet needs an Item.");
    return this.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}
