import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { kaboom } from "../rules/kaboom.ts";
import { poolFormula, readPool } from "./formula.ts";
import { facesOn, type PoolOptions, PoolRoll, withRules } from "./pool-roll.ts";

/** The name of the Dice So Nice colour set that the Kaboom die always has. */
export const KABOOM_DIE_COLOURS = "shattered-worlds-kaboom-die";

/** `new KaboomRoll("4d10", {}, { difficulty: 3 })` throws four d10 and the Kaboom die against task level 3. */
export class KaboomRoll<D extends AnyObject = EmptyObject> extends PoolRoll<D> {
  constructor(formula: string, data?: D, given: PoolOptions = {}) {
    const options = withRules(given);
    const { dice } = readPool(kaboom, formula, data ?? {}, options);
    // Times nought, so that the Kaboom die stays out of the total whoever works it out again.
    super(`${poolFormula(kaboom, dice, null)} + 0 * 1d${options.rules.kaboomFaces}[kaboom]`, data, options);
    Object.assign(this.dice.at(-1)?.options ?? {}, { colorset: KABOOM_DIE_COLOURS });
  }

  override get ruleset() {
    return kaboom.id;
  }

  override get faces(): number[] {
    return facesOn(this.dice.slice(0, -1));
  }

  override get kaboom(): number | null {
    return facesOn(this.dice.slice(-1))[0] ?? null;
  }
}
