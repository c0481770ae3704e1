// Four clients spend the same heroes' will at once, over a bad network. SW_MOVES and SW_SEED choose a longer run.
import { expect, test } from "./driver/index.ts";
import { ability, joinAll, makeActor, sees, skill } from "./support/game.ts";

const MOVES = Number(process.env.SW_MOVES ?? 40);
const SEED = Number(process.env.SW_SEED ?? 1);
const WILL = 100_000;
const TRIES_A_ROUND = 12;
const EFFECTS = ["raise", "rerollOne", "addDie", "rerollAll", "match", "flip", "maximise"];

/** Mulberry32. It is self-contained, so that the pages can have a copy. */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in a page. Two hands act at once, each on one of the newest cards that this user may play. */
async function playRound([seed, tries]) {
  const random = (CONFIG.Dice.randomUniform = window.seeded(seed));
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { api } = game.system;
  async function act() {
    const mine = (message) => fromUuidSync(message.system.sides[0].actor).isOwner && !message.system.settled;
    const card = pick(game.messages.filter(mine).slice(-4));
    const chance = random();
    if (!card || chance < 0.15) {
      const hero = pick(game.actors.filter(({ isOwner }) => isOwner));
      return api.test(hero, { skill: "lore", difficulty: 9 });
    }
    const { log, sides } = card.system;
    if (log.some(({ throws, faces, takenBack }) => faces.length < throws && !takenBack))
      return api.play(card, { move: "throw" });
    if (chance < 0.25)
      return api.play(card, game.user.isGM ? { move: "takeBack", index: log.length - 1 } : { move: "undo" });
    if (chance < 0.27) return api.play(card, { move: "accept" });
    return api.play(card, { move: "ability", ability: pick(fromUuidSync(sides[0].actor).itemTypes.ability).id });
  }
  const hand = async () => {
    for (let done = 0; done < tries / 2 && game.socket.connected; done++) {
      await act().catch((error) => error.code ?? Promise.reject(error));
    }
  };
  const cutOff = new Promise((resolve) => game.socket.on("disconnect", resolve));
  await Promise.race([Promise.all([hand(), hand()]), cutOff]);
}

const stateOf = (seat) =>
  seat.page.evaluate(() => ({
    will: Object.fromEntries(game.actors.map(({ uuid, system }) => [uuid, system.will.value])),
    receipts: Math.max(...game.actors.map(({ system }) => system.receipts.length)),
    cards: game.messages
      .map(({ id, system }) => ({ id, actor: system.sides[0].actor, log: system.toObject().log }))
      .sort((a, b) => a.id.localeCompare(b.id)),
  }));

test("every hero's will is its start less the costs on its cards, on every client", async ({ world }) => {
  test.setTimeout(60_000 + MOVES * 1500);
  const seats = await joinAll(world, "gm", "gm2", "player1", "player2");
  const items = [skill("Lore", 3), ...EFFECTS.map((effect) => ability(effect))];
  const heroes = [];
  for (const owner of ["player1", "player2", ["player1", "player2"]]) {
    heroes.push(await makeActor(seats[0], { owner, will: WILL, items }));
  }
  for (const [index, seat] of seats.entries()) {
    await sees(seat, ...heroes);
    await seat.page.addInitScript(`window.seeded = ${seeded.toString()}`);
    await seat.page.evaluate(`window.seeded = ${seeded.toString()}; null`);
    world.traffic.delay(seat.user, { min: 0, max: 15, seed: SEED + index });
  }

  const random = seeded(SEED);
  let [moves, cuts] = [0, 0];
  for (let round = 0; moves < MOVES; round++) {
    // A GM is cut just after one of its writes, and a player at any moment. Every third round has no GM by its end.
    const victims = [[seats[0]], [seats[2 + Math.floor(random() * 2)]], seats.slice(0, 2)][round % 3];
    const timers = victims.map(({ user }) => {
      if (user.startsWith("gm")) return void world.traffic.cutAfterWrites(user, 1 + Math.floor(random() * 25));
      return setTimeout(() => world.traffic.cut(user), random() * 400);
    });
    await Promise.all(
      seats.map(({ page }) => page.evaluate(playRound, [Math.floor(random() * 2 ** 31), TRIES_A_ROUND])),
    );
    timers.forEach(clearTimeout);
    for (const { user } of victims) void world.traffic.cutAfterWrites(user, Number.MAX_SAFE_INTEGER);
    await world.traffic.idle();
    for (const seat of seats) {
      if (await seat.page.evaluate(() => game.socket.connected)) continue;
      cuts++;
      await seat.reload();
    }
    moves = (await stateOf(seats[0])).cards.flatMap(({ log }) => log).length;
  }

  await expect(async () => {
    const [first, ...others] = await Promise.all(seats.map(stateOf));
    for (const other of others) expect(other).toEqual(first);
    for (const { uuid } of heroes) {
      const standing = first.cards
        .flatMap(({ actor, log }) => (actor === uuid ? log : []))
        .filter((line) => !line.takenBack);
      expect(first.will[uuid]).toBe(standing.reduce((will, { cost }) => will - cost, WILL));
      expect(first.will[uuid]).toBeLessThan(WILL);
    }
    for (const { log } of first.cards) {
      const used = log.filter((line) => !line.takenBack).map((line) => line.ability.id);
      expect(used).toEqual([...new Set(used)]);
    }
    expect(first.receipts).toBeLessThanOrEqual(30);
  }).toPass({ timeout: 15_000 });
  expect(cuts).toBeGreaterThan(0);
  const { cards, receipts } = await stateOf(seats[0]);
  console.log(
    `${moves} moves on ${cards.length} cards, ${cuts} disconnections, at most ${receipts} receipts on a hero.`,
  );
});
