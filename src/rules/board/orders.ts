// What each fighter does in a round. Fighters are named by their place in one list.
import { ofSide } from "../test-state.ts";

export const ORDER_KINDS = ["attack", "shoot", "cast", "flee", "yield", "other"] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

export const TEAMS = ["party", "foes", "neutral"] as const;
export type Team = (typeof TEAMS)[number];

export interface Order {
  readonly kind: OrderKind;
  /** One for an attack or a shot, and any number for a spell. */
  readonly targets: readonly number[];
}

export interface Orderable {
  readonly team: Team;
  /** They have endurance, and have neither fled nor yielded. */
  readonly standing: boolean;
  /** Hidden from the players. They are given no foe, and become nobody's, unless an order says so. */
  readonly hidden: boolean;
  /** The order that someone chose for them. */
  readonly order: Order | null;
  /** Whom they attacked or shot at in the last round. */
  readonly lastFoe: number | null;
}

/** Where the fighters stand. */
export interface Field {
  /** Null with no map. */
  paces(from: number, to: number): number | null;
  canShoot(from: number, to: number): boolean;
}

/** A fighter goes this many paces further to reach an enemy who has one opponent fewer. */
const PACES_PER_OPPONENT = 6;

export const areEnemies = (a: Pick<Orderable, "team">, b: Pick<Orderable, "team">): boolean =>
  a.team !== b.team && a.team !== "neutral" && b.team !== "neutral";

/** The chosen order, unless it has lapsed because its targets have left the fight. */
function standingOrder(fighters: readonly Orderable[], self: number): Order | null {
  const { standing, order, team } = ofSide(fighters, self);
  if (!standing || !order) return null;
  const isThere = (target: number) => fighters[target]?.standing === true && fighters[target].order?.kind !== "yield";
  if (order.kind === "cast") {
    // A spell may be meant to bring a friend round.
    const targets = order.targets.filter((target) => isThere(target) || fighters[target]?.team === team);
    return targets.length > 0 || order.targets.length === 0 ? { kind: "cast", targets } : null;
  }
  if (order.kind !== "attack" && order.kind !== "shoot") return { kind: order.kind, targets: [] };
  const target = order.targets.find((one) => one !== self && isThere(one));
  return target === undefined ? null : { kind: order.kind, targets: [target] };
}

function lowest(choices: readonly number[], cost: (choice: number) => number): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (const choice of choices) {
    const own = cost(choice);
    if (own < least) [best, least] = [choice, own];
  }
  return best;
}

/**
 * Everyone's order for a round; null for whoever is out, or has nobody to fight. Those with no order keep their foe, or
 * else face whoever attacks them, or else go for the enemy with the fewest opponents. Those who can shoot do, unless
 * they are attacked.
 */
export function ordersFor(fighters: readonly Orderable[], field: Field): (Order | null)[] {
  const orders = fighters.map((_, self) => standingOrder(fighters, self));
  const everyone = fighters.map((_, self) => self);
  const attackers = fighters.map((): number[] => []);
  const opponents = fighters.map(() => 0);
  const lastFoe = (self: number) => ofSide(fighters, self).lastFoe;
  const paces = (from: number, to: number) => field.paces(from, to) ?? 0;

  function aim(self: number, kind: OrderKind, target: number): void {
    orders[self] = { kind, targets: [target] };
    if (kind === "attack") ofSide(attackers, target).push(self);
    if (ofSide(attackers, self).includes(target)) return;
    opponents[target] = ofSide(opponents, target) + 1;
    if (kind === "attack") opponents[self] = ofSide(opponents, self) + 1;
  }
  orders.forEach((order, self) => order?.kind === "attack" && aim(self, "attack", ofSide(order.targets, 0)));

  const inView = everyone.filter((self) => {
    const { standing, hidden } = ofSide(fighters, self);
    return standing && !hidden && orders[self]?.kind !== "yield";
  });
  const inTeam = (team: Team) => inView.filter((self) => ofSide(fighters, self).team === team);
  const enemies: Record<Team, number[]> = { party: inTeam("foes"), foes: inTeam("party"), neutral: [] };
  const enemiesOf = (self: number) => enemies[ofSide(fighters, self).team];
  const free = inView.filter((self) => !orders[self]);
  const shooters = free.filter((self) => enemiesOf(self).some((enemy) => field.canShoot(self, enemy)));
  const closing = free.filter((self) => !shooters.includes(self));

  for (const self of closing) {
    const foe = lastFoe(self);
    const isPair = foe !== null && lastFoe(foe) === self && closing.includes(foe) && enemiesOf(self).includes(foe);
    if (isPair && paces(self, foe) <= PACES_PER_OPPONENT) aim(self, "attack", foe);
  }

  // Of enemies who are otherwise equal, the one that they were already fighting.
  const newness = (self: number, enemy: number) => (lastFoe(self) === enemy ? 0 : lastFoe(enemy) === self ? 0.1 : 0.2);
  const best = (self: number, choices: readonly number[]) =>
    lowest(choices, (one) => paces(self, one) + PACES_PER_OPPONENT * ofSide(opponents, one) + newness(self, one));
  const attacker = (self: number) => lowest(ofSide(attackers, self), (one) => newness(self, one));
  const nearestFirst = closing
    .filter((self) => !orders[self])
    .map((self) => ({ self, gap: Math.min(...enemiesOf(self).map((enemy) => paces(self, enemy))) }))
    .sort((a, b) => a.gap - b.gap || a.self - b.self);
  for (const { self } of nearestFirst) {
    const foe = orders[self] ? undefined : (attacker(self) ?? best(self, enemiesOf(self)));
    if (foe !== undefined) aim(self, "attack", foe);
  }

  for (const self of everyone.filter((one) => shooters.includes(one) || orders[one]?.kind === "shoot")) {
    const foe = attacker(self);
    const inReach = () => enemiesOf(self).filter((enemy) => field.canShoot(self, enemy));
    const target = foe ?? orders[self]?.targets[0] ?? best(self, inReach());
    if (target !== undefined) aim(self, foe === undefined ? "shoot" : "attack", target);
  }
  return orders;
}

/** Whom an order attacks or shoots at. */
export const foeIn = (order: Order | null | undefined): number | null =>
  order?.kind === "attack" || order?.kind === "shoot" ? (order.targets[0] ?? null) : null;
