import { locale } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import type { Change } from "../../rules/change.ts";
import { describeChanges } from "../../view/card/changes.ts";

/** What a card did, as this user may know it. */
export const changeLines = (changes: readonly Change[], undrained: readonly string[] = []) =>
  describeChanges(locale, changes, seesWordsOnly(), undrained);
