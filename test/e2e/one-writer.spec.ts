import { expect, test } from "./driver/index.ts";
import { messageData } from "./support/desk.ts";
import { exchange, fighter } from "./support/fights.ts";
import {
  ability,
  api,
  attempt,
  button,
  d6,
  expectReading,
  expectValue,
  expectWill,
  historyOn,
  hurry,
  joinAll,
  makeActor,
  notices,
  refusal,
  roll,
  sees,
  skill,
  tools,
  use,
  valueOf,
  verdictOn,
} from "./support/game.ts";

const hero = (gm, more = {}) =>
  makeActor(gm, {
    owner: "player1",
    items: [skill("Lore", 2), ability("raise"), ability("rerollOne"), ability("flip")],
    ...more,
  });

const failed = (seat, actor) => roll(seat, actor, { skill: "lore", difficulty: 8 }, d6(3, 5));

test("clicks, calls and copies of a card all race, and one move is made @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm, { will: 1 });
  const [id, other] = [await failed(player, ada), await failed(player, ada)];
  const popped = await player.popOut(id);
  await button(popped, /^raise/).waitFor();

  world.traffic.hold("player1", "up");
  await button(popped, /^raise/).dblclick();
  await button(player.card(id), /^raise/).click();
  const calls = [refusal(player, "play", id, use(ada, "raise")), refusal(player, "play", other, use(ada, "raise"))];
  await expect.poll(() => world.traffic.waiting("player1", "up")).toBeGreaterThanOrEqual(3);
  world.traffic.release("player1");

  expect(await Promise.all(calls)).toEqual(["stale", "tooLittleWill"]);
  for (const card of [popped, player.card(id), gm.card(id)]) {
    await expect(historyOn(card)).toHaveCount(1);
    await expect(verdictOn(card)).toHaveText("Success");
  }
  await expectWill(player, ada).toBe(0);
  await expect(player.card(other).locator(".sw-move")).toHaveCount(0);
});

test("another player's card has no buttons, and refuses a macro and a bare order", async ({ world }) => {
  const [gm, player, other] = await joinAll(world, "gm", "player1", "player2");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  await expect(verdictOn(other.card(id))).toHaveText("Failure");
  await expect(other.card(id).locator("sw-card button:not(.sw-fold)")).toHaveCount(0);
  expect(await refusal(other, "play", id, use(ada, "raise"))).toBe("notOwner");
  expect(await refusal(player, "play", id, { move: "rule", outcome: "success" })).toBe("gmOnly");
  const answer = await other.page.evaluate(
    ([card, action]) =>
      new Promise((resolve) => {
        game.socket.on("system.shattered-worlds", resolve);
        const order = { type: "act", card, revision: 0, side: 0, action };
        game.socket.emit("system.shattered-worlds", { kind: "order", id: foundry.utils.randomID(), order });
      }),
    [id, use(ada, "raise")],
  );
  expect(answer.refusal.code).toBe("notOwner");
  await expect(historyOn(gm.card(id))).toHaveCount(0);
  await expectWill(gm, ada).toBe(6);
});

test("a card in a detached window still plays", async ({ world }) => {
  test.skip(world.generation < 14, "Only generation 14 detaches windows.");
  const gm = await world.join("gm");
  const ada = await hero(gm);
  const popped = await gm.popOut(await failed(gm, ada));
  const there = await gm.detach(gm.page.locator(".application", { has: gm.page.locator("sw-card") }));
  await expect(popped).toHaveCount(0);
  await button(there, /^raise.*100%/).click();
  await expect(verdictOn(there)).toHaveText("Success");
});

test("a request gathers results as they come and change, with a GM and without", async ({ world }) => {
  const [gm, player, other] = await joinAll(world, "gm", "player1", "player2");
  const [ada, bo] = [await hero(gm), await hero(gm, { name: "Bo", owner: "player2" })];
  const request = await api(gm, "request", [ada, bo], { skill: "lore", difficulty: 7 });
  const gms = await failed(gm, bo);
  const rowOf = (seat, name) => seat.card(request).locator(".sw-answers li", { hasText: name });
  const newest = (seat) => seat.page.locator("#chat .chat-message").last();

  await expect(button(player.card(request), "Roll for Bo")).toHaveCount(0);
  await player.scriptFaces(d6(3, 4));
  await button(player.card(request), "Roll for Ada").click();
  await expect(rowOf(gm, "Ada")).toContainText("Failure");
  await button(newest(player), /^raise/).click();
  await expect(rowOf(gm, "Ada")).toContainText(/8\s*Success/);
  await expect(rowOf(gm, "Bo")).not.toContainText("Failure");

  await gm.leave();
  await other.page.waitForFunction(() => !game.users.activeGM);
  await other.scriptFaces(d6(2, 5));
  await button(other.card(request), "Roll for Bo").click();
  await expect(rowOf(player, "Bo")).toContainText("Failure");
  await button(newest(other), /^raise/).click();
  await expect(rowOf(player, "Bo")).toContainText("Success");
  await expectWill(player, bo).toBe(5);

  await button(other.card(gms), /^raise/).click();
  await expect(notices(other)).toContainText("needs a GM online");
  expect(await valueOf(other, bo, "system.will.value")).toBe(5);
});

