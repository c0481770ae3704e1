import { t } from "../../platform/i18n.ts";
import type { RulesetId } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";

/** One choice of the `sw.select` partial. */
export interface SelectOption {
  readonly value: string;
  readonly label: string;
  readonly selected: boolean;
}

/** Choices that are labelled by the language keys `prefix.value`. */
export const optionsOf = (values: readonly string[], prefix: string, chosen: string | null): SelectOption[] =>
  values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === chosen }));

/** What was typed in a number field: null when it is empty, and not a number when it cannot be read. */
export function numberIn(field: HTMLInputElement | HTMLSelectElement): number | null {
  if (field.validity.badInput) return NaN;
  return field.value.trim() === "" ? null : Number(field.value);
}

/** What to draw in a number field again: nothing for what `numberIn` could not read. */
export const fieldValue = (typed: number | null | undefined): number | "" =>
  Number.isFinite(typed) ? (typed ?? "") : "";

/** A field for a difficulty, with the name and the range that it has in one game. */
export const difficultyField = (ruleset: RulesetId, typed: number | null | undefined) => ({
  ...RULESETS[ruleset].difficulties,
  label: t(`SW.Difficulty.${ruleset}`),
  value: fieldValue(typed),
});
