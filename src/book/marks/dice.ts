import { amountFormula, amountTotal, readAmount } from "../../rules/amount.ts";
import { isWithin, type Range, sum } from "../../rules/numbers.ts";

/** Plain dice that are added up, such as `2d6+1`. No will can be spent on them. */
export interface Dice {
  readonly count: number;
  readonly faces: number;
  readonly plus: number;
}

export const DICE_LIMITS = { count: { min: 1, max: 10 }, faces: { min: 2, max: 100 } };

/** Null for anything but dice within the limits. */
export function readDice(text: string): Dice | null {
  const amount = readAmount(text.replace("–", "-"));
  return amount && isWithin(amount.dice, DICE_LIMITS.count)
    ? { count: amount.dice, faces: amount.faces, plus: amount.plus }
    : null;
}

const asAmount = ({ count, faces, plus }: Dice) => ({ dice: count, faces, plus });

export const diceText = (dice: Dice): string => amountFormula(asAmount(dice));

export const totalOf = (dice: Dice, faces: readonly number[]): number => amountTotal(asAmount(dice), faces);

export const totalsOf = (dice: Dice): Range => ({
  min: totalOf(dice, [dice.count]),
  max: totalOf(dice, [dice.count * dice.faces]),
});

/** Each sum that the dice can show, with its chance and one way to throw it. */
export function throwsOf({ count, faces }: Pick<Dice, "count" | "faces">): { chance: number; faces: number[] }[] {
  // Indexed by how far the sum is above its least.
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + faces - 1 },
      (_, at) => sum(before.slice(Math.max(0, at - faces + 1), at + 1)) / faces,
    );
  }
  return chances.map((chance, above) => ({
    chance,
    faces: Array.from({ length: count }, (_, die) => 1 + Math.floor((above + die) / count)),
  }));
}
