import { percentParts } from "../odds/percent.ts";

export type Placeholders = Readonly<Record<string, string | number>>;

/** A language, as views need it. All that it gives is plain text: escape it before it goes into HTML. */
export interface Locale {
  /** A tag such as "en" or "pt-BR". */
  readonly lang: string;
  /** The text for a language key. */
  readonly t: (key: string, values?: Placeholders) => string;
  /** The text for `key.one`, `key.few` or whichever form the language uses for this count, or else for `key.other`. */
  readonly tCount: (key: string, count: number, values?: Placeholders) => string;
  /** "A, B, and C". */
  readonly listOf: (names: readonly string[]) => string;
  /** "A, B, or C". */
  readonly anyOf: (names: readonly string[]) => string;
  readonly percent: (chance: number) => string;
  /** A name for a skill that is known only by its key. */
  readonly skillName: (key: string) => string;
}

/** Where a locale gets its words. It is read at each use, since Foundry loads its language after the system. */
export interface Language {
  /** A tag such as "en" or "pt-BR". */
  readonly lang: string;
  has(key: string): boolean;
  /** The key itself where there is no text for it. */
  localize(key: string): string;
}

/** Making a formatter takes far longer than using it, and a card uses dozens. */
function keptByLanguage<Format>(make: (lang: string) => Format): (lang: string) => Format {
  const made = new Map<string, Format>();
  return (lang) => {
    const format = made.get(lang) ?? make(lang);
    made.set(lang, format);
    return format;
  };
}

const percentFormat = keptByLanguage(
  (lang) => new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: 1 }),
);
const pluralRules = keptByLanguage((lang) => new Intl.PluralRules(lang));
const andFormat = keptByLanguage((lang) => new Intl.ListFormat(lang));
const orFormat = keptByLanguage((lang) => new Intl.ListFormat(lang, { type: "disjunction" }));

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

export function createLocale(language: Language): Locale {
  const t: Locale["t"] = (key, values = {}) =>
    language.localize(key).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
  return {
    get lang() {
      return language.lang;
    },
    t,
    tCount(key, count, values = {}) {
      const form = `${key}.${pluralRules(language.lang).select(count)}`;
      return t(language.has(form) ? form : `${key}.other`, { count, ...values });
    },
    listOf: (names) => andFormat(language.lang).format(names),
    anyOf: (names) => orFormat(language.lang).format(names),
    percent(chance) {
      const { bound, percent } = percentParts(chance);
      return bound + percentFormat(language.lang).format(percent / 100);
    },
    skillName: (key) =>
      language.has(`SW.Skill.${key}.name`) ? t(`SW.Skill.${key}.name`) : capitalised(key.replaceAll("-", " ")),
  };
}

/** A locale for a language file's nested strings, for use outside Foundry. */
export function localeOf(lang: string, strings: object): Locale {
  function textAt(key: string): string | undefined {
    let found: unknown = strings;
    for (const part of key.split("."))
      found = typeof found === "object" && found ? Reflect.get(found, part) : undefined;
    return typeof found === "string" ? found : undefined;
  }
  return createLocale({ lang, has: (key) => textAt(key) !== undefined, localize: (key) => textAt(key) ?? key });
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
