import type { RuleOptions } from "./options.ts";
import { type Outcome, standingOf } from "./outcome.ts";
import type { Ruleset } from "./ruleset.ts";

/** A fighter as they go into an exchange, with how their dice came out. */
export interface Contender {
  readonly outcome: Outcome;
  readonly total: number;
  readonly endurance: number;
  readonly shield: boolean;
  readonly hero: boolean;
  /** They have paid the drain to another opponent in this round. */
  readonly drained: boolean;
}

export interface ExchangeCost {
  /** Endurance really lost: never more than there was. */
  readonly lost: number;
  readonly paidDrain: boolean;
  readonly out: boolean;
  /** Put out by an exchange that they lost, and so open to a final blow. */
  readonly beaten: boolean;
}

export const FLIGHT_SKILL = "athletics";

const NO_COST: ExchangeCost = { lost: 0, paidDrain: false, out: false, beaten: false };

const won = (fighter: Contender): boolean => standingOf(fighter.outcome) === 1;
const lost = (fighter: Contender): boolean => standingOf(fighter.outcome) === -1;

/** Whether a shield would have made a difference to the loser. */
export const isNarrow = (winnerTotal: number, loserTotal: number): boolean => winnerTotal - loserTotal === 1;

/** What losing costs on top of the drain. Nothing makes it negative, so that every fight ends. */
function penalty(loser: Contender, winner: Contender, options: RuleOptions): number {
  const worse = Number(winner.outcome === "criticalSuccess") + Number(loser.outcome === "criticalFailure");
  const better =
    Number(winner.outcome === "minimalSuccess") + Number(loser.shield && isNarrow(winner.total, loser.total));
  return Math.max(0, options.loss + worse - better);
}

function costOf(rules: Ruleset, options: RuleOptions, fighter: Contender, foe: Contender): ExchangeCost {
  const paidDrain = !fighter.drained && !(won(fighter) && rules.isRout(fighter.total, foe.total));
  const cost = (paidDrain ? Math.max(1, options.drain) : 0) + (lost(fighter) ? penalty(fighter, foe, options) : 0);
  const out = cost >= fighter.endurance;
  return { lost: Math.min(cost, fighter.endurance), paidDrain, out, beaten: out && lost(fighter) };
}

const staysUp = (fighter: Contender, foe: Contender): boolean =>
  fighter.endurance > 0 && (won(fighter) || (!lost(fighter) && fighter.hero && !foe.hero));

/** What one exchange costs each fighter. Weapons have no part in it. */
export function resolveExchange(
  rules: Ruleset,
  options: RuleOptions,
  a: Contender,
  b: Contender,
): [ExchangeCost, ExchangeCost] {
  const [first, second] = [costOf(rules, options, a, b), costOf(rules, options, b, a)];
  if (!first.out || !second.out) return [first, second];
  const last = (fighter: Contender, foe: Contender, due: ExchangeCost): ExchangeCost =>
    staysUp(fighter, foe) ? { ...due, lost: fighter.endurance - 1, out: false } : due;
  return [last(a, b, first), last(b, a, second)];
}

/** Only a win gets away. Anything less costs what a lost exchange does, but brings no final blow. */
export function resolveFlight(
  rules: Ruleset,
  options: RuleOptions,
  runner: Contender,
  chaser: Contender,
): [ExchangeCost, ExchangeCost] {
  if (won(runner)) return [NO_COST, NO_COST];
  const caught: Contender = lost(runner) ? runner : { ...runner, outcome: "failure" };
  return [{ ...costOf(rules, options, caught, chaser), beaten: false }, NO_COST];
}
