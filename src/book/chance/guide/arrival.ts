// What a section offers on arrival, with one fact known and the rest left to chance.
import type { Contents } from "../../contents.ts";
import { isFightSpell } from "../../marks/kinds.ts";
import type { Choice, Mark, Need } from "../../marks/mark.ts";
import { changeBy, type Fact, needsIn, type Question, type Sketch, within } from "./sketch.ts";

export interface Arrival {
  /** The fact, after the section's gains and losses. */
  readonly value: number;
  /** Each with the chance that it is shown and open. */
  readonly ends: readonly { readonly good: boolean; readonly chance: number }[];
  readonly ways: readonly { readonly choice: Choice; readonly chance: number }[];
  /** One way is open just when another is closed, so the reader is never left with none. */
  readonly alwaysOpen: boolean;
}

interface Odds {
  readonly questionsOf: Sketch["questionsOf"];
  readonly chanceOfYes: (question: Question) => number;
}

/** How likely a change must be to count. A reader can seek out a gain that is seldom given. */
const LEAST_CHANCE = { gain: 0.01, loss: 0.5 };

/** A fact's value after a mark that applies with this chance. */
export function valueAfter(mark: Mark, fact: Fact, value: number, chance = 1): number {
  const change = changeBy(mark);
  const after = change?.fact === fact.name ? within(fact, change.by + (change.set ? 0 : value)) : value;
  return chance >= LEAST_CHANCE[after > value ? "gain" : "loss"] ? after : value;
}

/** The facts that an arrival asks about or changes. */
export const factsTouchedIn = (here: Contents, questionsOf: Odds["questionsOf"]): Set<string> =>
  new Set([
    ...needsIn(here).flatMap((need) => questionsOf(need).map(({ fact }) => fact)),
    ...here.effects.flatMap((mark) => changeBy(mark)?.fact ?? []),
  ]);

export function arrivalAt(here: Contents, { questionsOf, chanceOfYes }: Odds, fact: Fact, before: number): Arrival {
  let value = before;
  function chanceOf(needs: readonly Need[]): number {
    let chance = 1;
    for (const need of needs) {
      let no = 1;
      for (const one of questionsOf(need))
        no *= one.fact === fact.name ? Number(value < one.least || value > one.most) : 1 - chanceOfYes(one);
      chance *= need.unless ? no : 1 - no;
    }
    return chance;
  }

  // For each step, the chance that it applies, and that its `if` goes on to a later arm.
  const applied: number[] = [];
  const passedOver: number[] = [];
  for (const { mark, within: arm, after } of here.steps) {
    const [reached, holds] = [passedOver[after] ?? 1, "needs" in mark ? chanceOf(mark.needs) : 1];
    passedOver.push(reached * (1 - holds));
    applied.push((applied[arm] ?? 1) * reached * holds);
    value = valueAfter(mark, fact, value, applied.at(-1));
  }
  const shown = (mark: Mark) => applied[here.armOf.get(mark) ?? -1] ?? 1;
  return {
    value,
    ends: here.endings.map((mark) => ({ good: mark.ending === "good", chance: shown(mark) })),
    ways: here.choices
      .filter((choice) => !isFightSpell(choice))
      .map((choice) => ({ choice, chance: shown(choice) * chanceOf(choice.needs) })),
    alwaysOpen:
      here.steps.some(({ after }) => after >= 0) ||
      here.choices.some(({ needs }) => needs.some(({ unless }) => unless)),
  };
}
