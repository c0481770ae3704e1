import { sum } from "../../rules/numbers.ts";
import type { Gear } from "./hero.ts";

export const quantityOf = (gear: readonly Gear[], key: string): number =>
  sum(gear.map((item) => (item.key === key ? item.quantity : 0)));

/** The same thing, though perhaps more or less of it. */
export const isSameItem = (a: Gear, b: Gear): boolean =>
  a.key === b.key && a.id === b.id && a.source === b.source && a.kind === b.kind && a.weapon === b.weapon;

/** A book's own gear joins any of its name. An item that a book took joins only what is left of that very item. */
export function withMore(gear: readonly Gear[], item: Gear): readonly Gear[] {
  if (item.quantity <= 0) return gear;
  const held = gear.find(({ id, key }) => (item.id ? id === item.id : item.source === "" && key === item.key));
  return held
    ? gear.map((one) => (one === held ? { ...held, quantity: held.quantity + item.quantity } : one))
    : [...gear, item];
}

/** Takes up to `count` of a name, from the earliest items first. */
export function withLess(gear: readonly Gear[], key: string, count: number): readonly Gear[] {
  let wanted = count;
  return gear.flatMap((item) => {
    const taken = item.key === key ? Math.min(wanted, item.quantity) : 0;
    wanted -= taken;
    if (taken === 0) return [item];
    return taken === item.quantity ? [] : [{ ...item, quantity: item.quantity - taken }];
  });
}

/** What one list has over another, by name. */
export const surplus = (list: readonly Gear[], others: readonly Gear[]): readonly Gear[] =>
  others.reduce((rest, { key, quantity }) => withLess(rest, key, quantity), list);
