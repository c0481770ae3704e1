// What the reader's templates need of the page, in Foundry and offline alike.
import { isTag } from "./dom.ts";

/** What was typed beside a riddle's button. */
export const answerBeside = (button: Element): string =>
  button.closest(".sw-riddle")?.querySelector("input")?.value ?? "";

/** Makes Enter, in a riddle's field, press its button. */
export function answerOnEnter(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target, isComposing } = event;
    const button =
      key === "Enter" &&
      !isComposing &&
      isTag(target, "input") &&
      target.closest(".sw-riddle")?.querySelector("button");
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/** Looking back begins at the latest section, which is last. Reading on begins at the top of the page. */
export function focusLookingBack(root: HTMLElement): void {
  root.querySelector<HTMLElement>(".sw-way > button, .sw-reader-page:not(.sw-way)")?.focus();
}
