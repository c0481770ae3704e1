import { expect, test } from "./driver/index.ts";
import {
  ability,
  api,
  button,
  d10,
  d20,
  d6,
  expectReading,
  expectWill,
  exportedLog,
  historyOn,
  joinAll,
  makeActor,
  markupOf,
  posted,
  refusal,
  roll,
  sees,
  setMode,
  setSetting,
  skill,
  tools,
  use,
  verdictOn,
} from "./support/game.ts";

const UNSEEN = { faces: [], total: 0, outcome: null, settled: false };
const shown3d = (seat, id) =>
  seat.page.evaluate(
    (id) =>
      game.dice3d.shown
        .filter(({ messageId }) => messageId === id)
        .flatMap(({ dice }) => dice.map(({ result }) => result)),
    id,
  );

test("a roll's audience never changes, whatever the chat is switched to, 3D dice included @both", async ({ world }) => {
  const seats = await Promise.all(["gm", "player1", "player2"].map((user) => world.join(user, { diceSoNice: 10 })));
  const [gm, player, other] = seats;
  const bo = await makeActor(gm, {
    owner: "player1",
    ruleset: "kaboom",
    items: [skill("Archery", 2), ability("raise")],
  });

  for (const [mode, audience] of Object.entries({ blind: [gm], gm: [gm, player], self: [player] })) {
    await setMode(player, mode);
    const id = await roll(player, bo, { skill: "archery", difficulty: 3 }, [...d10(4, 5), ...d20(20)]);
    await setMode(player, "public");
    if (mode === "blind") expect(await refusal(player, "play", id, { move: "secondChance" })).toBe("hiddenRoll");
    const mover = audience.at(-1);
    await mover.scriptFaces(d10(6, 4));
    await button(mover.card(id), /^Second chance/).click();
    await expectReading(mover, id).toMatchObject({ total: 19 });
    await world.traffic.idle();
    for (const seat of seats) {
      const sees = audience.includes(seat);
      expect(await shown3d(seat, id)).toEqual(sees ? [4, 5, 20, 6, 4] : []);
      if (sees) continue;
      expect(await api(seat, "read", id)).toEqual(UNSEEN);
      await expect(seat.card(id).locator(".message-content")).toHaveText("A secret roll");
      expect(await markupOf(seat.card(id).locator(".message-content"))).not.toMatch(/\d{2}|button|Archery/);
    }
  }
  expect(await exportedLog(other)).not.toMatch(/19|Success|Archery/);
  expect(await exportedLog(gm)).toContain("total 19, Success");
  await expect(other.page.locator(".sw-announcer")).toBeEmpty();
});

test("in private mode the dialog, a quick click, a macro and a fight are all private @both", async ({ world }) => {
  const [gm, player, other] = await joinAll(world, "gm", "player1", "player2");
  const ada = await makeActor(gm, { owner: "player1" });
  const wolf = await makeActor(gm, { name: "Wolf", type: "creature" });
  await sees(player, ada, wolf);
  await setMode(player, "gm");
  const sheet = await player.openSheet(ada.uuid);
  await button(sheet, /^Lore/).click();
  const ids = [
    await posted(player, () => button(player.page.locator(".sw-roll-dialog"), /^Roll$/).click()),
    await posted(player, () => button(sheet, /^Lore/).click({ modifiers: ["Shift"] })),
    await api(player, "test", ada, { skill: "lore" }),
    await api(player, "fight", ada, wolf),
  ];
  await setMode(player, "public");
  ids.push(await posted(player, () => button(player.card(ids[3]), "Next exchange").click()));
  for (const id of ids) {
    await expect(gm.card(id).locator(".sw-total").first()).toBeAttached();
    await expect(other.card(id).locator(".message-content")).toHaveText("A secret roll");
  }
});

test("a hidden difficulty shows in no player's page, odds or export", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2), ability("raise"), ability("addDie")] });
  const request = await api(gm, "request", ada, { skill: "lore", difficulty: 9, hideDifficulty: true });
  await player.scriptFaces(d6(1, 2));
  await sees(player, request);
  const id = await posted(player, () => button(player.card(request), "Roll for Ada").click());
  const expectNoLeak = async () => {
    for (const card of [request, id])
      expect(await markupOf(player.card(card).locator("sw-card"))).not.toMatch(/9|10|%|Best|No line/);
    expect(await exportedLog(player)).not.toMatch(/9|10/);
    expect(await player.page.locator(".sw-announcer").textContent()).not.toMatch(/9|10/);
  };
  await button(player.card(id), /^raise/).click();
  await expectWill(player, ada).toBe(5);
  await expectNoLeak();
  expect(await refusal(player, "play", id, { move: "undo" })).toBe("cannotUndo");
  await api(gm, "play", id, { move: "takeBack", index: 0 });
  await api(gm, "play", id, { move: "difficulty", difficulty: 10 });
  await expect(historyOn(player.card(id))).toHaveCount(2);
  await expectWill(player, ada).toBe(6);
  await expectNoLeak();
  await expect(gm.card(id).locator(".sw-target strong")).toHaveText("10");
});

