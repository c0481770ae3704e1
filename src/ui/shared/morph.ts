import morphdom from "morphdom";

const isBeingTypedIn = (element: HTMLElement): boolean =>
  element instanceof HTMLInputElement &&
  element === element.ownerDocument.activeElement &&
  !["checkbox", "radio"].includes(element.type) &&
  element.value !== element.defaultValue;

function mayUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
  // What is typed or picked for adding is not saved anywhere, so there is nothing to draw it from.
  if (
    from.closest(".sw-adder") &&
    (from instanceof HTMLInputElement || (from instanceof HTMLSelectElement && from.length === to.childElementCount))
  )
    return false;
  // An editor builds its own insides, so its holder is left alone until the text that it was given changes.
  if (from.dataset.stamp === undefined || to.dataset.stamp === undefined) return !isBeingTypedIn(from);
  if (from.dataset.stamp !== to.dataset.stamp) from.replaceWith(to.cloneNode(true));
  return false;
}

/** Makes an element look like another while keeping its nodes, and so focus, typed text, scroll and a click under way. */
export function morph(element: HTMLElement, next: HTMLElement, childrenOnly = false): void {
  morphdom(element, next, {
    childrenOnly,
    onBeforeElUpdated: mayUpdate,
    getNodeKey: (node) => (node instanceof HTMLElement ? (node.dataset.key ?? node.id) : undefined),
  });
}

/** For `_replaceHTML`: morphs the parts that are already in the window, and gives the rest for Foundry to insert. */
export function morphParts(result: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const fresh: Record<string, HTMLElement> = {};
  for (const [id, next] of Object.entries(result)) {
    const present = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (present) morph(present, next);
    else fresh[id] = next;
  }
  return fresh;
}
