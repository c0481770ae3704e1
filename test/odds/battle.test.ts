import { expect, test } from "vitest";
import { fairFight } from "../../src/odds/battle/fair-fight.ts";
import { estimate, finish, forecast } from "../../src/odds/battle/forecast.ts";
import { openingOf } from "../../src/odds/battle/formations.ts";
import { battlePlayer } from "../../src/odds/battle/play-out.ts";
import { battleOdds, battleOf } from "../../src/odds/battle/query.ts";
import { throwLine } from "../../src/odds/battle/throw-line.ts";
import { advise } from "../../src/odds/advice.ts";
import { fightOdds } from "../../src/odds/public.ts";
import { clashOf, fatalLine, resolveRound } from "../../src/rules/board/costs.ts";
import { linesFor } from "../../src/rules/board/lines.ts";
import { foeIn, ordersFor } from "../../src/rules/board/orders.ts";
import { finalBlow } from "../../src/rules/final-blow.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { isSuccess } from "../../src/rules/outcome.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { ability, bestTwoDuel, outcome, refusal, roll, seeded, throwsOf } from "../rules/cards.ts";
import { throwOpposed } from "../rules/fights.ts";

const hero = (dice, rest = {}) => ({ dice, endurance: 12, hero: true, ...rest });
const many = (count, one) => Array(count).fill(one);
const GAMES = ["bestTwo", "kaboom"];

test.each(GAMES)("one against one is exact in %s, and playing it out agrees", (ruleset) => {
  const [a, b] = [hero(3, { shield: true }), { dice: 4, endurance: 8, weapon: "monstrous" }];
  const { chance, exchanges } = fightOdds({ a, b, ruleset });
  const exact = battleOdds({ a: [a], b: [b], ruleset });
  expect(exact).toMatchObject({ chance, margin: 0, rounds: exchanges, withWill: { chance, margin: 0 } });
  const played = finish(estimate(battleOf({ a, b, ruleset }), false, 0.006));
  expect(Math.abs(played.chance - chance)).toBeLessThan(0.01);
  expect(Math.abs(played.death - exact.death)).toBeLessThan(0.005);
  expect(played.rounds).toBeCloseTo(exchanges, 1);
});

test.each(GAMES)("in %s the truth is within an estimate's margin about 19 times in 20", (ruleset) => {
  const [a, b] = [hero(3, { endurance: 8 }), { dice: 3, endurance: 8 }];
  const [{ chance }, battle] = [fightOdds({ a, b, ruleset }), battleOf({ a, b, ruleset })];
  const estimates = Array.from({ length: 200 }, (_, seed) => finish(estimate(battle, false, 0.03, 1000 + seed)));
  const within = estimates.filter((one) => Math.abs(one.chance - chance) <= one.margin);
  expect(within.length).toBeGreaterThanOrEqual(182);
  expect(within.length).toBeLessThan(200);
});

// An estimate is corrected by its battles' luck, so luck that did not average 0 would bias it.
test.each(GAMES)("luck averages 0 in %s when will is spent, even on an ability that is free", (ruleset) => {
  const abilities = [{ effect: "raise", cost: 0 }, { effect: "rerollAll" }, { effect: "hinder" }];
  const a = [hero(3, { will: 6, abilities }), hero(2, { will: 2, abilities, shot: 3 })];
  const battle = battleOf({ ruleset, a, b: [hero(3, { shot: 2 }), hero(4)] });
  const play = battlePlayer(battle, openingOf(battle), true, seeded(5));
  const lucks = Array.from({ length: 10_000 }, () => play().luck);
  expect(Math.max(...lucks)).toBeGreaterThan(2);
  expect(Math.abs(lucks.reduce((x, y) => x + y) / lucks.length)).toBeLessThan(0.05);
});

/** A battle with every die thrown on a card and every round paired afresh, which the forecast saves itself. */
function playedSlowly(battle, random) {
  const fighters = [...battle.a, ...battle.b].map((one, self) => ({
    ...one,
    team: self < battle.a.length ? "party" : "foes",
    drained: false,
    standing: true,
    hidden: false,
    order: null,
    lastFoe: null,
    met: [],
    speed: 0,
  }));
  const field = { paces: () => null, canShoot: (from) => fighters[from].shot !== null };
  const isUp = (team) => fighters.some((one) => one.team === team && one.standing);
  let [rounds, death] = [0, false];
  for (; isUp("party") && isUp("foes"); rounds++) {
    const orders = ordersFor(fighters, field);
    const clashes = linesFor(fighters, orders, field).map((line) => {
      const [first, second] = line.fighters.map((one) => fighters[one]);
      const pools =
        line.kind === "shot"
          ? [first.shot, second.dodge]
          : [first, second].map(({ dice, keep }, side) => ({ dice: dice + line.ganging[side], keep }));
      return clashOf(battle, fighters, line, throwOpposed(battle.rules, battle.options, pools, random));
    });
    resolveRound(battle, fighters, clashes).forEach(({ lost, out }, self) => {
      const one = fighters[self];
      Object.assign(one, {
        endurance: one.endurance - lost,
        standing: one.standing && !out,
        lastFoe: foeIn(orders[self]),
      });
      const blow = out && one.hero && fatalLine(self, clashes, (_, victor) => fighters[victor].weapon);
      if (blow) death ||= finalBlow(roll(random, 2, 6), blow.weapon, one.protection).fate === "dead";
    });
  }
  return { chance: Number(isUp("party")), rounds, death: Number(death) };
}

