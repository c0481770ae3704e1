import type { Data } from "../../common/objects.ts";
import { getDragEventData } from "../applications/drag-drop.ts";
import { button, h } from "../core/dom.ts";

export const toggle = (label: string, pressed: boolean, onClick: (event: MouseEvent) => unknown): HTMLElement =>
  button(label, onClick, { class: "chip", "aria-pressed": String(pressed) });

export const note = (text: string): HTMLElement => h("p", { class: "plain-note" }, text);

export function acceptDrops<E extends HTMLElement>(element: E, onDrop: (data: Data) => unknown): E {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    void onDrop(getDragEventData(event));
  });
  return element;
}
