// What HTML's elements mean for a book.

export type Attribute = (name: string) => string | null;
export type Role = "em" | "strong" | "heading" | "item" | "quote";

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^(?:em|i|u|cite|dfn|var)$/, "em"],
  [/^(?:strong|b|mark)$/, "strong"],
  [/^h[1-6]$/, "heading"],
  [/^li$/, "item"],
  [/^blockquote$/, "quote"],
];
export const BREAKS =
  /^(?:p|div|br|li|[uod]l|d[td]|h[1-6]|hr|blockquote|pre|section|table|t[rdh]|caption|figure|figcaption|details|summary|center|article|aside|header|footer|main|nav|address|fieldset)$/;
export const MEDIA = /^(?:video|audio|iframe|object|embed|script|style|svg|canvas)$/;
const UNSHOWN = /^(?:head|title|template|noscript|select|textarea|rt|rp)$/;

export const roleOf = (tag: string): Role | undefined => ROLES.find(([tags]) => tags.test(tag))?.[1];

/** The editor's secret blocks are the author's notes, which a reader must not be shown. */
export const isSecret = (tag: string, attribute: Attribute): boolean =>
  tag === "section" && /\bsecret\b(?!.*\brevealed\b)/.test(attribute("class")?.slice(0, 200) ?? "");

export const isHidden = (tag: string, attribute: Attribute): boolean =>
  MEDIA.test(tag) ||
  UNSHOWN.test(tag) ||
  attribute("hidden") !== null ||
  /display: ?none|visibility: ?hidden/i.test(attribute("style") ?? "");
