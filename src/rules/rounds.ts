import { Refusal } from "./refusal.ts";

/** An exchange of the present round of the combat tracker. Fighters are named by any id that tells them apart. */
export interface Bout {
  readonly fighters: readonly string[];
  /** Those who paid the drain in it. */
  readonly drained: readonly string[];
}

/**
 * The extra dice of each fighter in a new exchange: one for being a second or later opponent of the other in this
 * round, whichever of them started it. Refuses a pair that has had its exchange.
 */
export function gangingUp(round: readonly Bout[], a: string, b: string): [number, number] {
  if (round.some(({ fighters }) => fighters.includes(a) && fighters.includes(b))) throw new Refusal("alreadyFought");
  const engaged = (fighter: string) => Number(round.some(({ fighters }) => fighters.includes(fighter)));
  return [engaged(b), engaged(a)];
}

export const hasPaidDrain = (round: readonly Bout[], fighter: string): boolean =>
  round.some(({ drained }) => drained.includes(fighter));
