import { type Effect, isTurn, turnedFace } from "../rules/abilities.ts";
import { cache } from "./cache.ts";
import { poolsOf } from "./pools.ts";

/**
 * What best play brings from each pool of one size, three numbers to a pool: the chance of failing, the will that it
 * expects to spend, and a note of its first move. Failure is what is counted, so that certainty is an exact 0.
 */
export type Prospects = Float64Array;
export const STRIDE = 3;
export const WILL = 1;
export const MOVE = 2;

/** A move's note is its ability's number times this, plus its route's number. Stopping is 0. */
export const ROUTES_PER_ABILITY = 1 << 16;

/** The ways to use an effect: route `n` leads from pool `from[n]` to element `to[n]` of the prospects that follow. */
export interface Routes {
  readonly from: Uint16Array;
  readonly to: Uint16Array;
}

/** Differences smaller than this are rounding. */
const TOLERANCE = 1e-13;

const knownRoutes = cache<Routes>(128);

function findRoutes(effect: Effect, faces: number, dice: number): Routes {
  const { list, links } = poolsOf(faces, dice);
  if (!isTurn(effect) && effect !== "rerollOne") {
    const from = new Uint16Array(list.keys());
    return { from, to: effect === "rerollAll" ? new Uint16Array(list.length) : from };
  }
  const turn = isTurn(effect) ? effect : null;
  const to = new Uint16Array(links.length);
  for (let link = 0; link < links.length; link++) {
    const face = (link % faces) + 1;
    const others = link + 1 - face;
    const pool = list[links[link] ?? 0] ?? [];
    to[link] = turn ? (links[others + turnedFace(turn, pool, pool.indexOf(face), faces) - 1] ?? 0) : others / faces;
  }
  return { from: links, to };
}

export const routesOf = (effect: Effect, faces: number, dice: number): Routes =>
  knownRoutes(`${effect}${dice}d${faces}`, () => findRoutes(effect, faces, dice));

/** The prospects of each pool of one die fewer, with that die in the air. */
export function beforeOneDie(landed: Prospects, links: Uint16Array, faces: number): Prospects {
  const before = new Float64Array((links.length / faces) * STRIDE);
  for (let link = 0, at = 0; link < links.length; at += STRIDE) {
    let miss = 0;
    let will = 0;
    for (const end = link + faces; link < end; link++) {
      const pool = (links[link] ?? 0) * STRIDE;
      miss += landed[pool] ?? 0;
      will += landed[pool + WILL] ?? 0;
    }
    before[at] = miss / faces;
    before[at + WILL] = will / faces;
  }
  return before;
}

/** The one prospect of a pool that is all in the air. */
export function beforeAllDice(landed: Prospects, ways: readonly number[]): Prospects {
  let miss = 0;
  let will = 0;
  let throws = 0;
  for (let pool = 0; pool < ways.length; pool++) {
    const weight = ways[pool] ?? 0;
    miss += weight * (landed[pool * STRIDE] ?? 0);
    will += weight * (landed[pool * STRIDE + WILL] ?? 0);
    throws += weight;
  }
  return Float64Array.of(miss / throws, will / throws);
}

/** The prospects when any of several is as likely to follow as another. */
export function meanOf(cases: readonly Prospects[]): Prospects {
  const mean = new Float64Array(cases[0]?.length ?? 0);
  for (let at = 0; at < mean.length; at++) {
    let total = 0;
    for (let which = 0; which < cases.length; which++) total += cases[which]?.[at] ?? 0;
    mean[at] = total / cases.length;
  }
  return mean;
}

/** Takes each route that beats the best so far: by failing less often, or as often for less will. */
export function improve(best: Prospects, { from, to }: Routes, next: Prospects, cost: number, note: number): void {
  // Going backwards meets a pool's lowest die first, so that it wins a tie.
  for (let route = from.length - 1; route >= 0; route--) {
    const here = (from[route] ?? 0) * STRIDE;
    const there = (to[route] ?? 0) * STRIDE;
    const toBeat = best[here] ?? 0;
    const miss = next[there] ?? 0;
    if (miss > toBeat * (1 + TOLERANCE)) continue;
    const will = cost + (next[there + WILL] ?? 0);
    if (miss < toBeat * (1 - TOLERANCE) || will < (best[here + WILL] ?? 0) - TOLERANCE) {
      best[here] = miss;
      best[here + WILL] = will;
      best[here + MOVE] = note + route;
    }
  }
}
