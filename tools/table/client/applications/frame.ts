// The window around an application, with the class names of types client/applications/api/application.
import { h } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import type { ApplicationOptions, HeaderControl, Position } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  close: HTMLElement;
  controlsDropdown: HTMLElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

const headerButton = (action: string, label: string, glyph: string) =>
  h("button", { type: "button", class: "header-control icon", "data-action": action, "aria-label": label }, glyph);

export function buildFrame(element: HTMLElement, { window: options }: ApplicationOptions): Frame {
  const title = h("h1", { class: "window-title" });
  const controls = headerButton("toggleControls", "Toggle Controls", "⋮");
  const close = headerButton("close", "Close Window", "×");
  const header = h("header", { class: "window-header" }, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const resize = options.resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(header, controlsDropdown, content, ...(resize ? [resize] : []));
  return { header, title, controls, close, controlsDropdown, content, resize };
}

export function showControls(frame: Frame, controls: HeaderControl[]): void {
  const entries = controls.map(({ action, label, onClick }) => {
    const entry = h(
      "li",
      { class: "header-control", "data-action": action },
      h("button", { type: "button", class: "control" }, i18n.localize(label)),
    );
    entry.addEventListener("click", (event) => {
      frame.controlsDropdown.classList.remove("expanded");
      onClick?.(event);
    });
    return entry;
  });
  frame.controlsDropdown.replaceChildren(...entries);
  frame.controls.hidden = entries.length === 0;
}

const clamp = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most)));

/** Sizes the element, keeps it on screen and centres it at first. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    const size = position[side];
    element.style[side] = typeof size === "number" ? `${size}px` : "";
  }
  const { offsetWidth, offsetHeight } = element;
  position.left = clamp(position.left ?? (innerWidth - offsetWidth) / 2, innerWidth - offsetWidth);
  position.top = clamp(position.top ?? (innerHeight - offsetHeight) / 2, innerHeight - offsetHeight);
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}

/** Reports how far the pointer has moved from where the element was when the drag began. */
export function onDrag(
  handle: HTMLElement,
  element: HTMLElement,
  move: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target instanceof Element && down.target.closest("button, a, input, label")) return;
    const start = element.getBoundingClientRect();
    const dragging = new AbortController();
    const { signal } = dragging;
    addEventListener(
      "pointermove",
      (event) => move(start, event.clientX - down.clientX, event.clientY - down.clientY),
      { signal },
    );
    addEventListener("pointerup", () => dragging.abort(), { signal });
  });
}
