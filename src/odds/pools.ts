import { cache } from "./cache.ts";

/**
 * Every way that a few dice can lie, order aside: 462 for six d6, where 46,656 throws are possible.
 * A link is a pool of one die fewer, plus a face, numbered `smaller × faces + face − 1`. Read the other way, the
 * links are all the choices of one die from one pool.
 */
export interface Pools {
  /** Each pool's faces, lowest first. */
  readonly list: readonly (readonly number[])[];
  /** How many throws give each pool. */
  readonly ways: readonly number[];
  /** The pool that each link makes. */
  readonly links: Uint16Array;
  /** Each pool's count of each face, three bits to a face. */
  readonly codes: readonly number[];
}

const NO_DICE: Pools = { list: [[]], ways: [1], links: new Uint16Array(0), codes: [0] };

const knownPools = cache<Pools>(32);
const knownScores = cache<Uint8Array>(64);

function withAnotherDie(smaller: Pools, faces: number): Pools {
  const list: number[][] = [];
  const ways: number[] = [];
  const codes: number[] = [];
  const links = new Uint16Array(smaller.list.length * faces);
  const indices = new Map<number, number>();
  smaller.list.forEach((pool, from) => {
    for (let face = 1; face <= faces; face++) {
      const code = (smaller.codes[from] ?? 0) + (1 << (3 * (face - 1)));
      let index = indices.get(code);
      // A pool is first met by way of its highest die, which keeps its faces in order.
      if (index === undefined) {
        indices.set(code, (index = list.length));
        list.push(pool.concat(face));
        codes.push(code);
        ways.push(0);
      }
      ways[index] = (ways[index] ?? 0) + (smaller.ways[from] ?? 0);
      links[from * faces + face - 1] = index;
    }
  });
  return { list, ways, links, codes };
}

/** For up to seven dice of up to ten faces. */
export const poolsOf = (faces: number, dice: number): Pools =>
  dice === 0 ? NO_DICE : knownPools(faces * 8 + dice, () => withAnotherDie(poolsOf(faces, dice - 1), faces));

/** Where a throw stands in the list of its pools. */
export const indexOfPool = (faces: number, pool: readonly number[]): number =>
  pool.reduce((index, face, die) => poolsOf(faces, die + 1).links[index * faces + face - 1] ?? 0, 0);

/** The total of each pool. They are in order already, so the best dice are the last. */
export function scoresOf(faces: number, dice: number, keep: number | null): Uint8Array {
  const first = Math.max(0, dice - (keep ?? dice));
  return knownScores((faces * 8 + dice) * 8 + first, () => {
    const { list } = poolsOf(faces, dice);
    const scores = new Uint8Array(list.length);
    list.forEach((pool, index) => {
      let total = 0;
      for (let die = first; die < dice; die++) total += pool[die] ?? 0;
      scores[index] = total;
    });
    return scores;
  });
}