test("under the Hidden Hand a player sees words, and a bent result looks like a true one @both", async ({ world }) => {
  const gm = await world.join("gm");
  const player = await world.join("player1", { physicalDice: true, diceSoNice: 10 });
  await setSetting(gm, "hiddenHand", true);
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 4), ability("rerollOne", "Lucky")] });
  await sees(player, ada);
  const sheet = await player.openSheet(ada.uuid);
  await expect(sheet.locator(".sw-skills")).toContainText("Expert");
  expect(await markupOf(sheet.locator(".sw-skills .sw-row-main"))).not.toContain("4");
  await button(sheet, /^Lore/).click();
  const dialog = player.page.locator(".sw-roll-dialog");
  await dialog.locator("[name=difficulty]").fill("7");
  expect(await markupOf(dialog.locator(".sw-dialog"))).not.toMatch(/4|%|sw-die/);
  await player.scriptFaces(d6(6, 6, 1, 1));
  const honest = await posted(player, () => button(dialog, /^Roll$/).click());
  const bent = await roll(player, ada, { skill: "lore", difficulty: 7, mode: "self" }, d6(1, 1, 1, 1));

  await expect(player.card(honest)).toContainText("The GM is reading the dice");
  expect(await api(player, "read", honest)).toEqual(UNSEEN);
  expect(await refusal(player, "play", honest, use(ada, "Lucky"))).toBe("awaitingRelease");
  await button(gm.card(honest), "Release").click();
  await (await tools(gm.card(bent))).getByLabel("Outcome").selectOption("success");
  await button(gm.card(bent), "Release").click();
  const looks = async (id) => {
    await expect(verdictOn(player.card(id))).toHaveText("Success");
    return markupOf(player.card(id).locator("sw-card"));
  };
  expect(await looks(bent)).toBe(await looks(honest));
  expect(await looks(bent)).not.toMatch(/4|%|sw-die/);

  await button(player.card(bent), "Details").click();
  await button(player.card(bent), /^Lucky/).click();
  await expect(player.card(bent)).toContainText("The GM is reading the dice");
  await expect(button(gm.card(bent), "Release")).toHaveClass(/sw-primary/);
  await button(gm.card(bent), "Release").click();
  await expect(verdictOn(player.card(bent))).toHaveText("Success");
  await expectWill(player, ada).toBe(5);
  expect(await exportedLog(player)).not.toMatch(/total|4|ruled/);
  expect(
    await player.page.evaluate(() => [game.dice3d.shown, ...game.messages.map(({ rolls }) => rolls)].flat()),
  ).toEqual([]);
});

test("the party table shows every hero, rolls in secret and asks for rolls", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  await makeActor(gm, { owner: "player1", will: 4, items: [skill("Lore", 3)] });
  await makeActor(gm, { name: "Bo", owner: "player2", items: [skill("Lore", 1)] });
  await gm.page.evaluate(() => game.system.api.open.party());
  const table = gm.page.locator("#sw-party");
  await expect(table.getByRole("row", { name: /^Will/ })).toHaveText(/4 \/ 4\s*6 \/ 6/);
  await table.getByLabel("Difficulty").fill("8");
  await gm.scriptFaces(d6(6, 6, 1));
  const secret = await posted(gm, () => button(table, "Ada, Lore 3").click());
  await expect(verdictOn(gm.card(secret))).toHaveText("Success");
  await expect(player.card(secret).locator(".message-content")).toHaveText("A secret roll");

  await table.getByLabel("Ask for a roll").check();
  const request = await posted(gm, () => button(table, "Lore for everyone").click());
  await expect(player.card(request).locator(".sw-answers li")).toHaveText([/Ada\s*Roll/, /Bo\s*Waiting/]);
  await posted(gm, () => button(table, "Award an advance").dblclick({ delay: 150 }));
  await world.traffic.idle();
  await expect(table.getByRole("row", { name: /^Advances/ })).toHaveText(/1\s*1/);
  expect(await player.page.evaluate(() => game.system.api.open.party().catch(({ code }) => code))).toBe("gmOnly");
});

test("slow 3D dice show each new die once, and the verdict and buttons wait for them", async ({ world }) => {
  const gm = await world.join("gm", { diceSoNice: 10 });
  const ada = await makeActor(gm, { items: [skill("Lore", 2), ability("rerollOne"), ability("raise")] });
  await gm.page.evaluate(() => {
    game.dice3d.flight = () => new Promise((land) => (window.land = land));
  });
  const id = await roll(gm, ada, { skill: "lore", difficulty: 8 }, d6(2, 5, 6));
  const card = gm.card(id);
  for (const verdict of ["Failure", "Success"]) {
    await expect(card.locator("[data-state=rolling]")).toHaveCount(verdict === "Failure" ? 2 : 1);
    await expect(card.locator(".sw-verdict, .sw-move, .sw-total")).toHaveCount(0);
    await gm.page.evaluate(() => window.land(true));
    await expect(verdictOn(card)).toHaveText(verdict);
    if (verdict === "Failure") await button(card, /^rerollOne/).click();
  }
  expect(await shown3d(gm, id)).toEqual([2, 5, 6]);
});

test("physical dice are asked for, one more for a reroll, and never for a blind roll", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { physicalDice: true })]);
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 3), ability("rerollOne")] });
  const prompt = player.page.locator(".roll-resolver");
  async function enter(...faces) {
    await expect(prompt.locator("input")).toHaveCount(faces.length);
    for (const [index, face] of faces.entries()) await prompt.locator("input").nth(index).fill(String(face));
    await button(prompt, "Submit").click();
  }
  const [id] = await Promise.all([api(player, "test", ada, { skill: "lore", difficulty: 8 }), enter(2, 3, 5)]);
  await expectReading(player, id).toMatchObject({ total: 8, outcome: "failure" });
  await button(player.card(id), /^rerollOne/).click();
  await expectWill(gm, ada).toBe(5);
  await enter(6);
  await expectReading(gm, id).toMatchObject({ total: 11, outcome: "success" });

  const blind = await api(player, "test", ada, { skill: "lore", mode: "blind" });
  await expect(gm.card(blind).locator(".sw-die")).toHaveCount(3);
  await expect(prompt).toHaveCount(0);
});
