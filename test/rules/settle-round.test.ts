import fc from "fast-check";
import { expect, test } from "vitest";
import { linesFor } from "../../src/rules/board/lines.ts";
import { foeIn, ordersFor } from "../../src/rules/board/orders.ts";
import { changesOf, hasUsefulMove, healingFirst, winnerOf, withSecondChance } from "../../src/rules/board/round.ts";
import { settleRound } from "../../src/rules/board/settle-round.ts";
import { NO_SETTLEMENT } from "../../src/rules/card.ts";
import { harm, vitalsAfter } from "../../src/rules/change.ts";
import { healed } from "../../src/rules/harm.ts";
import { entryFor, figuresAfter, MOST_ENTRIES, NO_SOURCE, replay, withEntry } from "../../src/rules/history.ts";
import { NOT_SHOWN, scheduleOf, shownOf } from "../../src/view/card/landing.ts";
import { bestTwoDuel, bestTwoTest, d10s, kaboomDuel, means, play, roll, seeded } from "./cards.ts";

const vitals = (uuid, value) => ({
  uuid,
  name: uuid,
  endurance: { value, max: 12 },
  will: { value: 0, max: 0 },
  conditions: [],
  defeated: false,
});

const lineOf = (kind, fighters, state, more = {}) => ({
  ...state,
  kind,
  fighters,
  settlement: NO_SETTLEMENT,
  sides: state.sides.map((side, at) => ({
    ...side,
    actor: `${fighters[at]}`,
    shield: false,
    weapon: "light",
    ...more,
  })),
});

const roundOf = (teams, lines, orders = []) => ({
  combat: "c",
  number: 1,
  reversed: false,
  lines,
  fighters: teams.map((team, self) => ({
    actor: `${self}`,
    team,
    hero: team === "party",
    order: orders[self]?.kind ?? "attack",
    foe: foeIn(orders[self]),
    end: "standing",
  })),
});

const presentWith = (endurances) =>
  endurances.map((value, self) => ({ vitals: vitals(`${self}`, value), drained: false, revivals: 0 }));

const figures = (round, present) =>
  present.map((one) =>
    healingFirst(changesOf(round))
      .filter(({ actor }) => actor === one.vitals.uuid)
      .reduce(vitalsAfter, one.vitals),
  );

const anyThrownRound = fc
  .record({
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
    fighters: fc.array(
      fc.record({
        team: fc.constantFrom("party", "foes"),
        endurance: fc.integer({ min: 1, max: 7 }),
        archer: fc.boolean(),
        order: fc.constantFrom(null, null, null, { kind: "flee", targets: [] }, { kind: "yield", targets: [] }),
      }),
      { minLength: 2, maxLength: 8 },
    ),
  })
  .map(({ seed, fighters: given }) => {
    const random = seeded(seed);
    const fighters = given.map((one) => ({ ...one, standing: true, hidden: false, lastFoe: null, met: [], speed: 0 }));
    const field = { paces: () => null, canShoot: (from) => fighters[from].archer };
    const orders = ordersFor(fighters, field);
    const lines = linesFor(fighters, orders, field).map(({ kind, fighters: pair }) =>
      lineOf(kind, pair, bestTwoDuel(roll(random, 2, 6), roll(random, 2, 6))),
    );
    const round = roundOf(
      fighters.map(({ team }) => team),
      lines,
      orders,
    );
    return { round, present: presentWith(fighters.map(({ endurance }) => endurance)) };
  });

test("a settled round leaves everyone the same in any order of its lines", () => {
  fc.assert(
    fc.property(anyThrownRound, ({ round, present }) => {
      const [forwards, backwards] = [round.lines, round.lines.toReversed()].map((lines) => {
        const done = settleRound({ ...round, lines }, present, new Map());
        const blows = done.lines.flatMap(({ fighters, settlement: { blow } }) =>
          blow.stage === "none" ? [] : `${fighters.join()} ${blow.victim}`,
        );
        return [figures(done, present), done.fighters, blows.sort((a, b) => a.localeCompare(b))];
      });
      expect(backwards).toEqual(forwards);
      forwards[0].forEach(({ endurance, conditions, defeated }, self) => {
        const { end } = forwards[1][self];
        expect([endurance.value === 0, conditions.includes("exhausted")]).toEqual([end === "out", end === "out"]);
        expect(defeated).toBe(end !== "standing" && end !== "saved");
      });
    }),
    { numRuns: 400 },
  );
});

