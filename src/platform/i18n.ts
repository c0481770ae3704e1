import { Refusal } from "../rules/refusal.ts";
import { createLocale } from "../view/locale.ts";
import { refusalText } from "../view/refusal.ts";

export { type Placeholders, signed } from "../view/locale.ts";

/** The language that Foundry is set to. */
export const locale = createLocale({
  get lang() {
    return game.i18n.lang;
  },
  has: (key) => game.i18n.has(key),
  localize: (key) => game.i18n.localize(key),
});

export const { t, tCount, listOf, anyOf, percent } = locale;

/** Gives a refusal its message in the user's language. Anything else passes unchanged. */
export function localised<E>(error: E): E {
  if (error instanceof Refusal) error.message = refusalText(locale, error);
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