test("a player undoes a move that threw nothing, and the GM takes back, sets and rules", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  const [card, gmCard] = [player.card(id), gm.card(id)];
  await button(card, /^flip/).click();
  await expectWill(player, ada).toBe(3);
  for (const copy of [card, gmCard]) await button(copy, "Details").click();
  await button(card, "Undo").click();
  await expectWill(player, ada).toBe(6);

  await player.scriptFaces(d6(1));
  await button(card, /^rerollOne/).click();
  await expectReading(player, id).toMatchObject({ faces: [1, 5] });
  await expect(button(card, "Undo")).toHaveCount(0);
  expect(await refusal(player, "play", id, { move: "undo" })).toBe("cannotUndo");
  await expectReading(gm, id).toMatchObject({ faces: [1, 5] });
  await button(gmCard, "Take back: rerollOne").click();
  await expectReading(player, id).toMatchObject({ faces: [3, 5], outcome: "failure" });
  await expectWill(player, ada).toBe(6);

  const panel = await tools(gmCard);
  await panel.getByLabel("Difficulty").fill("7");
  await button(panel, "Set").click();
  await expect(verdictOn(card)).toHaveText("Success");
  await expect(verdictOn(gmCard)).toHaveText("Success");
  await panel.getByLabel("Outcome").selectOption("failure");
  await button(panel, "Rule").click();
  await expect(verdictOn(card)).toHaveText("Failure");
  await api(player, "play", id, use(ada, "raise"));
  await expectReading(player, id).toMatchObject({ total: 9, outcome: "failure" });
  await expect(historyOn(card)).toHaveText([
    /flip undone/,
    /rerollOne taken back by the GM/,
    /difficulty to 7/,
    /ruled: Failure/,
    /raise/,
  ]);
});

test("a move is finished exactly once when the writer drops out after any write", async ({ world }) => {
  const [gm, second, player] = await joinAll(world, "gm", "gm2", "player1");
  const ada = await hero(gm);
  const writer = (await player.page.evaluate(() => game.users.activeGM.name)) === "gm" ? gm : second;
  for (const writes of [1, 2, 3]) {
    const id = await failed(player, ada);
    await player.scriptFaces(d6(6));
    const cut = world.traffic.cutAfterWrites(writer.user, writes);
    await api(player, "play", id, use(ada, "rerollOne"));
    await cut;
    await writer.reload();
    for (const seat of [gm, second, player]) {
      await expectReading(seat, id).toMatchObject({ faces: [6, 5] });
      await expectWill(seat, ada).toBe(6 - writes);
    }
    await expect(historyOn(player.card(id))).toHaveCount(1);
  }
});

test("the last GM drops out half-way, and the player's own client finishes the payment", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  void world.traffic.cutAfterWrites("gm", 1);
  await api(player, "play", id, use(ada, "flip"));
  await expectWill(player, ada).toBe(3);
  await gm.reload();
  await api(player, "play", id, use(ada, "raise"));
  await expectWill(gm, ada).toBe(2);
});

test("a lost answer is asked for again, silence is reported, and a paid throw can be finished", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm);
  const id = await failed(player, ada);
  const card = player.card(id);
  await hurry(player, 5);
  world.traffic.drop("player1", "down", (packet) => packet.kind === "answer");
  await api(player, "play", id, use(ada, "raise"));
  await expectWill(gm, ada).toBe(5);

  world.traffic.drop("player1", "up", (packet) => packet.order?.action.move === "land", 99);
  await player.scriptFaces(d6(1));
  await button(card, "Details").click();
  await button(card, /^rerollOne/).click();
  await expect(notices(player)).toContainText("No answer came");
  await expect(button(card, "Throw the dice")).toBeEnabled();
  await expectWill(gm, ada).toBe(4);
  await gm.scriptFaces(d6(2));
  await button(gm.card(id), "Throw the dice").click();
  await expectReading(player, id).toMatchObject({ faces: [2, 5] });
  await expectWill(player, ada).toBe(4);
});

