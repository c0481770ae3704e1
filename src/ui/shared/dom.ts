// Generation 14 can move a window into another browser window, whose elements fail `instanceof HTMLElement` here.

export const isElement = (value: unknown): value is HTMLElement =>
  typeof value === "object" && value !== null && "nodeType" in value && value.nodeType === Node.ELEMENT_NODE;

/** `isTag(event.target, "input", "select")`. */
export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  value: unknown,
  ...tags: Tag[]
): value is HTMLElementTagNameMap[Tag] => isElement(value) && tags.some((tag) => tag === value.localName);
