import type { Challenge } from "../marks/mark.ts";
import type { ReaderAction } from "../story/actions.ts";

export interface Branch {
  chance: number;
  readonly to: State;
}

export interface Option {
  /** Null where the dice are thrown with no choice to make. */
  readonly action: ReaderAction | null;
  /** The test, fight or ritual whose dice it throws. */
  readonly challenge: Challenge | null;
  readonly branches: readonly Branch[];
}

export interface State {
  /** The chance of a good ending from here. */
  value: number;
  options: readonly Option[];
  best: Option | null;
  solved: boolean;
}

/** How many times one calculation may weigh a state. A loop that is left once in millions of tries would use it up. */
const MOST_WEIGHINGS = 30_000_000;
/** Relative differences smaller than these are rounding. */
const SETTLED = 1e-14;
const BETTER = 1e-12;

export function expected({ branches }: Option): number {
  let total = 0;
  for (const { chance, to } of branches) total += chance * to.value;
  return total;
}

/** A choice gives way only to a better one. Otherwise "go round again", which is worth as much, could win for ever. */
export function bestValue(state: State): number {
  let value = state.best ? expected(state.best) : 0;
  for (const option of state.options) {
    const worth = option === state.best ? value : expected(option);
    if (worth > value * (1 + BETTER)) [state.best, value] = [option, worth];
  }
  return value;
}

/**
 * Raises values from nought until they stop moving, one group at a time, each after those that it leads to. From
 * below, an endless loop is rightly worth nothing. False if that would take too long.
 */
export function settleValues(groups: readonly (readonly State[])[], valueOf: (state: State) => number): boolean {
  let weighings = 0;
  for (const group of groups) {
    for (let moving = true; moving;) {
      moving = false;
      for (const state of group) {
        const value = Math.min(1, valueOf(state));
        if (value > state.value * (1 + SETTLED)) moving = true;
        state.value = Math.max(state.value, value);
      }
      weighings += group.length;
      if (weighings > MOST_WEIGHINGS) return false;
    }
  }
  return true;
}
