// A book as the guide sees it: what each section asks, changes and leads to, with none of the hero's dice or endurance.
import { components } from "../../check/graph.ts";
import { startOf, waysOf } from "../../check/ways.ts";
import type { Contents } from "../../contents.ts";
import { totalsOf } from "../../marks/dice.ts";
import { diceOf } from "../../marks/kinds.ts";
import { type Mark, MOST_COUNT, type Need } from "../../marks/mark.ts";
import { kindNeeded } from "../../marks/need.ts";
import type { Book } from "../../model.ts";
import { quantityOf } from "../../story/gear.ts";
import { counterAt, type Moment } from "../../story/place.ts";

/** Something that a book both changes and asks about: a codeword, some gear, a counter, wealth or advances. */
export interface Fact {
  readonly name: string;
  /** Its values run from 0 to this. Any others count as the nearest. */
  readonly top: number;
  /** The book more often asks for it than asks for its absence. */
  readonly wanted: boolean;
}

/** One thing that a need asks, with `unless` and "any of" taken off. */
export interface Question {
  readonly fact: string;
  readonly least: number;
  readonly most: number;
  readonly need: Need;
}

export interface Sketch {
  /** Sections that lead to one another, each group after those that it leads to. */
  readonly groups: readonly (readonly Contents[])[];
  readonly indexOf: ReadonlyMap<string, number>;
  readonly facts: readonly Fact[];
  /** The facts that some mark changes, whether the guide follows them or not. */
  readonly changing: ReadonlySet<string>;
  readonly questionsOf: (need: Need) => readonly Question[];
}

/** What a mark does to a fact, with its dice at their average. */
export function changeBy(mark: Mark): { readonly fact: string; readonly set: boolean; readonly by: number } | null {
  const dice = diceOf(mark);
  const totals = dice ? totalsOf(dice) : { min: 1, max: 1 };
  const times = Math.round((totals.min + totals.max) / 2);
  switch (mark.verb) {
    case "codeword":
      return { fact: `codeword:${mark.key}`, set: true, by: Number(mark.gain) };
    case "counter":
      return { fact: `counter:${mark.key}`, set: mark.set, by: mark.by * times };
    case "gear":
      return {
        fact: `gear:${mark.key}`,
        set: mark.gain && mark.count === 0,
        by: (mark.count || 1) * (mark.gain ? times : -times),
      };
    case "amount":
      return { fact: mark.what, set: false, by: mark.by * times };
    case "rest":
      return { fact: "will", set: true, by: MOST_COUNT };
    case "skill":
    case "ability":
      return { fact: `${mark.verb}:${mark.key}`, set: false, by: 1 };
    default:
      return null;
  }
}

function questionsIn(need: Need): Question[] {
  const plain = { ...need, unless: false };
  if ("anyOf" in plain)
    return plain.anyOf.map((one) => ({
      fact: `${need.what}:${one.key}`,
      least: 1,
      most: MOST_COUNT,
      need: { ...plain, anyOf: [one] },
    }));
  if (!("of" in plain)) return [{ fact: need.what, least: plain.least, most: MOST_COUNT, need: plain }];
  return [
    {
      fact: `${kindNeeded(need)}:${plain.of.key}`,
      least: plain.least,
      most: plain.most,
      need: plain,
    },
  ];
}

export const needsIn = ({ steps, choices }: Contents): Need[] =>
  [...steps.map(({ mark }) => mark), ...choices].flatMap((mark) => ("needs" in mark ? mark.needs : []));

const FOLLOWED = /^(?:codeword:|gear:|counter:|wealth$|advances$)/;
/** A fact that is asked about above this is left to chance, and so are the least asked in a vast book. */
export const HIGHEST_VALUE = 30;
const MOST_CELLS = 600_000;
/** Room above the highest question, for a reader who saves up. */
const SPARE = 3;

export function sketchOf(book: Book): Sketch {
  const groups = components(startOf(book), waysOf(book));
  const all = groups.flat();
  const questions = new Map(all.flatMap(needsIn).map((need) => [need, questionsIn(need)]));
  const marks = all.flatMap(({ effects, choices }) => [
    ...effects,
    ...choices.flatMap((one) => (one.verb === "go" ? one.sets : [])),
  ]);
  const changing = new Set(["endurance", "will", ...marks.flatMap((mark) => changeBy(mark)?.fact ?? [])]);

  const asked = new Map<string, { top: number; times: number; balance: number }>();
  for (const [need, parts] of questions) {
    for (const { fact, least, most } of parts.filter((one) => changing.has(one.fact) && FOLLOWED.test(one.fact))) {
      const { top, times, balance } = asked.get(fact) ?? { top: 1, times: 0, balance: 0 };
      const highest = fact.startsWith("codeword:") ? 1 : (most < MOST_COUNT ? most : least) + SPARE;
      asked.set(fact, {
        top: Math.max(top, highest),
        times: times + 1,
        balance: balance + (need.unless === most < MOST_COUNT ? 1 : -1),
      });
    }
  }
  let room = MOST_CELLS;
  const facts = [...asked]
    .sort((a, b) => b[1].times - a[1].times)
    .filter(([, { top }]) => top <= HIGHEST_VALUE && (room -= (top + 1) * all.length) > 0)
    .map(([name, { top, balance }]) => ({ name, top, wanted: balance > 0 }));
  const indexOf = new Map(all.map(({ section }, index) => [section.id, index]));
  return { groups, indexOf, facts, changing, questionsOf: (need) => questions.get(need) ?? [] };
}

export const within = ({ top }: Fact, value: number): number => Math.max(0, Math.min(top, value));

/** Gives the value of each fact at a moment, and the same list for as long as none has changed. */
export function factReader({ facts }: Sketch): (moment: Moment) => readonly number[] {
  const parts = facts.map((fact) => ({
    fact,
    kind: fact.name.split(":")[0],
    key: fact.name.slice(fact.name.indexOf(":") + 1),
  }));
  let last: { moment: Moment; values: number[] } | undefined;
  return (moment) => {
    const { place, hero } = moment;
    const { place: was, hero: had } = last?.moment ?? {};
    const same = was?.codewords === place.codewords && was.counters === place.counters && had?.gear === hero.gear;
    if (last && same && had.wealth === hero.wealth && had.advances === hero.advances) return last.values;
    const held = new Set(place.codewords.map(({ key }) => key));
    const values = parts.map(({ fact, kind, key }) => {
      if (kind === "codeword") return Number(held.has(key));
      if (kind === "wealth" || kind === "advances") return within(fact, hero[kind]);
      return within(fact, kind === "gear" ? quantityOf(hero.gear, key) : counterAt(place, key));
    });
    last = { moment, values: last?.values.every((value, at) => value === values[at]) ? last.values : values };
    return last.values;
  };
}
