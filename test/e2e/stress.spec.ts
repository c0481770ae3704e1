// Six tabs spend the same heroes' will at once, on cards and on the board, over a bad network.
// SW_MOVES and SW_SEED choose a longer run.
import { expect, test } from "./driver/index.ts";
import { ability, joinAll, makeActor, sees, setSetting, skill } from "./support/game.ts";
import { keepDeletedCards, playAtRandom, readWorld, seeded, stopDrawingChat } from "./support/stress.ts";

const MOVES = Number(process.env.SW_MOVES ?? 30);
const SEED = Number(process.env.SW_SEED ?? 1);
const PLENTY = 100_000;
const TRIES_A_ROUND = MOVES > 100 ? 24 : 8;
const EFFECTS = ["raise", "rerollOne", "addDie", "rerollAll", "match", "flip", "maximise"];

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function reload(seat) {
  await seat.reload();
  await seat.page.evaluate(stopDrawingChat);
}

/** What a card has cost or given each actor, by its own record. */
function changesOn({ type, system }) {
  if (type === "deed") return system.reversedBy ? [] : system.changes;
  if (type === "round") return system.lines.flatMap((line) => changesOn({ type: "test", system: line }));
  if (system.settlement.reversed) return [];
  const moves = system.log.filter(({ takenBack }) => !takenBack);
  return [
    ...moves.map(({ side, cost }) => ({ actor: system.sides[side].actor, will: -cost })),
    ...system.settlement.changes,
  ];
}

