// Source: types client/applications/ux/drag-drop.
import { asData, type Data } from "../../common/objects.ts";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<
    Record<"dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop", (event: DragEvent) => unknown>
  >;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  constructor(readonly config: DragDropConfig = {}) {}

  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const source of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragend = callbacks.dragend ?? null;
      source.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const zone of !dropSelector || html.matches(dropSelector)
      ? [html]
      : html.querySelectorAll<HTMLElement>(dropSelector)) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        zone[`on${type}`] = (event: DragEvent) => {
          if (!canDrop) return;
          event.preventDefault();
          callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}
