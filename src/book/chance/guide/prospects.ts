// Rough chances of winning from each section. All the facts together have too many combinations, so the book is solved
// once for each fact, with the rest left to chance, and what each fact adds or takes away is multiplied together.
import { reversedGraph } from "../../check/graph.ts";
import type { Contents } from "../../contents.ts";
import { targetsOf } from "../../marks/kinds.ts";
import type { Choice } from "../../marks/mark.ts";
import { remembered } from "../../remembered.ts";
import { arrivalAt, factsTouchedIn, valueAfter } from "./arrival.ts";
import type { Experience, Shares } from "./experience.ts";
import { type Fact, HIGHEST_VALUE, type Question, type Sketch, within } from "./sketch.ts";
import type { Budgeter } from "./spending.ts";

export interface Prospects {
  /** For arriving at a section with the facts at these values. */
  readonly at: (section: string, values: readonly number[]) => number;
  /** What that is multiplied by for a reader who arrives with this much will. */
  readonly withWill: (section: string, will: number) => number;
  readonly budgetFor: Budgeter;
  readonly targetsOf: (choice: Choice) => readonly string[];
  readonly outcomesOf: (choice: Choice) => Shares;
}

/** Of two ways that are as good, the shorter is better, or a reader could go round for ever. */
const EACH_STEP = 0.99999;
const MOST_SWEEPS = 25;
const SETTLED = 1e-6;
/** No one fact is believed to rule a way out altogether, since it may be gained in a way that the sketch misses. */
const LEAST_RATIO = 1e-6;
const NO_FACT: Fact = { name: "", top: 0, wanted: false };

/** `eagerness` is how much gaining a wanted fact is worth for its own sake, as when it only opens the way to another. */
export function prospectsOf(
  sketch: Sketch,
  experience: Experience,
  { most, budgetFor }: { readonly most: number; readonly budgetFor: Budgeter },
  eagerness: number,
): Prospects {
  const { groups, indexOf, facts, questionsOf } = sketch;
  const odds = { questionsOf, chanceOfYes: remembered((question: Question) => experience.chanceOfYes(question)) };
  const outcomesOf = remembered((choice: Choice) => experience.outcomesOf(choice));
  const all = groups.flat();
  const will: Fact = { name: "will", top: Math.min(most, HIGHEST_VALUE), wanted: false };
  const sourcesOf = reversedGraph(
    all.map(({ section }) => section.id),
    (id) => all[indexOf.get(id) ?? -1]?.choices.flatMap(targetsOf) ?? [],
  );
  const outlineOf = remembered((here: Contents) => ({
    forced: experience.forcedFrom(here),
    touched: factsTouchedIn(here, questionsOf),
    usual: arrivalAt(here, odds, NO_FACT, 0),
  }));

  function solve(fact: Fact): Float64Array {
    const width = fact.top + 1;
    const table = new Float64Array(all.length * width);
    const valueAt = (id: string, value: number) => table[(indexOf.get(id) ?? -Infinity) * width + value] ?? 0;

    function worthOf(choice: Choice, here: Contents, value: number): number {
      // Going back is worth no more than the worst place that the reader could have come from.
      if (choice.verb === "back")
        return sourcesOf(here.section.id).reduce((least, id) => Math.min(least, valueAt(id, value)), 1);
      if (choice.verb === "go")
        return valueAt(
          choice.to,
          choice.sets.reduce((now, mark) => valueAfter(mark, fact, now), value),
        );
      const budgeted =
        fact === will &&
        choice.verb === "test" &&
        budgetFor(choice, value, (passed, left) => valueAt(passed ? choice.pass : choice.fail, left));
      if (budgeted) return budgeted.worth;
      const left = fact === will && choice.verb === "ritual" ? value - choice.stages * choice.will : value;
      if (left < 0) return valueAt(targetsOf(choice)[1] ?? "", value);
      let worth = 0;
      for (const [to, share] of outcomesOf(choice)) worth += share * valueAt(to, left);
      return worth;
    }

    function arriving(here: Contents, before: number): number {
      const { forced, touched, usual } = outlineOf(here);
      const arrival = touched.has(fact.name) ? arrivalAt(here, odds, fact, before) : usual;
      const value = arrival === usual ? before : arrival.value;
      let total = 0;
      let left = 1;
      function take(chance: number, worth: number): void {
        total += left * chance * worth;
        left *= 1 - chance;
      }
      for (const [to, chance] of forced) take(chance, valueAt(to, value));
      for (const { chance, good } of arrival.ends) take(chance, Number(good));
      const ways = arrival.ways.map(({ choice, chance }) => ({ chance, worth: worthOf(choice, here, value) }));
      for (const { chance, worth } of ways.sort((a, b) => b.worth - a.worth)) take(chance, worth);
      const gained = fact.wanted && value > before ? 1 + eagerness : 1;
      return (arrival.alwaysOpen && left < 1 ? total / (1 - left) : total) * EACH_STEP * gained;
    }

    for (const group of groups) {
      for (let sweep = 0, moving = true; moving && sweep < (group.length > 1 ? MOST_SWEEPS : 2); sweep++) {
        moving = false;
        for (const here of sweep % 2 === 0 ? group : group.toReversed()) {
          for (let value = 0, at = (indexOf.get(here.section.id) ?? 0) * width; value < width; value++, at++) {
            const worth = arriving(here, value);
            moving ||= worth > (table[at] ?? 0) * (1 + SETTLED);
            table[at] = worth;
          }
        }
        moving &&=
          group.length > 1 ||
          group.some(({ section, choices }) => choices.some((one) => targetsOf(one).includes(section.id)));
      }
    }
    return table;
  }

  const base = solve(NO_FACT);
  // A section's ratios lie side by side, a run for each fact.
  const starts = facts.reduce((found, { top }) => [...found, (found.at(-1) ?? 0) + top + 1], [0]);
  const stride = starts.pop() ?? 0;
  const ratios = new Float64Array(all.length * stride);
  for (const [index, fact] of facts.entries()) {
    solve(fact).forEach((worth, cell) => {
      const [section, value] = [Math.floor(cell / (fact.top + 1)), cell % (fact.top + 1)];
      ratios[section * stride + (starts[index] ?? 0) + value] = Math.max(LEAST_RATIO, worth / (base[section] || 1));
    });
  }
  function at(section: string, values: readonly number[]): number {
    const index = indexOf.get(section);
    if (index === undefined) return 0;
    let worth = base[index] ?? 0;
    for (let fact = 0; fact < values.length; fact++)
      worth *= ratios[index * stride + (starts[fact] ?? 0) + (values[fact] ?? 0)] ?? 1;
    return worth;
  }
  const byWill = solve(will);
  function withWill(section: string, left: number): number {
    const index = indexOf.get(section) ?? -1;
    return Math.max(LEAST_RATIO, (byWill[index * (will.top + 1) + within(will, left)] ?? 0) / (base[index] || 1));
  }
  // Asked now, since later trials change the answers.
  for (const { choices } of all) choices.forEach((choice) => outcomesOf(choice));
  return { at, withWill, budgetFor, outcomesOf, targetsOf: remembered(targetsOf) };
}
