import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../../common/constants.ts";
import { readProperty } from "../../common/objects.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Makes an element. Strings among the children become text, never markup. */
export function h<T extends keyof HTMLElementTagNameMap>(tag: T, attributes: Attributes = {}, ...children: Child[]) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function button(label: string, onClick: (event: MouseEvent) => unknown, attributes: Attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => void onClick(event));
  return element;
}

export function select(
  label: string,
  choices: Record<string, string>,
  value: string,
  onChange?: (value: string) => unknown,
) {
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  const element = h("select", { "aria-label": label }, ...options);
  element.addEventListener("change", () => void onChange?.(element.value));
  return element;
}

/** Tells a control from its neighbours across a redraw: by its row, then by its name or label. */
function identify(control: Element): string {
  const row = [...(control.closest("li")?.attributes ?? [])].find(({ name }) => name.startsWith("data-"));
  const label = control.getAttribute("name") ?? control.getAttribute("data-bar") ?? control.ariaLabel;
  return `${row?.value} ${label ?? control.textContent}`;
}

/** Redraws, and puts the keyboard's focus back on the same control. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const focused = document.activeElement;
  const identity = focused && root.contains(focused) ? identify(focused) : undefined;
  redraw();
  if (!identity) return;
  const controls = root.querySelectorAll<HTMLElement>("button, input, select, textarea");
  [...controls].find((control) => identify(control) === identity)?.focus();
}

/** Parses markup without loading or running any of it. */
export function parseFragment(html: string): HTMLTemplateElement {
  return Object.assign(h("template"), { innerHTML: html });
}

/** Unlike `instanceof`, this holds in a detached window too. */
export const isElement = (value: unknown): value is HTMLElement =>
  readProperty(value, "nodeType") === Node.ELEMENT_NODE;

export const isTag = <T extends keyof HTMLElementTagNameMap>(
  value: unknown,
  tag: T,
): value is HTMLElementTagNameMap[T] => isElement(value) && value.localName === tag;

export function closest(event: Event, selector: string): HTMLElement | null {
  return isElement(event.target) ? event.target.closest<HTMLElement>(selector) : null;
}

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const allowed = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (name === "href" && URL.parse(value)?.protocol === "javascript:") return false;
  return allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"));
}

/** The page's own sanitiser, for dialogs and notifications. Source: types client/utils/helpers. */
export function cleanHTML(html: string): string {
  const template = parseFragment(html);
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of Array.from(element.attributes)) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
