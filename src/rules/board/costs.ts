// What a round costs. It all happens at once, so the order of the lines makes no difference.
import { type Contender, resolveExchange, resolveFlight } from "../exchange.ts";
import { lethalityOf, type WeaponClass } from "../final-blow.ts";
import type { RuleOptions } from "../options.ts";
import { type Outcome, standingOf } from "../outcome.ts";
import type { Ruleset } from "../ruleset.ts";
import { resolveShot } from "../shot.ts";
import { ofSide } from "../test-state.ts";
import type { LineKind } from "./lines.ts";

export interface Game {
  readonly rules: Ruleset;
  readonly options: RuleOptions;
}

/** A fighter as the round is settled. Whoever takes no part in the fight has 0 endurance here. */
export type Payer = Omit<Contender, "outcome" | "total">;

export interface Result {
  readonly outcome: Outcome;
  readonly total: number;
}

export interface ClashSide extends Result {
  readonly fighter: number;
  /** What this line costs them on top of the drain, and whether it calls for the drain. */
  readonly loss: number;
  readonly paysDrain: boolean;
  /** They lost an exchange or were shot, which opens them to a final blow if the round puts them out. */
  readonly beaten: boolean;
}

/** A line between two fighters, with what it costs each. */
export interface Clash {
  readonly kind: Exclude<LineKind, "spell">;
  readonly a: ClashSide;
  readonly b: ClashSide;
}

export interface RoundCost {
  /** Endurance really lost: never more than there was. Healing can make it negative. */
  lost: number;
  paidDrain: boolean;
  out: boolean;
  /** Up with 1, only because the round would have left nobody standing. */
  saved: boolean;
}

const RESOLVERS = { exchange: resolveExchange, shot: resolveShot, flight: resolveFlight };

function contender({ shield, hero }: Payer, { outcome, total }: Result, endurance: number): Contender {
  return { outcome, total, endurance, shield, hero, drained: false };
}

/** Prices a line by the rule for its kind. */
export function clashOf(
  { rules, options }: Game,
  fighters: readonly Payer[],
  { kind, fighters: pair }: { readonly kind: Clash["kind"]; readonly fighters: readonly number[] },
  results: readonly Result[],
): Clash {
  const going = (side: number) => contender(ofSide(fighters, ofSide(pair, side)), ofSide(results, side), Infinity);
  const costs = RESOLVERS[kind](rules, options, going(0), going(1));
  const priced = (side: number): ClashSide => {
    const { outcome, total } = ofSide(results, side);
    const { lost, paidDrain } = ofSide(costs, side);
    const loss = lost - (paidDrain ? Math.max(1, options.drain) : 0);
    const beaten = standingOf(outcome) < 0 && (kind === "exchange" || (kind === "shot" && side === 1));
    return { fighter: ofSide(pair, side), outcome, total, loss, paysDrain: paidDrain, beaten };
  };
  return { kind, a: priced(0), b: priced(1) };
}

/** A line costs nothing if either fighter was put out by something else before the round was settled. */
export const counts = (fighters: readonly Payer[], { a, b }: Clash): boolean =>
  ofSide(fighters, a.fighter).endurance > 0 && ofSide(fighters, b.fighter).endurance > 0;

/** Who stays up when nobody would. Two who are alone in the fight follow the rule of the single exchange. */
function lastStanding({ rules, options }: Game, fighters: readonly Payer[], clashes: readonly Clash[]) {
  const [only] = clashes;
  if (only && clashes.length === 1 && fighters.filter(({ endurance }) => endurance > 0).length === 2) {
    const spent = (side: ClashSide) => contender(ofSide(fighters, side.fighter), side, 1);
    const costs = RESOLVERS[only.kind](rules, options, spent(only.a), spent(only.b));
    return [only.a, only.b].find((_, side) => !ofSide(costs, side).out)?.fighter;
  }
  const totals = fighters.map(({ hero, endurance }): number => (hero && endurance > 0 ? 0 : -1));
  for (const { fighter, total } of clashes.flatMap(({ a, b }) => [a, b])) {
    if (ofSide(totals, fighter) >= 0) totals[fighter] = Math.max(ofSide(totals, fighter), total);
  }
  const best = Math.max(...totals);
  return best < 0 ? undefined : totals.indexOf(best);
}

function charge(costs: readonly RoundCost[], { fighter, loss, paysDrain }: ClashSide): void {
  const cost = ofSide(costs, fighter);
  cost.lost += loss;
  cost.paidDrain ||= paysDrain;
}

/**
 * What a round costs each fighter. `clashes` are the lines that count, and `bySpells` is what each fighter loses to
 * spells, less what they are healed.
 */
export function resolveRound(
  game: Game,
  fighters: readonly Payer[],
  clashes: readonly Clash[],
  bySpells?: readonly number[],
): RoundCost[] {
  const costs: RoundCost[] = [];
  for (let self = 0; self < fighters.length; self++) {
    costs.push({ lost: bySpells?.[self] ?? 0, paidDrain: false, out: false, saved: false });
  }
  for (const { a, b } of clashes) {
    charge(costs, a);
    charge(costs, b);
  }
  let anyoneUp = false;
  for (let self = 0; self < fighters.length; self++) {
    const cost = ofSide(costs, self);
    const { endurance, drained } = ofSide(fighters, self);
    cost.paidDrain &&= !drained;
    cost.lost = Math.min(endurance, cost.lost + (cost.paidDrain ? Math.max(1, game.options.drain) : 0));
    cost.out = endurance > 0 && cost.lost === endurance;
    anyoneUp ||= cost.lost < endurance;
  }
  const saved = anyoneUp ? undefined : costs[lastStanding(game, fighters, clashes) ?? -1];
  if (saved) Object.assign(saved, { lost: saved.lost - 1, out: false, saved: true });
  return costs;
}

/** The line that opens a fighter who is out to a final blow: of those that they lost, the deadliest weapon's. */
export function fatalLine<C extends Clash>(
  victim: number,
  clashes: readonly C[],
  weaponIn: (clash: C, victor: number) => WeaponClass,
): { clash: C; victor: number; weapon: WeaponClass } | undefined {
  let worst: ReturnType<typeof fatalLine<C>>;
  for (const clash of clashes) {
    const { a, b } = clash;
    const victor = a.beaten && a.fighter === victim ? b.fighter : b.beaten && b.fighter === victim ? a.fighter : null;
    if (victor === null) continue;
    const weapon = weaponIn(clash, victor);
    const isWorse = !worst || (lethalityOf(weapon) - lethalityOf(worst.weapon) || worst.victor - victor) > 0;
    if (isWorse) worst = { clash, victor, weapon };
  }
  return worst;
}
