// Rough chances of winning from each section. All the facts together have too many combinations, so the book is solved
// once for each fact, with the rest left to chance, and what each fact adds or takes away is multiplied together.
import { reversedGraph } from "../../check/graph.ts";
import type { Contents } from "../../contents.ts";
import { isFightSpell, targetsOf } from "../../marks/kinds.ts";
import type { Choice, Mark, Need } from "../../marks/mark.ts";
import type { Experience, Shares } from "./experience.ts";
import { changeBy, type Fact, type Question, type Sketch, within } from "./sketch.ts";

export interface Prospects {
  /** For arriving at a section with the facts at these values. */
  readonly at: (section: string, values: readonly number[]) => number;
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

function remembering<K, V>(work: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (known.has(key)) return known.get(key) ?? work(key);
    const value = work(key);
    known.set(key, value);
    return value;
  };
}

/** `eagerness` is how much gaining a wanted fact is worth for its own sake, as when it only opens the way to another. */
export function prospectsOf(sketch: Sketch, experience: Experience, eagerness: number): Prospects {
  const { groups, indexOf, facts, questionsOf } = sketch;
  const chanceOfYes = remembering((question: Question) => experience.chanceOfYes(question));
  const outcomesOf = remembering((choice: Choice) => experience.outcomesOf(choice));
  const forcedFrom = remembering((here: Contents) => experience.forcedFrom(here));
  const changeOf = remembering(changeBy);
  const all = groups.flat();
  const sourcesOf = reversedGraph(
    all.map(({ section }) => section.id),
    (id) => all[indexOf.get(id) ?? -1]?.choices.flatMap(targetsOf) ?? [],
  );

  function solve(fact: Fact): Float64Array {
    const width = fact.top + 1;
    const table = new Float64Array(all.length * width);
    const valueAt = (id: string, value: number) => table[(indexOf.get(id) ?? -Infinity) * width + value] ?? 0;

    function chanceOf(needs: readonly Need[], value: number): number {
      let chance = 1;
      for (const need of needs) {
        let no = 1;
        for (const one of questionsOf(need))
          no *= one.fact === fact.name ? Number(value < one.least || value > one.most) : 1 - chanceOfYes(one);
        chance *= need.unless ? no : 1 - no;
      }
      return chance;
    }

    function changed(mark: Mark, value: number, chance: number): number {
      const change = changeOf(mark);
      const after = change?.fact === fact.name ? within(fact, change.by + (change.set ? 0 : value)) : value;
      return chance >= (after > value ? 0.01 : 0.5) ? after : value;
    }

    function worthOf(choice: Choice, here: Contents, value: number): number {
      // Going back is worth no more than the worst place that the reader could have come from.
      if (choice.verb === "back")
        return sourcesOf(here.section.id).reduce((least, id) => Math.min(least, valueAt(id, value)), 1);
      const after = choice.verb === "go" ? choice.sets.reduce((now, mark) => changed(mark, now, 1), value) : value;
      let worth = 0;
      for (const [to, share] of outcomesOf(choice)) worth += share * valueAt(to, after);
      return worth;
    }

    function arriving(here: Contents, before: number): number {
      const [open, passed]: [number[], number[]] = [[], []];
      let [value, eitherOr] = [before, false];
      for (const { mark, within: arm, after } of here.steps) {
        const [reached, holds] = [passed[after] ?? 1, "needs" in mark ? chanceOf(mark.needs, value) : 1];
        passed.push(reached * (1 - holds));
        open.push((open[arm] ?? 1) * reached * holds);
        value = changed(mark, value, open.at(-1) ?? 0);
        eitherOr ||= after >= 0;
      }
      const shown = (mark: Mark) => open[here.armOf.get(mark) ?? -1] ?? 1;
      const ways = here.choices
        .filter((choice) => !isFightSpell(choice))
        .map((choice) => ({
          chance: shown(choice) * chanceOf(choice.needs, value),
          worth: worthOf(choice, here, value),
        }))
        .sort((a, b) => b.worth - a.worth);
      const ends = here.endings.map((mark) => ({ chance: shown(mark), worth: Number(mark.ending === "good") }));
      const forced = forcedFrom(here).map(([to, chance]) => ({ chance, worth: valueAt(to, value) }));
      let [total, left] = [0, 1];
      for (const { chance, worth } of [...forced, ...ends, ...ways])
        [total, left] = [total + left * chance * worth, left * (1 - chance)];
      // Where one way is open just when another is closed, the reader is never left with none.
      eitherOr ||= here.choices.some(({ needs }) => needs.some(({ unless }) => unless));
      const gained = fact.wanted && value > before ? 1 + eagerness : 1;
      return (eitherOr && left < 1 ? total / (1 - left) : total) * EACH_STEP * gained;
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
  // Asked now, since later trials change the answers.
  for (const { choices } of all) choices.forEach((choice) => outcomesOf(choice));
  return { at, outcomesOf, targetsOf: remembering(targetsOf) };
}
