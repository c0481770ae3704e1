// The controls that an item's sheet is made of.
import { t } from "../../platform/i18n.ts";
import type { Range } from "../../rules/numbers.ts";
import { findNamed } from "../../rules/skill-key.ts";
import { optionsOf, type SelectOption } from "../shared/options.ts";
import { skillNames } from "./item-summary.ts";
import { skillChoices } from "./skill-choices.ts";

const COUNT = { min: 0, max: 999 };

/** One fact about an item: `shown` in play, and a control of its `type` while editing. */
export interface Field extends Partial<Range> {
  readonly name: string;
  readonly label: string;
  readonly shown: string;
  readonly type?: "number" | "text" | "checkbox";
  readonly value?: string | number | boolean;
  readonly options?: readonly SelectOption[];
  readonly hint?: string;
  /** A number that may be left empty. */
  readonly optional?: boolean;
  /** For a list of skills: those in it, each of which can be taken out. `options` are those that can be added. */
  readonly chosen?: readonly { readonly key: string; readonly name: string; readonly removeLabel: string }[];
}

export const named = (name: string) => ({ name: `system.${name}`, label: t(`SW.Field.${name}`) });
export const numberField = (name: string, value: number, range = COUNT): Field => ({
  ...named(name),
  ...range,
  type: "number",
  value,
  shown: String(value),
});
export const textField = (name: string, value: string, hint = ""): Field => ({
  ...named(name),
  type: "text",
  value,
  shown: value,
  hint,
});
export const checkField = (name: string, value: boolean): Field => ({
  ...named(name),
  type: "checkbox",
  value,
  shown: value ? t("SW.Field.yes") : "",
});
export const selectField = (name: string, values: readonly string[], prefix: string, value: string): Field => ({
  ...named(name),
  options: optionsOf(values, prefix, value),
  shown: t(`${prefix}.${value}`),
});

/** One skill, picked from a list. `none` says what it means to pick none. */
export function skillSelect(
  item: Item.Implementation,
  name: string,
  value: string,
  none = t("SW.Field.noSkill"),
): Field {
  const choices = skillChoices(item);
  const shown = value && skillNames(item.actor)(value);
  const chosen = findNamed(choices, value)?.key ?? value;
  const unlisted = chosen === "" || choices.some((one) => one.key === chosen) ? [] : [{ key: chosen, name: shown }];
  const all = [{ key: "", name: none }, ...unlisted, ...choices];
  return {
    ...named(name),
    shown,
    options: all.map((one) => ({ value: one.key, label: one.name, selected: one.key === chosen })),
  };
}
