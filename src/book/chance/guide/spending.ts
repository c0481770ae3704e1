// How much will a test is worth, given what the reader's prospects are afterwards with each amount left.
import { isSuccess } from "../../../rules/outcome.ts";
import { clamp } from "../../../rules/numbers.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import type { TestMark } from "../../marks/mark.ts";
import type { Book } from "../../model.ts";
import { remembered } from "../../remembered.ts";
import type { Hero } from "../../story/hero.ts";
import { poolFor } from "../../story/throws.ts";
import type { OddsTable } from "../odds.ts";

/** One budget for a test, and each way that it can then end. */
interface Spending {
  readonly budget: number;
  readonly ends: readonly { readonly passed: boolean; readonly spent: number; readonly chance: number }[];
}

/** `worthOf` is asked about each way that the test can end. Null where the card knows no best play. */
export type Budgeter = (
  test: TestMark,
  will: number,
  worthOf: (passed: boolean, willLeft: number) => number,
) => { readonly budget: number; readonly worth: number } | null;

/** A larger budget must be better by this share, or will would be spent for the sake of rounding. */
const CLEARLY_BETTER = 1 + 1e-9;

/** It goes by the dice and abilities that the hero begins with. */
export function budgeterFor(book: Book, hero: Hero, oddsOf: OddsTable): Budgeter {
  function spendingsOf(test: TestMark, will: number): Spending[] {
    const difficulty = clamp(test.difficulty, RULESETS[book.rules].difficulties);
    const odds = oddsOf(
      { kind: "test", hero: poolFor(book, hero, test), difficulty },
      { will, abilities: hero.abilities },
    );
    return (odds?.plans ?? []).map(({ budget, chances }) => ({
      budget,
      ends: (odds?.ends ?? [])
        .map(({ result, will: spent }, at) => ({
          passed: "sides" in result && isSuccess(result.sides[0]?.outcome ?? null),
          spent,
          chance: chances[at] ?? 0,
        }))
        .filter(({ chance }) => chance > 0),
    }));
  }
  const byWill = remembered<TestMark, (Spending[] | undefined)[]>(() => []);

  return (test, will, worthOf) => {
    let best: ReturnType<Budgeter> = null;
    for (const { budget, ends } of (byWill(test)[will] ??= spendingsOf(test, will))) {
      let worth = 0;
      for (const { passed, spent, chance } of ends) worth += chance * worthOf(passed, will - spent);
      if (!best || worth > best.worth * CLEARLY_BETTER) best = { budget, worth };
    }
    return best;
  };
}
