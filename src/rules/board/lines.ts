// Turns a round's orders into the tests to throw, which are its lines.
import { ofSide } from "../test-state.ts";
import type { Field, Order } from "./orders.ts";

export const LINE_KINDS = ["exchange", "shot", "flight", "spell"] as const;
export type LineKind = (typeof LINE_KINDS)[number];

export interface PlannedLine {
  readonly kind: LineKind;
  /** One for each side of the test. The shooter, the runner or the caster is first. */
  readonly fighters: readonly number[];
  /** Each side's extra dice for ganging up. */
  readonly ganging: readonly number[];
}

export interface Contestant {
  /** Their opponents in this round's single exchanges; −1 for someone who is not in the list. */
  readonly met: readonly number[];
  /** How well they give chase. */
  readonly speed: number;
}

const attacks = (order: Order | null | undefined): number | undefined =>
  order?.kind === "attack" ? order.targets[0] : undefined;

/** Each pair that has an exchange, once. A runner is chased instead, and a pair that has had its exchange has none. */
function pairsOf(fighters: readonly Contestant[], orders: readonly (Order | null)[]): [number, number][] {
  return orders.flatMap((order, self): [number, number][] => {
    const foe = attacks(order);
    if (foe === undefined || orders[foe]?.kind === "flee" || ofSide(fighters, self).met.includes(foe)) return [];
    return foe < self && attacks(orders[foe]) === self ? [] : [[Math.min(self, foe), Math.max(self, foe)]];
  });
}

/**
 * The lines of a round. Each fighter meets one opponent on even terms: the one whom they attack, or else their first
 * attacker. Any other opponent has one more die. A runner whom nobody attacks has no line, and simply gets away.
 */
export function linesFor(
  fighters: readonly Contestant[],
  orders: readonly (Order | null)[],
  field: Pick<Field, "canShoot">,
): PlannedLine[] {
  const pairs = pairsOf(fighters, orders);
  const opponents = fighters.map((): number[] => []);
  for (const [a, b] of pairs) {
    ofSide(opponents, a).push(b);
    ofSide(opponents, b).push(a);
  }
  const faced = fighters.map(({ met }, self) => {
    const [own, foe] = [ofSide(opponents, self), attacks(orders[self])];
    return met[0] ?? (foe !== undefined && own.includes(foe) ? foe : Math.min(...own));
  });
  const lines = pairs.map(([a, b]): PlannedLine => ({
    kind: "exchange",
    fighters: [a, b],
    ganging: [Number(faced[b] !== a), Number(faced[a] !== b)],
  }));

  orders.forEach((order, self) => {
    const add = (kind: LineKind, ...others: number[]) => lines.push({ kind, fighters: [self, ...others], ganging: [] });
    const target = order?.targets[0];
    if (order?.kind === "cast") add("spell");
    if (order?.kind === "shoot" && target !== undefined) {
      if (faced[self] === Infinity && field.canShoot(self, target)) add("shot", target);
    }
    if (order?.kind === "flee") {
      const chasers = orders.flatMap((theirs, other) => (attacks(theirs) === self ? [other] : []));
      const [fastest] = chasers.sort((a, b) => ofSide(fighters, b).speed - ofSide(fighters, a).speed);
      if (fastest !== undefined) add("flight", fastest);
    }
  });
  return lines.sort((a, b) => Math.min(...a.fighters) - Math.min(...b.fighters));
}
