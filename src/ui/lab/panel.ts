import type { Mechanic, MechanicId } from "../../odds/mechanics.ts";
import { t } from "../../platform/i18n.ts";
import { type Range, requireWithin } from "../../rules/numbers.ts";
import { fieldValue } from "../shared/options.ts";

export const NUMBERS = ["skill", "difficulty", "against"] as const;
export type NumberName = (typeof NUMBERS)[number];

/** One mechanic on show, with its numbers as they were typed. */
export type Panel = { readonly key: number; id: MechanicId } & Record<NumberName, number | null>;

/** What a chart is drawn from. */
export type ChartQuestion = { readonly mechanic: Mechanic } & Readonly<Record<NumberName, number>>;

export const usualNumbers = ({ id, usual, step }: Mechanic) => ({ id, ...usual, against: usual.skill - step });

export const rangeOf = (mechanic: Mechanic, name: NumberName): Range =>
  name === "difficulty" ? mechanic.difficulties : mechanic.skills;

export const labelOf = ({ id }: Mechanic, name: NumberName): string =>
  t(name === "difficulty" && id === "kaboom" ? "SW.Difficulty.kaboom" : `SW.Lab.${name}`);

/** Refuses a bad number among those that are `asked`. The others are out of sight, and play no part. */
export function questionOf(mechanic: Mechanic, panel: Panel, asked: readonly NumberName[]): ChartQuestion {
  const question = { mechanic, ...usualNumbers(mechanic) };
  for (const name of asked) {
    question[name] = requireWithin(fieldValue(panel[name]), rangeOf(mechanic, name), "badAmount");
  }
  return question;
}
