import morphdom from "morphdom";
import { isElement, isTag } from "./dom.ts";

const isBeingTypedIn = (element: HTMLElement): boolean =>
  isTag(element, "input") &&
  element === element.ownerDocument.activeElement &&
  !["checkbox", "radio"].includes(element.type) &&
  element.value !== element.defaultValue;

/** A field holds more than its markup says, and a keyed node that is passed over could be claimed by its namesake. */
const MUST_VISIT = "input, select, option, textarea, [data-key], [id]";

const isUnchanged = (from: HTMLElement, to: HTMLElement): boolean =>
  from.isEqualNode(to) && !from.matches("input, option, textarea") && !from.querySelector(MUST_VISIT);

function mayUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (isUnchanged(from, to)) return false;
  if (isTag(from, "details")) to.toggleAttribute("open", from.open);
  // What is typed or picked for adding is not saved anywhere, so there is nothing to draw it from.
  const isUnsaved = isTag(from, "input") || (isTag(from, "select") && from.length === to.childElementCount);
  if (isUnsaved && from.closest(".sw-adder, .sw-riddle")) return false;
  return !from.hasAttribute("data-stamp") && !isBeingTypedIn(from);
}

/** An element with a stamp builds its own insides. It is left alone until the stamp changes, and then replaced whole. */
function keyOf(node: Node): string | undefined {
  if (!isElement(node)) return undefined;
  // This runs for every node, and `dataset` is much slower.
  const [key, stamp] = [node.getAttribute("data-key") ?? node.id, node.getAttribute("data-stamp")];
  return stamp === null ? key : `${key}:${stamp}`;
}

/** Makes an element look like another while keeping its nodes, and so focus, typed text, scroll and a click under way. */
export function morph(element: HTMLElement, next: HTMLElement, childrenOnly = false): void {
  const page = element.ownerDocument;
  const focused = page.activeElement;
  const hadFocus = isElement(focused) && element.contains(focused);
  const [row, holder] = hadFocus ? [focused.closest(".sw-page li"), focused.closest(".sw-page")] : [];
  morphdom(element, next, { childrenOnly, onBeforeElUpdated: mayUpdate, getNodeKey: keyOf });
  if (!hadFocus || page.activeElement !== page.body) return;
  // The browser takes the focus from a node that is moved. If it is gone, the keyboard's place is what was around it.
  const places = [focused, row?.querySelector("button"), holder];
  for (const place of places)
    if (isElement(place) && page.activeElement === page.body) place.focus({ preventScroll: true });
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