test("trying again after silence repeats the order, and does not add another", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm);
  const rope = await gm.page.evaluate(async () => ({
    uuid: (await Item.create({ type: "gear", name: "Rope", system: { cost: 1 } })).uuid,
  }));
  await sees(player, ada, rope);
  await hurry(player, 20);
  world.traffic.hold("gm", "down");
  expect(await refusal(player, "buy", ada, rope)).toBe("noAnswer");
  await hurry(player, 1);
  const waiting = world.traffic.waiting("gm", "down");
  const again = api(player, "buy", ada, rope);
  await expect.poll(() => world.traffic.waiting("gm", "down")).toBeGreaterThan(waiting);
  world.traffic.release("gm");
  await again;
  await world.traffic.idle();
  expect(await valueOf(gm, ada, "system.wealth")).toBe(1);
});

test("a test costs one write and a move at most three, and receipts stay few", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await hero(gm, { will: 40 });
  await sees(player, ada);
  const writesOf = async (action) => {
    world.traffic.clearWrites();
    await action();
    await world.traffic.idle();
    return world.traffic.writes.filter(({ documentName }) => ["Actor", "ChatMessage"].includes(documentName)).length;
  };
  let id;
  expect(await writesOf(async () => (id = await failed(player, ada)))).toBe(1);
  expect(await writesOf(() => api(player, "play", id, use(ada, "raise")))).toBe(2);
  expect(await writesOf(() => api(player, "play", id, { move: "undo" }))).toBe(2);
  expect(await writesOf(() => api(player, "play", id, use(ada, "rerollOne")))).toBe(3);

  for (let card = 0; card < 20; card++) await api(player, "play", await failed(player, ada), use(ada, "raise"));
  await expectWill(gm, ada).toBe(19);
  expect((await valueOf(gm, ada, "system.receipts")).length).toBeLessThanOrEqual(13);
  expect(await attempt(player, "play", id, use(ada, "flip"))).toMatchObject({ refused: "settled" });
  await api(gm, "rest", ada);
  await expectValue(gm, ada, "system.receipts.length").toBe(1);
});

test("the writer refuses a card that does not agree with its actors and the settings", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const [ada, wolf] = [await fighter(gm, "Ada", { owner: "player1" }), await fighter(gm, "Wolf", { type: "creature" })];
  const honest = await messageData(player, await exchange(player, ada, wolf, 6, 6, 1, 1));
  const post = (changes) =>
    player.page.evaluate(
      ([card, changes]) =>
        new Promise((resolve) => {
          const id = foundry.utils.randomID();
          for (const [path, value] of Object.entries(changes)) foundry.utils.setProperty(card, path, value);
          const order = { type: "post", card, rolls: [], audience: { whisper: [], blind: false } };
          game.socket.on("system.shattered-worlds", ({ kind, ticket, refusal }) => {
            if (kind === "answer" && ticket === id) resolve(refusal?.code ?? "posted");
          });
          game.socket.emit("system.shattered-worlds", { kind: "order", id, order });
        }),
      [honest.system, changes],
    );
  const [ours, theirs] = honest.system.sides;
  const withSides = (first, second = {}) => ({
    sides: [
      { ...ours, ...first },
      { ...theirs, ...second },
    ],
  });
  expect(await post(withSides({ pool: 3, faces: [6, 6, 6] }))).toBe("stale");
  expect(await post(withSides({}, { pool: 1, faces: [1] }))).toBe("stale");
  expect(await post(withSides({ faces: [6, 60] }))).toBe("badFaces");
  expect(await post(withSides({ keep: 4 }))).toBe("stale");
  expect(await post(withSides({ weapon: "monstrous" }))).toBe("stale");
  expect(await post(withSides({}, { accepted: true }))).toBe("stale");
  expect(await post(withSides({}, { actor: ada.uuid }))).toBe("sameActor");
  expect(await post(withSides({}, { actor: "" }))).toBe("noSuchActor");
  expect(await post({ "options.loss": 10 })).toBe("stale");
  expect(await valueOf(gm, wolf, "system.endurance.value")).toBe(9);
  expect(await post({})).toBe("posted");
});
