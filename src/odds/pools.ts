import { type AbilityEffect, EFFECT_RULES, turnedFace } from "../rules/ability-effects.ts";
import { strongestDie } from "../rules/strongest-order.ts";
import { cache } from "./cache.ts";

/** Every way that a few dice can lie, order aside: 462 for six d6, where 46,656 throws are possible. */
export interface Pools {
  /** Each pool's faces, lowest first. */
  readonly list: readonly (readonly number[])[];
  /** How many throws give each pool. */
  readonly ways: readonly number[];
  /**
   * The pool that each pool of one die fewer makes with each face, at `smaller × faces + face − 1`. Read the other
   * way, the links are all the choices of one die from one pool.
   */
  readonly links: Uint16Array;
  /** The way back: what is left of each pool without a die, at `pool × faces + face − 1`. */
  readonly without: Uint16Array;
}

const NO_DICE: Pools = { list: [[]], ways: [1], links: new Uint16Array(0), without: new Uint16Array(0) };

const knownPools = cache<Pools>(32);
const knownLists = cache<number[]>(128);

function withAnotherDie(smaller: Pools, faces: number, dice: number): Pools {
  const count = (smaller.list.length * (dice + faces - 1)) / dice;
  const list: number[][] = [];
  const ways = Array<number>(count).fill(0);
  const links = new Uint16Array(smaller.list.length * faces);
  const without = new Uint16Array(count * faces);
  const join = (from: number, face: number, to: number): void => {
    links[from * faces + face] = to;
    without[to * faces + face] = from;
    ways[to] = (ways[to] ?? 0) + (smaller.ways[from] ?? 0);
  };
  smaller.list.forEach((pool, from) => {
    const top = (pool.at(-1) ?? 1) - 1;
    const rest = (smaller.without[from * faces + top] ?? 0) * faces;
    // A lower die makes a pool that has been met already, by adding the same dice in order.
    for (let face = 0; face < top; face++)
      join(from, face, links[(smaller.links[rest + face] ?? 0) * faces + top] ?? 0);
    for (let face = top; face < faces; face++) join(from, face, list.push(pool.toSpliced(dice, 0, face + 1)) - 1);
  });
  return { list, ways, links, without };
}

export const poolsOf = (faces: number, dice: number): Pools =>
  dice === 0 ? NO_DICE : knownPools(faces * 64 + dice, () => withAnotherDie(poolsOf(faces, dice - 1), faces, dice));

/** Where a throw stands in the list of its pools. */
export const indexOfPool = (faces: number, pool: readonly number[]): number =>
  pool.reduce((index, face, die) => poolsOf(faces, die + 1).links[index * faces + face - 1] ?? 0, 0);

/** The total of each pool. Their faces are in order already, so the best are the last. */
export function scoresOf(faces: number, dice: number, keep: number | null): readonly number[] {
  const first = Math.max(0, dice - (keep ?? dice));
  return knownLists(`${dice}d${faces} ${first}`, () =>
    poolsOf(faces, dice).list.map((pool) => {
      let total = 0;
      for (let die = first; die < dice; die++) total += pool[die] ?? 0;
      return total;
    }),
  );
}

/** The pool that each becomes when its strongest die is turned. */
export const turnedPools = (effect: AbilityEffect, faces: number, dice: number): readonly number[] =>
  knownLists(`${effect} ${dice}d${faces}`, () => {
    const { list, links, without } = poolsOf(faces, dice);
    const use = { effect };
    // Each pool is sorted, so its lowest die is its first.
    const takesLowest = EFFECT_RULES[effect].turn?.strongestOn === "lowest";
    return list.map((pool, index) => {
      const die = takesLowest ? 0 : strongestDie(effect, pool, faces);
      const rest = without[index * faces + (pool[die] ?? 1) - 1] ?? 0;
      return links[rest * faces + turnedFace(use, pool, die, faces) - 1] ?? 0;
    });
  });
