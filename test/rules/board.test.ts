import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clashOf, counts, fatalLine, resolveRound } from "../../src/rules/board/costs.ts";
import { linesFor } from "../../src/rules/board/lines.ts";
import { foeIn, ORDER_KINDS, ordersFor, TEAMS } from "../../src/rules/board/orders.ts";
import { resolveExchange, resolveFlight } from "../../src/rules/exchange.ts";
import { WEAPON_CLASSES } from "../../src/rules/final-blow.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { resolveShot } from "../../src/rules/shot.ts";
import { seeded } from "./cards.ts";
import { throwOpposed } from "./fights.ts";

const NO_MAP = { paces: () => null, canShoot: () => false };
const BEST_TWO = { rules: RULESETS.bestTwo, options: DEFAULT_OPTIONS };

const fighter = (team, rest = {}) => ({
  team,
  standing: true,
  hidden: false,
  order: null,
  lastFoe: null,
  met: [],
  speed: 1,
  endurance: 12,
  shield: false,
  hero: team === "party",
  drained: false,
  ...rest,
});
const sides = (heroes, foes) => [
  ...Array.from({ length: heroes }, () => fighter("party")),
  ...Array.from({ length: foes }, () => fighter("foes")),
];
const order = (kind, ...targets) => ({ order: { kind, targets } });
const foesOf = (fighters, field = NO_MAP) => ordersFor(fighters, field).map(foeIn);
const linesOf = (fighters, field = NO_MAP) =>
  linesFor(fighters, ordersFor(fighters, field), field).map(
    ({ kind, fighters: pair, ganging }) =>
      `${kind} ${pair.map((one, side) => one + (ganging[side] ? "+" : "")).join(" ")}`,
  );

describe("pairing", () => {
  test("four against six: four even pairs, and the two left over gang up on different heroes", () => {
    expect(linesOf(sides(4, 6))).toEqual(
      ["0 4", "0 8+", "1 5", "1 9+", "2 6", "3 7"].map((pair) => `exchange ${pair}`),
    );
  });

  test("a hero whose foe falls takes on one who was ganging up, and no other pair changes", () => {
    const before = foesOf(sides(4, 6));
    const next = sides(4, 6).map((one, self) => ({ ...one, lastFoe: before[self], standing: self !== 6 }));
    expect(foesOf(next)).toEqual([4, 5, 8, 7, 0, 1, null, 3, 2, 1]);
  });

  test("an order stands, its target turns to face it, and it lapses when the target is out or yields", () => {
    const fighters = [fighter("party", order("attack", 3)), fighter("party"), fighter("foes"), fighter("foes")];
    expect(foesOf(fighters)).toEqual([3, 2, 1, 0]);
    expect(foesOf(fighters.with(3, fighter("foes", { standing: false })))).toEqual([2, 2, 0, null]);
    expect(foesOf(fighters.with(3, fighter("foes", order("yield"))))).toEqual([2, 2, 0, null]);
  });

  test("on a map each goes for the enemy beside them", () => {
    const places = [0, 30, 31, 1];
    const field = { ...NO_MAP, paces: (from, to) => Math.abs(places[from] - places[to]) };
    const parted = sides(2, 2).map((one, self) => ({ ...one, lastFoe: (self + 2) % 4 }));
    expect(foesOf(parted, field)).toEqual([3, 2, 1, 0]);
  });

  test("the hidden and the neutral stay out of it until they have an order", () => {
    const fighters = [fighter("party"), fighter("foes", { hidden: true }), fighter("neutral")];
    expect(linesOf(fighters)).toEqual([]);
    expect(linesOf(fighters.with(1, fighter("foes", { hidden: true, ...order("attack", 0) })))).toEqual([
      "exchange 0 1",
    ]);
  });

  test("an archer shoots only while nobody attacks them, and only within reach", () => {
    const field = { ...NO_MAP, canShoot: (from) => from === 0 };
    expect(linesOf(sides(2, 1), field)).toEqual(["shot 0 2", "exchange 1 2"]);
    expect(linesOf(sides(2, 2), field)).toEqual(["exchange 0 3", "exchange 1 2"]);
    expect(linesOf(sides(2, 1).with(0, fighter("party", order("shoot", 2))))).toEqual(["exchange 1 2"]);
  });

  test("the fastest attacker chases a runner, and one whom nobody attacks has no test", () => {
    const runner = fighter("party", order("flee"));
    expect(linesOf([runner, fighter("foes"), fighter("foes", { speed: 3 })])).toEqual(["flight 0 2"]);
    expect(linesOf([runner, fighter("foes", order("other"))])).toEqual([]);
  });

  test("a single exchange earlier in the round is not repeated, and counts for ganging up", () => {
    const fighters = [fighter("party", { met: [1] }), fighter("foes", { met: [0] }), fighter("foes")];
    expect(linesOf(fighters)).toEqual(["exchange 0 2+"]);
  });
});

