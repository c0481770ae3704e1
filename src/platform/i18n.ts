import { Refusal } from "../rules/refusal.ts";

export type Placeholders = Readonly<Record<string, string | number>>;

/** The text for a language key, as plain text: escape it before it goes into HTML. */
export function t(key: string, values: Placeholders = {}): string {
  return game.i18n.localize(key).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** The text for `key.one` or `key.other`, whichever the language uses for this count. */
export function tCount(key: string, count: number, values: Placeholders = {}): string {
  const form = new Intl.PluralRules(game.i18n.lang).select(count) === "one" ? "one" : "other";
  return t(`${key}.${form}`, { count, ...values });
}

export const listOf = (names: readonly string[]): string => game.i18n.getListFormatter().format(names);

export const anyOf = (names: readonly string[]): string =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(names);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Gives a refusal its message in the user's language. Anything else passes unchanged. */
export function localised<E>(error: E): E {
  if (error instanceof Refusal) error.message = t(`SW.Refusal.${error.code}`, error.details);
  return error;
}

/** What `action` gives, or else the words of its refusal, for a window to show in its place. */
export function orRefusal<T>(action: () => T): T | { refusal: string } {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return { refusal: localised(error).message };
    throw error;
  }
}
