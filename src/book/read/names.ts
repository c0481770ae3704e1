import { skillKey } from "../../rules/skill-key.ts";
import { squeeze } from "../marks/words.ts";
import type { DraftSection } from "./draft.ts";
import { inAnyLanguage } from "./languages.ts";

export type Heading = Pick<DraftSection, "id" | "title">;

export const numberId = (digits: string): string => digits.replace(/^0+(?=\d)/, "");

export const isNumbered = (id: string): boolean => /^(?:0|[1-9]\d{0,5})$/.test(id);

export const encodeAnchor = (id: string): string =>
  id.replace(/[ -,/:-@[-^`{-~]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

export function decodeAnchor(anchor: string): string {
  try {
    return squeeze(decodeURIComponent(anchor));
  } catch {
    return squeeze(anchor);
  }
}

/** What may stand before a section's number, where it begins. */
export const SECTION_WORD = `§ ?|(?:${inAnyLanguage("section")}) `;

const NUMBERED_HEADING = new RegExp(
  String.raw`^[*_]{0,3}(?:${SECTION_WORD})?(\d{1,6})\\?\.?[*_]{0,3}(?:$|(?: ?[:)]| [-–—])? )`,
  "i",
);

/** The section that a heading or a page's name declares outright, by a number or an `{#id}`. */
export function declaredBy(heading: string): Heading | null {
  const anchor = [...heading.matchAll(/\{#([^{}\s]+)(?: [^{}]*)?\}/g)].at(-1);
  const id = decodeAnchor(anchor?.[1] ?? "");
  if (anchor && id)
    return { id, title: squeeze(heading.slice(0, anchor.index) + heading.slice(anchor.index + anchor[0].length)) };
  const numbered = NUMBERED_HEADING.exec(heading);
  return numbered && { id: numberId(numbered[1] ?? ""), title: heading.slice(numbered[0].length).trim() };
}

/** The inverse of `declaredBy`. With `bare`, a heading that declares nothing is understood to be the id. */
export function headingFor({ id, title }: Heading, bare: boolean, escape = (text: string) => text): string {
  const simple = title ? `${id}. ${escape(title)}` : id;
  const read = declaredBy(simple) ?? (bare ? { id: simple, title: "" } : null);
  return read?.id === id && read.title === escape(title) ? simple : `${escape(title || id)} {#${encodeAnchor(id)}}`;
}

export type Resolver = (name: string) => string | undefined;

/** A name without its case, accents, spaces or punctuation, which is all that makers of slugs disagree about. */
export const slugKey = (name: string): string => numberId(skillKey(name)).replaceAll("-", "");

/** Finds the section that a link means: by its id, former id or anchor, or by any of its names loosely spelt. */
export function resolverFor(sections: readonly Omit<DraftSection, "blocks">[]): Resolver {
  const exact = new Map(sections.map(({ id }) => [id, id]));
  const loose = new Map<string, string>();
  const looseKey = (name: string) => numberId(skillKey(name));
  const note = (names: Map<string, string>, name: string, id: string) =>
    name && !names.has(name) && names.set(name, id);
  for (const { id, formerId } of sections) note(exact, formerId, id);
  for (const { id, aliases = [] } of sections) for (const alias of aliases) note(exact, alias, id);
  return (name) => {
    const found = exact.get(name);
    if (found !== undefined) return found;
    if (loose.size === 0) {
      for (const { id } of sections) note(loose, looseKey(id), id);
      for (const { id, title } of sections) note(loose, looseKey(title), id);
      for (const { id, title } of sections) note(loose, looseKey(`${id} ${title}`), id);
      for (const { id, aliases = [] } of sections) for (const alias of aliases) note(loose, slugKey(alias), id);
      loose.set("", "");
    }
    return loose.get(looseKey(name)) || loose.get(/\p{L}/u.test(name) ? slugKey(name) : "") || undefined;
  };
}
