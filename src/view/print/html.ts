// The printed page is built from plain text. A section's number travels in it between two signs that no book can hold.

export const numberSign = (number: number): string => `\ufdd0${number}\ufdd1`;

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Plain text as HTML. A section's number is never parted from the word before it. */
export const text = (plain: string): string =>
  escaped(plain).replace(
    /( ?)\ufdd0(\d+)\ufdd1/g,
    (_, space: string, number: string) => `${space && "\u00a0"}<a href="#s${number}">${number}</a>`,
  );

/** `inner` is HTML. An empty `lang` is left out, since it would mean that the language is unknown. */
export function element(
  tag: string,
  attributes: Readonly<Record<string, string>>,
  ...inner: readonly (string | readonly string[])[]
): string {
  const written = Object.entries(attributes)
    .filter(([name, value]) => value || name !== "lang")
    .map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const isBlock = !/^(?:span|em|strong|b|i|a|img)$/.test(tag);
  return `<${tag}${written.join("")}>${tag === "img" ? "" : `${inner.flat().join("")}</${tag}>`}${isBlock ? "\n" : ""}`;
}

/** An element that holds only text. */
export const holding = (tag: string, plain: string, kind = "", lang = ""): string =>
  element(tag, { ...(kind && { class: kind }), lang }, text(plain));

const MOST_BOXES = 40;

/** Boxes to tick off. */
export const boxes = (count: number): string =>
  element("span", { class: "boxes", "aria-hidden": "true" }, count > MOST_BOXES ? "" : "<i></i>".repeat(count));
