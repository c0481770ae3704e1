// Between the story and a test: the test that awaited dice call for, and the result that a finished test gives back.
import { NO_STAKE, type Stake } from "../../rules/card.ts";
import { judge } from "../../rules/judge.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { Side, TestState } from "../../rules/test-state.ts";
import type { Book } from "../model.ts";
import { type Game, type Place, spellIn, underWay } from "./place.ts";
import type { AwaitedThrow, BookPool, ThrowResult } from "./throws.ts";

/** Dice that are thrown as a test, on which will can be spent. */
export type TestThrow = Extract<AwaitedThrow, { hero: BookPool }>;

/** Throws some dice, and gives their faces. */
export type Roller = (count: number, faces: number) => number[];

/** `random` gives numbers from 0 up to 1. */
export const rollerFrom =
  (random: () => number): Roller =>
  (count, faces) =>
    Array.from({ length: count }, () => 1 + Math.floor(random() * faces));

/** Only a spell has a power, by which the rules tell it from a book's other tests. */
const powerOf = (dice: TestThrow): number => (dice.kind === "spell" ? dice.difficulty : 0);

/** A card's stake. A fight is headed by a language key, and anything else by its name or its skill's. */
export function stakeFor(book: Book, place: Place, dice: TestThrow, skillName: string): Stake {
  const stake: Stake = { ...NO_STAKE, kind: "book", power: powerOf(dice) };
  if ("foe" in dice) return { ...stake, name: dice.name, title: `SW.Stake.${dice.kind}` };
  const challenge = dice.kind === "spell" ? spellIn(book, place) : underWay(book, place);
  return { ...stake, name: challenge && "name" in challenge ? challenge.name : skillName };
}

const difficultyOf = (dice: TestThrow): number | null => ("foe" in dice ? null : dice.difficulty);

/** The test as thrown, the hero's side first. */
export function thrownTest({ book, options }: Game, dice: TestThrow, roll: Roller): TestState {
  const rules = RULESETS[book.rules];
  const kaboomFaces = rules.kaboomFaces(options);
  const sideOf = ({ skill, dice: pool, keep }: BookPool): Side => ({
    skill,
    pool,
    keep,
    faces: roll(pool, rules.faces),
    kaboom: kaboomFaces === null ? null : (roll(1, kaboomFaces)[0] ?? null),
    accepted: false,
  });
  return {
    ruleset: rules.id,
    options,
    difficulty: difficultyOf(dice),
    hideDifficulty: false,
    hiddenHand: false,
    released: false,
    settled: false,
    sides: ("foe" in dice ? [dice.hero, dice.foe] : [dice.hero]).map(sideOf),
    log: [],
    stake: { kind: "book", power: powerOf(dice) },
  };
}

export const resultOfTest = (test: TestState): ThrowResult => ({
  sides: judge(test).map(({ outcome, total }) => ({ outcome: outcome ?? "failure", total })),
});