test("replaying a round's history without one line gives what the round would have cost without it", () => {
  fc.assert(
    fc.property(anyThrownRound, fc.nat(), ({ round, present }, pick) => {
      const done = settleRound(round, present, new Map());
      const dropped = pick % round.lines.length;
      const without = settleRound(
        { ...round, lines: round.lines.filter((_, at) => at !== dropped) },
        present,
        new Map(),
      );
      fc.pre(round.lines.length > 0 && ![...done.fighters, ...without.fighters].some(({ end }) => end === "saved"));
      const kept = done.lines.flatMap(({ settlement }, at) => (at === dropped ? [] : settlement.changes));
      const replayed = present.map(({ vitals: { uuid, endurance } }) => {
        const entries = kept
          .filter(({ actor }) => actor === uuid)
          .map((one) => entryFor(one, NO_SOURCE, { endurance: 12, will: 0 }));
        return replay({ endurance: endurance.value, will: 0, wealth: 0, advances: 0 }, entries).at(-1).endurance;
      });
      expect(replayed).toEqual(figures(without, present).map(({ endurance }) => endurance.value));
    }),
    { numRuns: 400 },
  );
});

test("a history that is shortened in the middle of a round still takes that round's drain once", () => {
  let history = { start: { endurance: 500, will: 0, wealth: 0, advances: 0 }, entries: [], shortened: false };
  for (let line = 0; line < 2 * MOST_ENTRIES; line++) {
    const round = Math.floor(line / 3);
    const paid = { ...harm(vitals("0", 500), 0), drain: 1, round: `c.${round}` };
    history = withEntry(history, entryFor(paid, NO_SOURCE, { endurance: 500, will: 0 }));
    expect(figuresAfter(history).endurance).toBe(499 - round);
  }
});

test("fighting ends hiding", () => {
  const present = presentWith([5, 5]).map((one) => ({ ...one, vitals: { ...one.vitals, conditions: ["hidden"] } }));
  const round = roundOf(["party", "foes"], [lineOf("exchange", [0, 1], bestTwoDuel([6, 6], [1, 1]))]);
  expect(figures(settleRound(round, present, new Map()), present).map(({ conditions }) => conditions)).toEqual([
    [],
    [],
  ]);
});

test("a healing spell keeps someone up, and a harmful one adds to a blow", () => {
  const present = presentWith([2, 12, 4]);
  const spell = lineOf("spell", [1], bestTwoTest([6, 6], 2));
  const round = roundOf(["party", "party", "foes"], [lineOf("exchange", [0, 2], bestTwoDuel([1, 1], [6, 6])), spell]);
  const changes = [healed(present[0].vitals, 3), harm(present[2].vitals, 3)];
  const done = settleRound(round, present, new Map([[1, { ...NO_SETTLEMENT, changes }]]));
  expect(figures(done, present).map(({ endurance }) => endurance.value)).toEqual([2, 12, 0]);
  expect(done.lines.map(({ settlement }) => settlement.blow.stage)).toEqual(["none", "none"]);
  expect(winnerOf(done.fighters)).toBe("party");
});

test("a nameless foe takes no final blow, and a line with a deleted fighter costs nothing", () => {
  const line = (more) => lineOf("exchange", [0, 1], bestTwoDuel([6, 6], [1, 1]), more);
  const settle = (more, present) => settleRound(roundOf(["party", "foes"], [line(more)]), present, new Map());
  const stages = [false, true].map(
    (nameless) => settle({ nameless }, presentWith([5, 3])).lines[0].settlement.blow.stage,
  );
  expect(stages).toEqual(["offered", "none"]);
  expect(changesOf(settle({}, presentWith([5, 3]).with(1, null)))).toEqual([]);
});

test("only someone who could do better is asked, and a second chance is begun for whoever is behind", () => {
  const asks = (ours, theirs) =>
    hasUsefulMove(lineOf("exchange", [0, 1], bestTwoDuel(ours, theirs)), 0, means(6, "raise"));
  expect([asks([4, 4], [4, 4]), asks([1, 1], [6, 6]), asks([6, 5], [1, 1])]).toEqual([true, false, false]);
  const line = lineOf("exchange", [0, 1], kaboomDuel(d10s([9], 20), d10s([2], 20)));
  expect(withSecondChance(line).log).toMatchObject([{ kind: "secondChance", side: 1, throws: 1 }]);
});

test("a foe's dice land together and first, a hero's one at a time, and later only the new ones", () => {
  const line = lineOf("exchange", [0, 1], bestTwoDuel([1, 2, 3], [4, 5]));
  const steps = (state, before) => scheduleOf(state, before, (side) => side === 0, 10);
  expect(steps(line, NOT_SHOWN)).toMatchObject({ sides: [{ dice: [12, 13, 14] }, { dice: [11, 11] }], end: 15 });
  const rerolled = play(line, "rerollOne", { die: 1, faces: [6] });
  expect(steps(rerolled, shownOf(line))).toMatchObject({ sides: [{ dice: [0, 11, 0] }, { dice: [0, 0] }], end: 12 });
  expect(steps(play(line, "raise"), shownOf(line)).end).toBe(0);
});
