import { Refusal, type RefusalCode } from "./refusal.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] ?? 0;
  return total;
}

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

export const isWithin = (value: unknown, { min, max }: Range): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;

/** Returns `value` if it is a whole number in range, and otherwise refuses with the range that was wanted. */
export function requireWithin(value: unknown, range: Range, code: RefusalCode): number {
  if (isWithin(value, range)) return value;
  throw new Refusal(code, { value: String(value), min: range.min, max: range.max });
}