/** The drain is due once in a round of the tracker, whichever of the round's cards and lines still stand. */
function enduranceIn(changes) {
  const drains = new Map(changes.filter(({ drain }) => drain).map((one) => [one.round || one, one.drain]));
  const amounts = [
    ...changes.map(({ intended, endurance }) => intended ?? endurance ?? 0),
    ...[...drains.values()].map((drain) => 0 - drain),
  ];
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

const testsOn = ({ system }) => system.lines ?? [system];

/** Each is one kind of trouble, which starts during a round and is over when it resolves. */
function troubles({ traffic }, random, [gm, gmAgain, second, player, playerAgain], count) {
  /** Users are cut just after one of their writes, or else at some moment, and come back with no reload. */
  async function drop(...seats) {
    const users = [...new Set(seats.map(({ user }) => user))];
    const cuts = users.map((user) => traffic.cutAfterWrites(user, 1 + Math.floor(random() * 8)));
    await Promise.race([...cuts, pause(200 + random() * 600)]);
    for (const user of users) {
      void traffic.cutAfterWrites(user, Number.MAX_SAFE_INTEGER);
      traffic.cut(user);
    }
    await pause(300);
    await Promise.all(seats.map((seat) => seat.reconnect()));
    count.drops += seats.length;
  }
  async function freeze(...seats) {
    await pause(random() * 400);
    const wakers = await Promise.all(seats.map((seat) => seat.freeze()));
    await pause(2500 + random() * 2500);
    for (const wake of wakers) await wake();
    count.sleeps += seats.length;
  }
  const either = (...seats) => seats[Math.floor(random() * seats.length)];
  return [
    () => freeze(gm, gmAgain),
    () => drop(gm, gmAgain, second),
    () => freeze(second, either(player, playerAgain)),
    () => drop(player, playerAgain),
    () => drop(gm, gmAgain),
    () => freeze(either(gm, gmAgain)),
    () => drop(second),
  ];
}

test("every actor's figures are their start and what their cards say, in every tab @table", async ({ world }) => {
  test.setTimeout(120_000 + MOVES * 3000);
  // Two users may delete a card at once, or one as the writer changes it.
  world.allowErrors(/ChatMessage "\w+" does not exist/);
  const seats = await joinAll(world, "gm", "gm", "gm2", "player1", "player1", "player2");
  const [gm, witness] = [seats[0], seats[5]];
  const items = [skill("Lore", 3), skill("Combat", 2), ...EFFECTS.map((effect) => ability(effect))];
  const actors = [await makeActor(gm, { name: "Wolf", type: "creature", will: PLENTY, endurance: PLENTY })];
  for (const owner of ["player1", "player2", ["player1", "player2"]]) {
    actors.push(await makeActor(gm, { owner, will: PLENTY, endurance: PLENTY, items }));
  }
  await gm.page.evaluate(async () => {
    await Combat.create({
      active: true,
      round: 1,
      turn: 0,
      combatants: game.actors.map(({ id }) => ({ actorId: id })),
    });
  });
  for (const [index, seat] of seats.entries()) {
    await setSetting(seat, "opensBoard", false);
    await sees(seat, ...actors);
    await seat.page.evaluate(stopDrawingChat);
    await seat.page.addInitScript(`window.seeded = ${seeded.toString()}`);
    await seat.page.evaluate(`window.seeded = ${seeded.toString()}; null`);
    world.traffic.delay(seat.user, { min: 0, max: 15, seed: SEED + index });
  }
  await witness.page.evaluate(keepDeletedCards);
  const everyCard = async () => {
    const [{ cards }, deleted] = [await witness.page.evaluate(readWorld), await witness.page.evaluate("deleted")];
    return { cards, deleted, moves: [...cards, ...deleted].flatMap(testsOn).flatMap(({ log }) => log ?? []).length };
  };

  const random = seeded(SEED);
  const count = { drops: 0, sleeps: 0, reloads: 0 };
  const trouble = troubles(world, random, seats, count);
  for (let round = 0; round < 3 || (await everyCard()).moves < MOVES; round++) {
    const playing = seats.map(({ page }) =>
      page.evaluate(playAtRandom, [Math.floor(random() * 2 ** 31), TRIES_A_ROUND]),
    );
    await Promise.all([...playing, trouble[round % trouble.length]()]);
    if (round % 3 === 1) await reload(seats[count.reloads++ % 5]);
  }

  await expect(async () => {
    const [first, ...others] = await Promise.all(seats.map(({ page }) => page.evaluate(readWorld)));
    for (const other of others) expect(other).toEqual(first);
    const { cards, deleted } = await everyCard();
    const changes = [...cards, ...deleted.filter(({ system }) => system.settled !== false)].flatMap(changesOn);
    for (const { uuid } of actors) {
      const total = (name) =>
        changes.reduce((sum, change) => sum + (change.actor === uuid ? (change[name] ?? 0) : 0), 0);
      const expected = {
        will: PLENTY + total("will"),
        endurance: PLENTY + enduranceIn(changes.filter(({ actor }) => actor === uuid)),
        advances: total("advances"),
      };
      expect(first.figures[uuid]).toEqual(expected);
    }
    for (const { log = [] } of cards.flatMap(testsOn)) {
      const used = log.filter((line) => !line.takenBack).map((line) => line.ability.id);
      expect(used).toEqual([...new Set(used)]);
    }
    expect(changes.filter(({ will }) => will < 0).length).toBeGreaterThan(0);
    const rounds = cards.filter(({ type, system }) => type === "round" && !system.reversed);
    expect(new Set(rounds.map(({ system }) => system.number)).size).toBe(rounds.length);
    expect(rounds.filter(({ system }) => !system.settled).length).toBeLessThanOrEqual(1);
    expect([...cards, ...deleted].filter(({ type }) => type === "round").length).toBeGreaterThan(0);
    expect(first.receipts).toBeLessThanOrEqual(30);
  }).toPass({ timeout: 20_000 });

  const { cards, deleted, moves } = await everyCard();
  const reversed = [...cards, ...deleted].filter(
    ({ system }) => system.reversedBy || system.reversed || system.settlement?.reversed,
  ).length;
  const rounds = [...cards, ...deleted].filter(({ type }) => type === "round").length;
  console.log({ moves, rounds, cards: cards.length + deleted.length, deleted: deleted.length, reversed, ...count });
});
