// Generation 14 can move a window into another browser window, whose elements fail `instanceof HTMLElement` here.

export const isElement = (value: unknown): value is HTMLElement =>
  typeof value === "object" && value !== null && "nodeType" in value && value.nodeType === Node.ELEMENT_NODE;

/** `isTag(event.target, "input", "select")`. */
export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  value: unknown,
  ...tags: Tag[]
): value is HTMLElementTagNameMap[Tag] => isElement(value) && tags.some((tag) => tag === value.localName);

const PRESSING_KEYS = ["Tab", " ", "Enter"];

/**
 * Unless the focus is in a field or on a form's button, Foundry takes Tab to cycle tokens, Space to pause and the arrows
 * to move. This keeps those keys for moving between controls, pressing them and scrolling.
 */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const scrolls =
      /^(Arrow|Page)/.test(event.key) && isElement(event.target) && event.target.matches('[tabindex="0"]');
    if (scrolls || PRESSING_KEYS.includes(event.key)) event.stopPropagation();
  });
}
