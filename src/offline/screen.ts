// The little that the player does to the page by hand.
import { morph } from "../ui/shared/morph.ts";

export function draw(root: HTMLElement, html: string): void {
  const next = document.createElement("div");
  next.innerHTML = html;
  morph(root, next, true);
}

/** Puts the keyboard, and a screen reader, at the top of a new page. */
export function showTop(root: HTMLElement): void {
  root.querySelector<HTMLElement>("main .sw-page")?.focus({ preventScroll: true });
  // A reader who has scrolled past the title is not sent back to it at every turn.
  scrollTo(0, Math.min(scrollY, root.querySelector("header")?.offsetHeight ?? 0));
}

/** Brings the card into sight. `thenPage`: the keyboard goes on from the fight's buttons rather than from the card. */
export function showCard(root: HTMLElement, thenPage: boolean): void {
  const card = root.querySelector<HTMLElement>(".sw-card");
  const next =
    (thenPage && root.querySelector<HTMLElement>('.sw-choices button:enabled, [data-action="throw"]')) || card;
  const { activeElement } = document;
  if (thenPage || !card?.contains(activeElement)) next?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

export function announce(text: string): void {
  const region = document.getElementById("announcer");
  if (region) region.textContent = text;
}

/** Asks with the page's dialog. */
export function confirmed(root: HTMLElement, text: string, yes: string): Promise<boolean> {
  const dialog = root.querySelector("dialog");
  const [question, button] = [dialog?.querySelector("p"), dialog?.querySelector('[value="yes"]')];
  if (!dialog || !question || !button) return Promise.resolve(false);
  [question.textContent, button.textContent, dialog.returnValue] = [text, yes, ""];
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
