// A book as it leaves Foundry, to be played or printed: in its own language, with heroes who speak it too.
import type { Casts } from "../../book/cast.ts";
import type { Book } from "../../book/model.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { type Locale, localeOf } from "../locale.ts";
import { castFor, type EditionCast } from "./cast.ts";

/** Within the system's folder. */
export const SUPPLIES_PATH = "offline/supplies.json";

/** Nested as in a language file. */
export interface Strings {
  readonly SW: Readonly<Record<string, unknown>>;
}

/** What the build leaves for making editions. */
export interface Supplies {
  readonly casts: Casts;
  /** By tag. English stands in for any key that a language lacks. */
  readonly languages: Readonly<Record<string, Strings>>;
}

const has = (value: unknown, key: string): value is object =>
  typeof value === "object" && value !== null && key in value;

/** The file is our own build's, so its outline is enough to tell it from a stale one. */
export const isSupplies = (value: unknown): value is Supplies =>
  has(value, "casts") &&
  RULESET_IDS.every((id) => has(Reflect.get(value, "casts"), id)) &&
  has(Reflect.get(value, "languages"), "en");

export interface Edition {
  /** The tag of the interface's language. */
  readonly lang: string;
  readonly strings: Strings;
  readonly cast: EditionCast;
}

const baseOf = (tag: string): string => tag.split("-")[0] ?? "";

/** The usual spelling of a tag, such as "pt-BR" for "pt_br". Empty if it is not a tag. */
function canonical(tag: string): string {
  try {
    return new Intl.Locale(tag.trim().replaceAll("_", "-")).baseName;
  } catch {
    return "";
  }
}

/** The nearest of our languages to a book's: the same tag, or else the same language in another country. */
function languageOf({ lang }: Book, { languages }: Supplies): string | undefined {
  const [wanted, known] = [lang ? canonical(lang) : "en", Object.keys(languages)];
  return known.find((tag) => tag === wanted) ?? known.find((tag) => baseOf(tag) === baseOf(wanted));
}

export const lacksLanguage = (book: Book, supplies: Supplies): boolean => languageOf(book, supplies) === undefined;

export function editionOf(book: Book, supplies: Supplies): Edition {
  const lang = languageOf(book, supplies) ?? "en";
  const strings = supplies.languages[lang] ?? { SW: {} };
  return { lang, strings, cast: castFor(book, supplies.casts[book.rules], localeOf(lang, strings)) };
}

/** The book's tag if the interface is in another language, so that the story must be marked with its own. */
export const foreignLang = (book: Book, { lang }: Edition): string =>
  baseOf(canonical(book.lang)) === baseOf(lang) ? "" : book.lang;

/** For `<html lang>`: the book's own tag, unless the interface is in another language. */
export const pageLang = (book: Book, edition: Edition): string =>
  (!foreignLang(book, edition) && canonical(book.lang)) || edition.lang;

/** It knows the names of the cast's things, and those of the book's own skills as the author spelt them. */
export function localeIn({ lang, strings, cast }: Edition): Locale {
  const [locale, names] = [localeOf(lang, strings), new Map(cast.names)];
  return { ...locale, skillName: (key) => names.get(key) ?? locale.skillName(key) };
}
