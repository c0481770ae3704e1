// One tab writes at a time, however tabs sleep and connections drop.
import { expect, test } from "./driver/index.ts";
import { messageData, notice } from "./support/desk.ts";
import { deleteCard, exchange, fighter, startFight } from "./support/fights.ts";
import {
  ability,
  api,
  attempt,
  d6,
  expectEndurance,
  expectReading,
  expectValue,
  expectWill,
  historyOn,
  hurry,
  joinAll,
  messageIds,
  refusal,
  roll,
  sees,
  use,
  valueOf,
  verdictOn,
} from "./support/game.ts";

const ABILITIES = [ability("raise"), ability("flip"), ability("maximise")];
const hero = (gm, more = {}) => fighter(gm, "Ada", { owner: "player1", ...more }, ABILITIES);
const failed = (seat, actor) => roll(seat, actor, { skill: "combat", difficulty: 11 }, d6(3, 3));

/** Joins, and waits until that tab has claimed its place as the writer. */
async function joinAsWriter(world, user) {
  const claims = () => world.traffic.writes.filter(({ documentName }) => documentName === "User").length;
  const before = claims();
  const seat = await world.join(user);
  await expect.poll(claims).toBeGreaterThan(before);
  await world.traffic.idle();
  return seat;
}

test("a GM's tab that wakes repeats nothing that their other tab has done", async ({ world }) => {
  const [awake, player] = await joinAll(world, "gm", "player1");
  const sleeper = await joinAsWriter(world, "gm");
  const [ada, wolf] = [await hero(awake), await fighter(awake, "Wolf", { type: "creature" })];
  const id = await failed(player, ada);
  await sees(sleeper, id);
  const wake = await sleeper.freeze();
  await api(player, "play", id, use(ada, "raise", { die: 0 }));
  await api(player, "play", id, use(ada, "flip", { die: 1 }));
  await api(player, "play", id, { move: "accept" });
  await exchange(player, ada, wolf, 6, 6, 1, 1);
  world.traffic.clearWrites();
  await wake();
  await expectReading(sleeper, id).toMatchObject({ faces: [4, 4], settled: true });
  await world.traffic.idle(300);
  expect(world.traffic.writes.filter(({ documentName }) => documentName !== "User")).toEqual([]);
  for (const seat of [awake, sleeper, player]) {
    await expectWill(seat, ada).toBe(2);
    await expectEndurance(seat, wolf).toBe(9);
  }
});

test("a tab that falls asleep between a card and its payment does not pay over later moves", async ({ world }) => {
  const [gm, player] = [await joinAsWriter(world, "gm"), await world.join("player1")];
  const second = await world.join("gm2");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  const session = await gm.page.context().newCDPSession(gm.page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  await gm.page.evaluate(`Hooks.once("updateChatMessage", () => { debugger; })`);
  const raising = api(player, "play", id, use(ada, "raise"));
  await paused;
  await raising;
  await api(player, "play", id, use(ada, "flip"));
  await session.send("Debugger.disable");
  await expect(historyOn(gm.card(id))).toHaveCount(2);
  await world.traffic.idle(300);
  for (const seat of [gm, second, player]) await expectWill(seat, ada).toBe(2);
});

test("a lone player's two tabs cannot spend one will twice", async ({ world }) => {
  const [gm, one, two] = await joinAll(world, "gm", "player1", "player1");
  const ada = await hero(gm, { will: 1 });
  const ids = [await failed(one, ada), await failed(two, ada)];
  await gm.leave();
  for (const tab of [one, two]) await tab.page.waitForFunction(() => !game.users.activeGM);
  const results = await Promise.all(
    [one, two].map((tab, index) => refusal(tab, "play", ids[index], use(ada, "raise"))),
  );
  expect(results.filter(Boolean)).toEqual(["tooLittleWill"]);
  for (const tab of [one, two]) await expectWill(tab, ada).toBe(0);
});

test("a GM who drops catches up with no reload, and the move that waited goes through @both", async ({ world }) => {
  const [gm, second, player] = await joinAll(world, "gm", "gm2", "player1");
  const actors = [await hero(gm), await fighter(gm, "Wolf", { type: "creature", endurance: 3 })];
  const [ada, wolf] = await startFight(gm, ...actors);
  const [id, gone] = [await failed(player, ada), await failed(player, ada)];
  await sees(gm, gone);
  world.traffic.cut("gm");
  await api(player, "play", id, use(ada, "flip"));
  const won = await exchange(player, ada, wolf, 6, 6, 1, 1);
  await deleteCard(player, gone);
  await player.page.evaluate(async () => {
    // The server lists documents by id, which here is against their order in time.
    for (const letter of "cba") await ChatMessage.create({ _id: letter.repeat(16), content: letter }, { keepId: true });
  });
  await second.page.evaluate(
    async ([uuid, id]) => {
      await fromUuidSync(uuid).items.get(id).delete();
    },
    [ada.uuid, ada.items.maximise],
  );
  await second.leave();
  await player.page.waitForFunction(() => !game.users.activeGM);

  const waiting = api(player, "play", won, { move: "spare" });
  await gm.reconnect();
  await waiting;
  await api(player, "play", id, use(ada, "raise"));
  await expectWill(player, ada).toBe(2);
  await expectEndurance(gm, wolf).toBe(0);
  expect(await messageIds(gm)).toEqual(await messageIds(player));
  expect(await valueOf(gm, ada, "items.size")).toBe(await valueOf(player, ada, "items.size"));
  await expect(verdictOn(gm.card(won))).toHaveText(["Wins", "Loses"]);
  await expect(historyOn(gm.card(id))).toHaveCount(2);
  await expect(gm.card(gone)).toHaveCount(0);
});

test("a client that cannot read the world again writes nothing, and is told to reload", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await hero(gm);
  await gm.page.evaluate(() => {
    CONFIG.DatabaseBackend.get = () => Promise.reject(new Error("No reading."));
  });
  world.traffic.cut("gm");
  await gm.reconnect();
  await notice(gm, "Reload to catch up");
  await hurry(gm, 50);
  expect(await refusal(gm, "award", ada)).toBe("outOfTouch");
});

