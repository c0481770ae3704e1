import { type Amount, amountFormula } from "../rules/amount.ts";
import type { RuleOptions } from "../rules/options.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { BestTwoRoll } from "./best-two-roll.ts";
import { poolFormula } from "./formula.ts";
import { KaboomRoll } from "./kaboom-roll.ts";
import { facesOn } from "./pool-roll.ts";

export const ROLL_CLASSES = { kaboom: KaboomRoll, bestTwo: BestTwoRoll };

/** Dice that have fallen, with their roll as Foundry stores it. */
export interface ThrownDice {
  readonly faces: number[];
  readonly roll: string;
}

/** `allowInteractive` lets a user with physical dice be asked for the faces; it must be false for a secret throw. */
export async function throwPool(
  rules: Ruleset,
  { pool, keep }: { pool: number; keep: number | null },
  options: RuleOptions,
  allowInteractive: boolean,
): Promise<ThrownDice & { kaboom: number | null }> {
  const roll = new ROLL_CLASSES[rules.id](poolFormula(rules, pool, keep), {}, { rules: options });
  await roll.evaluate({ allowInteractive });
  return { faces: roll.faces, kaboom: roll.kaboom, roll: JSON.stringify(roll) };
}

export async function throwDice(count: number, faces: number, allowInteractive: boolean): Promise<ThrownDice> {
  const roll = await new foundry.dice.Roll(`${count}d${faces}`).evaluate({ allowInteractive });
  return { faces: facesOn(roll.dice), roll: JSON.stringify(roll) };
}

/** The roll has the amount's number in it too, so that its total is the amount's. */
export async function throwAmount(amount: Amount, allowInteractive: boolean): Promise<ThrownDice> {
  const roll = await new foundry.dice.Roll(amountFormula(amount)).evaluate({ allowInteractive });
  return { faces: facesOn(roll.dice), roll: JSON.stringify(roll) };
}
