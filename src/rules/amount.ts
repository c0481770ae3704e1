import { isWithin, sum } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

export const AMOUNT_RANGE = { min: 1, max: 999 };
const DICE_RANGE = { min: 1, max: 50 };
const FACES_RANGE = { min: 2, max: 100 };

/** An amount of harm or healing: a number, or some dice and a number. */
export interface Amount {
  readonly dice: number;
  readonly faces: number;
  readonly plus: number;
}

/** Reads `3`, `d6`, `2d6` or `1d6+1`. Null for anything else. */
export function readAmount(given: unknown): Amount | null {
  const text = typeof given === "string" || typeof given === "number" ? String(given).trim().replace("−", "-") : "";
  if (/^\d+$/.test(text))
    return isWithin(Number(text), AMOUNT_RANGE) ? { dice: 0, faces: 0, plus: Number(text) } : null;
  const [, count, faces, sign = "", plus = "0"] = /^(\d*)d(\d+)(?:\s*([+-])\s*(\d{1,3}))?$/i.exec(text) ?? [];
  const amount = { dice: Number(count || 1), faces: Number(faces), plus: Number(sign + plus) || 0 };
  return isWithin(amount.dice, DICE_RANGE) && isWithin(amount.faces, FACES_RANGE) ? amount : null;
}

export function requireAmount(given: unknown): Amount {
  const amount = readAmount(given);
  if (!amount) throw new Refusal("badHarm", { value: String(given), ...AMOUNT_RANGE });
  return amount;
}

/** The form in which cards store and show an amount. `readAmount` reads it back. */
export function amountFormula({ dice, faces, plus }: Amount): string {
  if (dice === 0) return String(plus);
  return `${dice}d${faces}${plus > 0 ? "+" : ""}${plus || ""}`;
}

/** What an amount comes to with these faces. It is never negative. */
export const amountTotal = ({ plus }: Amount, faces: readonly number[]): number => Math.max(0, sum(faces) + plus);