test.each(GAMES)("a mixed battle in %s comes out as it does when played card by card", (ruleset) => {
  const battle = battleOf({
    ruleset,
    a: [hero(4, { endurance: 8 }), hero(3, { endurance: 6 }), hero(2, { endurance: 5, shot: 4 })],
    b: [...many(2, { dice: 3, endurance: 6, weapon: "monstrous", dodge: 2 }), { dice: 3, endurance: 7, shield: true }],
  });
  const random = seeded(7);
  const played = Array.from({ length: 2000 }, () => playedSlowly(battle, random));
  const mean = (key) => played.reduce((total, one) => total + one[key], 0) / played.length;
  const { chance, margin, rounds, death } = finish(forecast(battle));
  expect(margin).toBeGreaterThan(0.01);
  expect(margin).toBeLessThanOrEqual(0.02);
  expect(Math.abs(chance - mean("chance"))).toBeLessThan(0.04);
  expect(Math.abs(death - mean("death"))).toBeLessThan(0.04);
  expect(Math.abs(rounds - mean("rounds"))).toBeLessThan(0.1);
});

test.each(["raise", "rerollOne", "addDie", "rerollAll", "match", "flip", "maximise", "hinder"])(
  "%s wins as many lines in a forecast as its button promises on a card",
  (effect) => {
    const means = { will: 4, abilities: [ability(effect)] };
    const throws = throwsOf(4, 6).map((faces) => bestTwoDuel(faces.slice(0, 2), faces.slice(2)));
    const promised = throws.map((state) => (isSuccess(outcome(state)) ? 1 : advise(state, 0, means).moves[0].chance));
    const [random, pool] = [seeded(3), { dice: 2, keep: 2 }];
    const game = { rules: RULESETS.bestTwo, options: DEFAULT_OPTIONS };
    const wins = Array.from({ length: 20_000 }, () =>
      throwLine(game, pool, pool, { ...means, uses: 0 }, (faces) => roll(random, 1, faces)[0]),
    ).filter(([ours]) => isSuccess(ours.outcome));
    expect(Math.abs(wins.length / 20_000 - promised.reduce((a, b) => a + b) / throws.length)).toBeLessThan(0.01);
  },
);

test("will helps while it lasts, plate saves lives, and the same question gets the same answer", () => {
  const query = (rest) => ({
    a: many(4, hero(3, { abilities: [{ effect: "rerollOne" }], ...rest })),
    b: many(6, { dice: 3, endurance: 10 }),
  });
  const [none, little, much] = [0, 1, 6].map((will) => battleOdds(query({ will })));
  expect(none.withWill.chance).toBe(none.chance);
  expect(little.withWill.chance).toBeGreaterThan(none.chance + 0.05);
  expect(much.withWill.chance).toBeGreaterThan(little.withWill.chance + 0.05);
  expect(none.death).toBeGreaterThan(0.1);
  expect(battleOdds(query({ protection: "plate" })).death).toBe(0);
  expect(battleOdds(query({ will: 1 }))).toEqual(little);
});

test("a fair fight is the number of foes that comes nearest to even", () => {
  const [a, foe] = [many(4, hero(3)), { dice: 3, endurance: 6 }];
  const battle = battleOf({ a, b: foe });
  const { count, chance } = finish(fairFight({ ...battle, b: [] }, battle.b[0]));
  const offEven = (foes) => Math.abs(battleOdds({ a, b: many(foes, foe) }).chance - 0.5);
  expect(Math.abs(chance - 0.5)).toBe(offEven(count));
  expect(offEven(count)).toBeLessThan(Math.min(offEven(count - 1), offEven(count + 1)));
});

test.each([
  undefined,
  { a: [], b: [hero(2)] },
  { a: [hero(2), null], b: [hero(2)] },
  { a: [hero(7), hero(2)], b: [hero(2)] },
  { a: many(2, hero(2, { endurance: 0 })), b: [hero(2)] },
  { a: many(101, hero(2)), b: [hero(2)] },
  { a: hero(2, { weapon: "spoon" }), b: hero(2) },
  { a: hero(2, { abilities: [{ effect: "wish" }] }), b: hero(2) },
  { a: many(2, hero(2)), b: hero(2), options: { drain: -1 } },
  { a: hero(2), b: hero(2), ruleset: "d20" },
])("bad input is refused (%#)", (query) => expect(() => battleOdds(query)).toThrow(refusal("badOdds")));
