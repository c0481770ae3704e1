// The keys that an actor's sheet gives a meaning to.
import { isTag } from "../shared/dom.ts";
import { itemIdAt } from "./form.ts";

export function onFieldKey(event: KeyboardEvent): void {
  const { target, key, shiftKey } = event;
  if (!isTag(target, "input")) return;
  if (key === "Enter") target.closest(".sw-adder")?.querySelector("button")?.click();
  if (key !== "Tab" || shiftKey || target.dataset.skill !== "level") return;
  // Levels are typed down the column. Shift and Tab still reach the buttons between them.
  const next = target.closest("li")?.nextElementSibling?.querySelector<HTMLInputElement>('[data-skill="level"]');
  if (next) event.preventDefault();
  next?.focus();
  next?.select();
}

/** The up and down arrows on a row's grip move it. */
export function onGripKey(event: KeyboardEvent, move: (itemId: string, by: 1 | -1) => unknown): void {
  const { target, key } = event;
  if (!isTag(target, "button") || !target.matches(".sw-grip") || !["ArrowUp", "ArrowDown"].includes(key)) return;
  event.preventDefault();
  event.stopPropagation();
  move(itemIdAt(target), key === "ArrowUp" ? -1 : 1);
}