const result = (outcome, total) => ({ outcome, total });
const exchange = (fighters, winner, loser, total = 9) =>
  clashOf(BEST_TWO, fighters, { kind: "exchange", fighters: [winner, loser] }, [
    result("success", total),
    result("failure", 4),
  ]);

describe("settling", () => {
  test("someone put out in a round still costs the one whom they beat in it", () => {
    const fighters = [fighter("party"), fighter("party"), fighter("foes", { endurance: 2 })];
    const costs = resolveRound(BEST_TWO, fighters, [exchange(fighters, 0, 2), exchange(fighters, 2, 1)]);
    expect(costs.map(({ lost, out }) => [lost, out])).toEqual([
      [1, false],
      [3, false],
      [2, true],
    ]);
  });

  test("if nobody would be left, the hero with the best total stays up with 1", () => {
    const fighters = sides(2, 2).map((one) => ({ ...one, endurance: 1 }));
    const costs = resolveRound(BEST_TWO, fighters, [exchange(fighters, 2, 0, 12), exchange(fighters, 1, 3, 8)]);
    expect(costs.map(({ out, saved }) => (saved ? "saved" : out))).toEqual([true, "saved", true, true]);
  });

  test("healing and harm by spells count in the same sum", () => {
    const fighters = [fighter("party", { endurance: 2 }), fighter("foes", { endurance: 4 })];
    const costs = resolveRound(BEST_TWO, fighters, [exchange(fighters, 1, 0)], [-4, 3]);
    expect(costs.map(({ lost }) => lost)).toEqual([-1, 4]);
  });
});

const anyRound = fc
  .integer({ min: 2, max: 9 })
  .chain((count) =>
    fc.record({
      ruleset: fc.constantFrom("kaboom", "bestTwo"),
      drain: fc.integer({ min: 1, max: 3 }),
      loss: fc.nat(3),
      seed: fc.integer({ min: 1, max: 2 ** 30 }),
      fighters: fc.array(
        fc.record({
          team: fc.constantFrom(...TEAMS, "party", "foes"),
          endurance: fc.nat(6),
          dice: fc.integer({ min: 1, max: 5 }),
          shield: fc.boolean(),
          drained: fc.constantFrom(false, false, true),
          hidden: fc.constantFrom(false, false, false, true),
          archer: fc.constantFrom(false, false, true),
          weapon: fc.constantFrom(...WEAPON_CLASSES),
          lastFoe: fc.option(fc.nat(count - 1)),
          order: fc.option(
            fc.record({ kind: fc.constantFrom(...ORDER_KINDS), targets: fc.array(fc.nat(count), { maxLength: 2 }) }),
            { freq: 2 },
          ),
        }),
        { minLength: count, maxLength: count },
      ),
    }),
  )
  .map(({ ruleset, drain, loss, seed, fighters: given }) => {
    const game = { rules: RULESETS[ruleset], options: { ...DEFAULT_OPTIONS, drain, loss, kaboomFaces: 4 } };
    const fighters = given.map((one) => fighter(one.team, { ...one, standing: one.endurance > 0 }));
    const field = { ...NO_MAP, canShoot: (from) => fighters[from].archer };
    const orders = ordersFor(fighters, field);
    const random = seeded(seed);
    const lines = linesFor(fighters, orders, field)
      .filter(({ kind }) => kind !== "spell")
      .map((line) => {
        const pools = line.fighters.map((one) => ({ dice: fighters[one].dice, keep: game.rules.keep(null) }));
        return { ...line, results: throwOpposed(game.rules, game.options, pools, random) };
      });
    const clashes = lines.map((line) => clashOf(game, fighters, line, line.results));
    return { game, fighters, field, orders, lines, clashes, random };
  });

const holds = (check) => fc.assert(fc.property(anyRound, check), { numRuns: 600 });

