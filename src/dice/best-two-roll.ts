import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { bestTwo } from "../rules/best-two.ts";
import { poolFormula, readPool } from "./formula.ts";
import { facesOn, type PoolOptions, PoolRoll, withRules } from "./pool-roll.ts";

/** `new BestTwoRoll("3d6", {}, { difficulty: 8 })` keeps the best two of three d6. A god's is `5d6kh3`. */
export class BestTwoRoll<D extends AnyObject = EmptyObject> extends PoolRoll<D> {
  constructor(formula: string, data?: D, given: PoolOptions = {}) {
    const pool = readPool(bestTwo, formula, data ?? {}, given);
    const keep = pool.keep ?? given.keep ?? bestTwo.keep(null);
    super(poolFormula(bestTwo, pool.dice, keep), data, withRules(keep === null ? given : { ...given, keep }));
  }

  override get ruleset() {
    return bestTwo.id;
  }

  override get faces(): number[] {
    return facesOn(this.dice);
  }

  override get kaboom(): null {
    return null;
  }
}
