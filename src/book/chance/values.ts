import type { Challenge } from "../marks/mark.ts";
import type { Move } from "./play.ts";
import type { Plan } from "./odds.ts";

export interface Option {
  /** Null where the dice are thrown with no choice to make. */
  readonly move: Move | null;
  /** The test, fight or ritual whose dice it throws. */
  readonly challenge: Challenge | null;
  readonly targets: readonly State[];
  /** Each has a chance for every target. */
  readonly plans: readonly Plan[];
}

export interface State {
  /** The chance of a good ending from here. */
  value: number;
  options: readonly Option[];
  best: { readonly option: Option; readonly plan: Plan } | null;
  solved: boolean;
}

/** How many times one calculation may weigh a state. A loop that is left once in millions of tries would use it up. */
const MOST_WEIGHINGS = 6_000_000;
/** Relative differences smaller than these are rounding. */
const SETTLED = 1e-14;
const BETTER = 1e-12;

export function expected({ targets }: Option, { chances }: Plan): number {
  let total = 0;
  for (let at = 0; at < targets.length; at++) total += (chances[at] ?? 0) * (targets[at]?.value ?? 0);
  return total;
}

/** A choice gives way only to a better one. Otherwise "go round again", which is worth as much, could win for ever. */
export function bestValue(state: State): number {
  let value = state.best ? expected(state.best.option, state.best.plan) : 0;
  for (const option of state.options) {
    for (const plan of option.plans) {
      const worth = expected(option, plan);
      if (worth > value * (1 + BETTER)) [state.best, value] = [{ option, plan }, worth];
    }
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