test("a lone player's move survives a drop in the middle of its writes", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  await gm.leave();
  await player.page.waitForFunction(() => !game.users.activeGM);
  await api(player, "play", id, use(ada, "raise"));
  const cut = world.traffic.cutAfterWrites("player1", 1);
  const flipping = api(player, "play", id, use(ada, "flip"));
  await cut;
  await player.reconnect();
  await flipping;
  await expectWill(player, ada).toBe(2);
  await api(player, "play", id, { move: "undo" });
  await expectWill(player, ada).toBe(5);
});

test("with the only GM asleep the table is told whom it waits for, and what failed stays undone", async ({ world }) => {
  const [gm, player] = [await joinAsWriter(world, "gm"), await world.join("player1")];
  const ada = await hero(gm, { system: { advances: 3 } });
  await sees(player, ada);
  const wake = await gm.freeze();
  await hurry(player, 8);
  expect(await attempt(player, "raise", ada, "Combat")).toMatchObject({
    refused: "noAnswer",
    message: expect.stringContaining("waiting for gm"),
  });
  await notice(player, "Waiting for gm");
  await wake();
  await api(gm, "award", ada, 1);
  await expectValue(player, ada, "system.advances").toBe(4);
});

test("a roll that is tried again keeps its dice, and takes the new audience and bonus", async ({ world }) => {
  const [gm, player] = [await joinAsWriter(world, "gm"), await world.join("player1")];
  const [ada, wolf] = [await hero(gm), await fighter(gm, "Wolf", { type: "creature" })];
  await sees(player, ada, wolf);
  const wake = await gm.freeze();
  await hurry(player, 20);
  await player.scriptFaces(d6(1, 2, 3, 4, 2, 6, 6, 5, 1, 1, 6));
  expect(await refusal(player, "fight", ada, wolf)).toBe("noAnswer");
  expect(await refusal(player, "heal", ada, "1d6")).toBe("noAnswer");
  await hurry(player, 1);
  await wake();
  const id = await api(player, "fight", ada, wolf, { mode: "gm", bonus: 1 });
  const { whisper, system } = await messageData(player, id);
  expect(whisper).toContain(gm.userId);
  expect(system.sides.map(({ faces }) => faces)).toEqual([
    [1, 2, 5],
    [3, 4],
  ]);
  expect(await messageIds(gm)).toEqual([id]);
  const healed = await messageData(player, await api(player, "heal", ada, "1d6"));
  expect(healed.system.throws[0].faces).toEqual([2]);
});
