import { isElement } from "./dom.ts";

const KEPT_KEYS = ["Tab", " ", "Enter", "Delete", "Backspace"];

/** Escape closes the window that it is pressed in, and no other. Outside one it gives the keyboard back to Foundry. */
function leave(control: HTMLElement): void {
  const app = foundry.applications.instances.get(control.closest(".window-content")?.parentElement?.id ?? "");
  if (app) void app.close({ closeKey: true });
  else control.blur();
}

/** Foundry runs no keybinding while a sheet's button has the focus, which it does after every roll. */
function passToKeybindings({ dataset }: HTMLElement): void {
  dataset.keyboardFocus = "false";
  setTimeout(() => delete dataset.keyboardFocus);
}

/**
 * Unless the focus is in a field or on a form's button, Foundry takes Tab to cycle tokens, Space to pause, the arrows to
 * move them, Delete to delete them and Escape to release them. This keeps those keys for our own controls.
 */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isElement(target)) return;
    const scrolls = /^(Arrow|Page)/.test(key) && target.matches('[tabindex="0"]');
    const leaves = key === "Escape" && !target.closest("input, select, textarea, prose-mirror");
    if (scrolls || leaves || KEPT_KEYS.includes(key)) event.stopPropagation();
    if (leaves && !event.defaultPrevented) leave(target);
    if (event.shiftKey && event.code.startsWith("Key") && target.matches("form button")) passToKeybindings(target);
  });
}
