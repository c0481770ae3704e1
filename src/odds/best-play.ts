import type { Ability } from "../rules/abilities.ts";
import { type AbilityEffect, effectTarget, type EffectTarget, isTurn, picksDie } from "../rules/ability-effects.ts";
import { sum } from "../rules/numbers.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { inStrongestOrder, strongestDie } from "../rules/strongest-order.ts";
import {
  beforeAllDice,
  beforeOneDie,
  type BestPlayTable,
  meanOf,
  MOVE,
  NOTES_PER_ABILITY,
  offer,
  STRIDE,
  WILL,
} from "./best-play-table.ts";
import { cache } from "./cache.ts";
import { chanceOf } from "./chance.ts";
import type { Goal } from "./goal.ts";
import { indexOfPool, poolsOf, scoresOf, turnedPools } from "./pools.ts";

// A die that is turned before a throw could as well be turned after it, when more is known and it may not be needed.
// So best play makes all its throws first, and then turns dice only if that succeeds. Only the throws need a search.

type Priced = Pick<Ability, "effect" | "cost">;

export interface Puzzle<A extends Priced = Priced> {
  readonly rules: Ruleset;
  readonly goal: Goal;
  readonly faces: readonly number[];
  readonly keep: number | null;
  readonly will: number;
  /** Only those that apply to the test. */
  readonly abilities: readonly A[];
}

/** For each pool, the least will that meets the goal by turning dice alone, and the note of the first move. */
interface Finishes {
  readonly prices: readonly number[];
  readonly notes: readonly number[];
}

/** Will is counted in parts, and each move adds one, so that a free ability is not advised where it does nothing. */
const PARTS = 1 << 16;
const NO_PRICE = 1 << 29;

const solved = cache<BestPlayTable>(1024);

const priceOf = ({ cost }: Priced): number => cost * PARTS + 1;
const noteOf = (index: number): number => (index + 1) * NOTES_PER_ABILITY;

/** Turns have one best order, so working back through it, each is only used or passed over. */
function finishes({ rules, keep, abilities }: Puzzle, goal: Goal, dice: number): Finishes {
  const scores = scoresOf(rules.faces, dice, keep);
  let prices = poolsOf(rules.faces, dice).list.map<number>((pool, at) =>
    goal.isMet(scores[at] ?? 0, pool) ? 0 : NO_PRICE,
  );
  const notes = prices.map(() => 0);
  for (let index = abilities.length - 1; index >= 0; index--) {
    const ability = abilities[index];
    if (!ability || !isTurn(ability.effect)) continue;
    const turned = turnedPools(ability.effect, rules.faces, dice);
    const [later, price, note] = [prices, priceOf(ability), noteOf(index)];
    prices = later.map((without, pool) => {
      const using = price + (later[turned[pool] ?? 0] ?? 0);
      if (using >= without) return without;
      notes[pool] = note;
      return using;
    });
  }
  return { prices, notes };
}

function withoutThrowing({ prices, notes }: Finishes, will: number): BestPlayTable {
  const table = new Float64Array(prices.length * STRIDE);
  const tooDear = Math.min(NO_PRICE, (will + 1) * PARTS);
  for (let pool = 0, at = 0; pool < prices.length; pool++, at += STRIDE) {
    const price = prices[pool] ?? NO_PRICE;
    if (price >= tooDear) table[at] = 1;
    else {
      table[at + WILL] = price;
      table[at + MOVE] = notes[pool] ?? 0;
    }
  }
  return table;
}

/** A set of throws left (a bit for each) fixes the will and the number of dice, so it is solved once, for every pool. */
function solve(puzzle: Puzzle): BestPlayTable {
  const { rules, abilities } = puzzle;
  const { faces } = rules;
  const knownFinishes = cache<Finishes>(Infinity);
  const known = cache<BestPlayTable>(Infinity);
  const bitsOf = (wanted: (effect: AbilityEffect) => boolean) =>
    sum(abilities.map(({ effect }, index) => (wanted(effect) ? 1 << index : 0)));
  const hinders = bitsOf((effect) => effectTarget(effect) === "theirHighest");
  const keyOf = (left: number, goal: Goal) => `${left} ${goal.key} ${left & hinders ? goal.theirs.join() : ""}`;

  function after(target: EffectTarget, left: number, will: number, dice: number, goal: Goal): BestPlayTable {
    if (target === "theirHighest") return meanOf(goal.hindered().map((next) => from(left, will, dice, next)));
    const size = target === "newDie" ? dice + 1 : dice;
    const { ways, links } = poolsOf(faces, size);
    const landed = from(left, will, size, goal);
    if (target === "latestThrow") return beforeAllDice(landed, ways);
    return known(`air ${keyOf(left, goal)}`, () => beforeOneDie(landed, links, faces));
  }

  function from(left: number, will: number, dice: number, goal: Goal): BestPlayTable {
    return known(keyOf(left, goal), () => {
      const turns = knownFinishes(`${dice} ${goal.key}`, () => finishes(puzzle, goal, dice));
      const best = withoutThrowing(turns, will);
      let tried: AbilityEffect | null = null;
      let addingCosts = Infinity;
      for (const [index, ability] of abilities.entries()) {
        const { effect, cost } = ability;
        const target = effectTarget(effect);
        // Of two abilities with one effect, it never hurts to use the cheaper first.
        if (!(left & (1 << index)) || effect === tried || cost > will) continue;
        if (target === "newDie" && dice >= rules.pool.max) continue;
        tried = effect;
        // Adding a die does all that throwing one again would, and keeps the old face as well.
        if (target === "newDie") addingCosts = cost;
        if (target === "chosenDie" && addingCosts <= cost) continue;
        const next = after(target, left ^ (1 << index), will - cost, dice, goal);
        const links = target === "chosenDie" ? poolsOf(faces, dice).links : null;
        offer(best, next, links, priceOf(ability), noteOf(index));
      }
      return best;
    });
  }

  const throws = bitsOf((effect) => !isTurn(effect));
  return from(throws, puzzle.will, puzzle.faces.length, puzzle.goal);
}

/** The chance of meeting the goal with best play, and its first move; no ability when the best is to stop. */
export function bestPlay<A extends Priced>(
  puzzle: Puzzle<A>,
): { chance: number; ability: A | undefined; die: number | undefined } {
  const { rules, goal, faces, keep } = puzzle;
  const abilities = inStrongestOrder(puzzle.abilities.filter(({ cost }) => cost <= puzzle.will));
  const will = Math.min(puzzle.will, sum(abilities.map(({ cost }) => cost)));
  const means = abilities.map(
    ({ effect, cost }) => `${effectTarget(effect) === "theirHighest" ? goal.theirs.join("") : effect}:${cost}`,
  );
  const key = `${rules.id} ${goal.key} ${faces.length} ${keep} ${will} ${means.join()}`;
  const table = solved(key, () => solve({ ...puzzle, abilities, will }));

  const at = indexOfPool(rules.faces, faces) * STRIDE;
  const miss = table[at] ?? 1;
  const note = table[at + MOVE] ?? 0;
  const chance = chanceOf({ hit: 1 - miss, miss });
  const ability = abilities[Math.floor(note / NOTES_PER_ABILITY) - 1];
  if (ability && isTurn(ability.effect))
    return { chance, ability, die: strongestDie(ability.effect, faces, rules.faces) };
  return {
    chance,
    ability,
    die: ability && picksDie(ability.effect) ? faces.indexOf(note % NOTES_PER_ABILITY) : undefined,
  };
}