describe("any round", () => {
  test("has lines only for the standing, one exchange a pair, and one even opponent a fighter", () =>
    holds(({ fighters, orders, lines, clashes }) => {
      expect(clashes.every((clash) => counts(fighters, clash))).toBe(true);
      const exchanges = lines.filter(({ kind }) => kind === "exchange");
      expect(new Set(exchanges.map((line) => line.fighters.join())).size).toBe(exchanges.length);
      fighters.forEach((_, self) => {
        const own = exchanges.filter((line) => line.fighters.includes(self));
        const even = own.filter((line) => line.ganging[1 - line.fighters.indexOf(self)] === 0);
        expect(even.length).toBe(Math.min(1, own.length));
        const others = lines.filter((line) => line.kind !== "exchange" && line.fighters[0] === self);
        expect(others.length).toBeLessThanOrEqual(own.length > 0 ? 0 : 1);
        const foe = orders[self]?.kind === "attack" ? foeIn(orders[self]) : null;
        if (foe !== null && orders[foe]?.kind !== "flee")
          expect(own.some((line) => line.fighters.includes(foe))).toBe(true);
      });
    }));

  test("leaves nobody idle who has an enemy in view", () =>
    holds(({ fighters, orders }) => {
      const inView = fighters.filter((one, self) => one.standing && !one.hidden && orders[self]?.kind !== "yield");
      if (!["party", "foes"].every((team) => inView.some((one) => one.team === team))) return;
      for (const one of inView) if (one.team !== "neutral") expect(orders[fighters.indexOf(one)]).not.toBeNull();
    }));

  test("costs what its lines would as single cards, one after another, up to all that a fighter has", () =>
    holds(({ game, fighters, lines, clashes }) => {
      const resolvers = { exchange: resolveExchange, shot: resolveShot, flight: resolveFlight };
      const sturdy = fighters.map((one) => ({ ...one, endurance: 1000 }));
      for (const { kind, fighters: pair, results } of lines) {
        const [a, b] = pair.map((one, side) => ({ ...sturdy[one], ...results[side] }));
        resolvers[kind](game.rules, game.options, a, b).forEach(({ lost, paidDrain }, side) => {
          sturdy[pair[side]].endurance -= lost;
          sturdy[pair[side]].drained ||= paidDrain;
        });
      }
      const costs = resolveRound(game, fighters, clashes);
      const due = fighters.map(({ endurance }, self) => Math.min(endurance, 1000 - sturdy[self].endurance));
      expect(costs.map(({ lost, saved }) => lost + Number(saved))).toEqual(due);
      const wouldAllFall = fighters.every(({ endurance }, self) => due[self] === endurance);
      const standing = fighters.filter(({ endurance }) => endurance > 0);
      if (!wouldAllFall || standing.length > 2) {
        const saved = fighters.filter((_, self) => costs[self].saved).map(({ hero }) => hero);
        expect(saved).toEqual(wouldAllFall && standing.some(({ hero }) => hero) ? [true] : []);
      }
    }));

  test("comes out the same in any order of its lines, final blows included", () =>
    holds(({ game, fighters, clashes, random }) => {
      const shuffled = clashes
        .map((clash) => ({ clash, place: random() }))
        .sort((a, b) => a.place - b.place)
        .map(({ clash }) => clash);
      const outcome = (list) => [
        resolveRound(game, fighters, list),
        fighters.map((_, self) => fatalLine(self, list, (_clash, victor) => fighters[victor].weapon)?.victor),
      ];
      expect(outcome(shuffled)).toEqual(outcome(clashes));
    }));

  test("between two fighters alone is a single exchange", () =>
    holds(({ game, fighters, lines }) => {
      for (const { fighters: pair, results } of lines.filter(({ kind }) => kind === "exchange")) {
        const two = pair.map((one) => fighters[one]);
        const clash = clashOf(game, two, { kind: "exchange", fighters: [0, 1] }, results);
        const costs = resolveRound(game, two, [clash]).map(({ lost, paidDrain, out }, self) => {
          return { lost, paidDrain, out, beaten: out && fatalLine(self, [clash], () => "light") !== undefined };
        });
        const [a, b] = two.map((one, side) => ({ ...one, ...results[side] }));
        expect(costs).toEqual(resolveExchange(game.rules, game.options, a, b));
      }
    }));

  test("with no orders given, is paired the same way again until someone falls", () =>
    holds(({ fighters, field }) => {
      const free = fighters.map((one) => ({ ...one, order: null }));
      const first = ordersFor(free, field);
      const again = free.map((one, self) => ({ ...one, lastFoe: foeIn(first[self]) }));
      expect(linesFor(free, ordersFor(again, field), field)).toEqual(linesFor(free, first, field));
    }));
});
