// When an effect that a spell has laid on someone ends.
import type { Duration } from "./spells.ts";

/** A round of a combat in the tracker. */
export interface CombatRound {
  readonly combat: string;
  readonly round: number;
}

/** Kept in a flag on the effect. Foundry's own durations are not used, since 13 and 14 end them differently. */
export interface Laid {
  /** Key of the spell. Casting it again on the same target replaces the effect. */
  readonly spell: string;
  readonly duration: Duration;
  /** The rounds that are left, while they are counted by no combat. */
  readonly rounds: number;
  /** The last round that it covers, once a combat counts them. */
  readonly until: CombatRound | null;
  /** Id of the last test that took a round from it, so that none does twice. */
  readonly lastTest?: string;
}

/** All of a round happens at once, so an effect laid in one covers the rounds that follow it. */
export const laidIn = (spell: string, duration: Duration, rounds: number, now: CombatRound | null): Laid => ({
  spell,
  duration,
  rounds,
  until: duration === "rounds" && now ? { ...now, round: now.round + rounds } : null,
});

export const endsAtRest = ({ duration }: Laid): boolean => duration !== "lifted";

/** The rounds that an effect has left, this one included. `roundOf` gives null for a combat that has ended. */
export function roundsLeft({ rounds, until }: Laid, roundOf: (combat: string) => number | null): number {
  if (!until) return rounds;
  const round = roundOf(until.combat);
  return round === null ? 0 : Math.max(0, Math.min(rounds, until.round - round + 1));
}

/** An effect that was laid outside a combat starts to count with the first round that its bearer begins in one. */
export const countedFrom = (laid: Laid, now: CombatRound): Laid =>
  isUncounted(laid) ? { ...laid, until: { ...now, round: now.round + laid.rounds - 1 } } : laid;

/** Whether an effect lasts some rounds, and no combat is counting them. */
export const isUncounted = ({ duration, until }: Laid): boolean => duration === "rounds" && !until;

/** Outside the tracker, each of its bearer's tests is a round. Null when that was the effect's last. */
export function afterTest(laid: Laid): Laid | null {
  if (!isUncounted(laid)) return laid;
  return laid.rounds > 1 ? { ...laid, rounds: laid.rounds - 1 } : null;
}
