import { expect, test } from "./driver/index.ts";
import { beginCombat } from "./support/fights.ts";
import {
  ability,
  api,
  attempt,
  button,
  d10,
  d20,
  d6,
  expectEndurance,
  expectReading,
  expectStatuses,
  expectValue,
  expectWill,
  gear,
  joinAll,
  makeActor,
  makeTokens,
  messageIds,
  notices,
  posted,
  refusal,
  roll,
  sees,
  setMode,
  setSetting,
  skill,
  tools,
  use,
  valueOf,
  verdictOn,
} from "./support/game.ts";

const bandit = (gm, more = {}) =>
  makeActor(gm, { name: "Bandit", type: "creature", endurance: 6, will: 0, items: [skill("Combat", 2)], ...more });

async function fight(seat, actor, foe, faces, verb = "fight") {
  await seat.scriptFaces(faces);
  return api(seat, verb, actor, foe);
}

const target = (seat, token) =>
  seat.page.waitForFunction((id) => canvas.tokens.get(id)?.setTarget(true) || game.user.targets.size, token.id);

async function startCombat(gm, tokens) {
  await gm.page.evaluate(
    async (ids) => {
      for (const id of ids) await canvas.tokens.get(id).document.toggleCombatant();
    },
    tokens.map(({ id }) => id),
  );
  await beginCombat(gm);
}

const defeated = (seat) =>
  expect.poll(() =>
    seat.page.evaluate(() => game.combat.combatants.filter((one) => one.defeated).map(({ name }) => name)),
  );

test("will turns an exchange, which settles once with two GMs online, and can be reversed @both", async ({ world }) => {
  const [gm, second, player] = await joinAll(world, "gm", "gm2", "player1");
  await gm.page.evaluate(() =>
    game.settings.set("core", "permissions", { ...game.permissions, ACTOR_CREATE: [1, 2, 3, 4] }),
  );
  await player.page.waitForFunction(() => game.user.can("ACTOR_CREATE"));
  const own = await player.page.evaluate(async () => ({
    uuid: (await Actor.create({ name: "New", type: "hero" })).uuid,
  }));
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Combat", 2), ability("flip")] });
  const foe = await bandit(gm);
  const id = await fight(player, ada, foe, d6(2, 4, 3, 5));
  await expect(verdictOn(player.card(id))).toHaveText(["Loses", "Wins"]);
  expect(await valueOf(player, ada, "system.endurance.value")).toBe(12);
  await expect(gm.card(id).getByRole("button", { name: "Accept" })).toHaveCount(1);
  await button(player.card(id), /^flip/).click();
  await expectReading(second, id).toMatchObject({ total: 9, outcome: "success", settled: true });
  await world.traffic.idle();
  await expectEndurance(second, ada).toBe(11);
  await expectEndurance(second, foe).toBe(3);
  await expectWill(second, ada).toBe(3);
  await expectValue(second, own, "items.size").toBe(6);
  expect(await messageIds(second)).toEqual([id]);

  await button(await tools(second.card(id)), "Reverse").click();
  await expectWill(player, ada).toBe(6);
  await expectEndurance(player, ada).toBe(12);
  await expectEndurance(player, foe).toBe(6);
  expect(await refusal(gm, "play", id, { move: "reverse" })).toBe("notReversible");
});

test("two players spend on their own dice, a move withdraws acceptance, and the next roll is ordinary", async ({
  world,
}) => {
  const [gm, one, two] = await joinAll(world, "gm", "player1", "player2");
  const items = [skill("Combat", 2), skill("Athletics", 1), ability("raise"), ability("hinder"), ability("maximise")];
  const ada = await makeActor(gm, { owner: "player1", items });
  const bo = await makeActor(gm, { name: "Bo", owner: "player2", items });
  const id = await fight(one, ada, bo, d6(3, 4, 2, 5));
  await expect(verdictOn(two.card(id))).toHaveText(["Draw", "Draw"]);
  await expect(two.card(id).locator('[data-side="0"] button')).toHaveCount(0);
  await expect(button(two.card(id), /^hinder/)).toContainText("50%");
  expect(await refusal(two, "play", id, use(ada, "raise", { side: 0 }))).toBe("notOwner");

  await button(one.card(id), /^raise/).click();
  await expect(button(two.card(id), /^raise/)).toContainText(/draw or better: 100%\s*0%/);
  await button(one.card(id), "Undo").waitFor();
  await button(one.card(id), "Accept").click();
  await expect(two.card(id).locator(".sw-accepted")).toHaveCount(1);
  await two.scriptFaces(d6(1));
  await button(two.card(id), /^hinder/).click();
  await expectReading(one, id).toMatchObject({ faces: [1, 4], settled: false });
  await expect(one.card(id).locator(".sw-accepted")).toHaveCount(0);
  await expectReading(two, id).toMatchObject({ faces: [1, 4] });
  await Promise.all([one, two].map((seat) => api(seat, "play", id, { move: "accept" })));
  await expectEndurance(gm, ada).toBe(9);
  await expectEndurance(gm, bo).toBe(11);

  const plain = await roll(one, ada, { skill: "athletics", difficulty: 3 }, d6(4));
  await expect(verdictOn(one.card(plain))).toHaveText(["Success"]);
  await world.traffic.idle();
  const vitals = (actor) =>
    Promise.all(["endurance", "will"].map((name) => valueOf(gm, actor, `system.${name}.value`)));
  expect([await vitals(ada), await vitals(bo)]).toEqual([
    [9, 5],
    [11, 4],
  ]);
});

test("unlinked tokens keep their own state, and a card outlives its token @both", async ({ world }) => {
  const gm = await world.join("gm");
  const [ada, base] = [await makeActor(gm, { items: [skill("Combat", 2)] }), await bandit(gm)];
  const [linked] = await makeTokens(gm, ada, ["Ada"]);
  expect(linked.uuid).toBe(ada.uuid);
  const tokens = await makeTokens(gm, base, ["First", "Second", "Third"]);
  const bars = await gm.page.evaluate(async ([first, second]) => {
    await canvas.tokens
      .get(second.id)
      .actor.items.getName("Combat")
      .update({ system: { level: 4 } });
    canvas.tokens.get(first.id).control();
    return ["bar1", "bar2"].map((bar) => canvas.tokens.get(first.id).document.getBarAttribute(bar).attribute);
  }, tokens);
  expect(bars).toEqual(["endurance", "will"]);
  const id = await fight(gm, ada, tokens[1], d6(6, 6, 1, 2, 3, 4));
  await expectReading(gm, id, 1).toMatchObject({ faces: [1, 2, 3, 4], settled: true });
  const endurances = await Promise.all([...tokens, base].map((one) => valueOf(gm, one, "system.endurance.value")));
  expect(endurances).toEqual([6, 3, 6, 6]);

  await gm.page.evaluate(
    (id) =>
      canvas.tokens
        .get(id)
        .document.delete()
        .then(() => null),
    tokens[1].id,
  );
  await expect(gm.card(id)).toContainText("No longer in this world: Second.");
  await expect(button(gm.card(id), "Next exchange")).toHaveCount(0);
});

const WHOLE_FIGHTS = {
  bestTwo: { skill: "Combat", win: d6(6, 5, 1, 2), blow: d6(6, 5), fate: "kills", statuses: ["dead"], left: 10 },
  kaboom: {
    skill: "Swords",
    win: [...d10(9, 9), ...d20(7), ...d10(2, 3), ...d20(7)],
    blow: d6(3, 4),
    fate: "wounds",
    statuses: ["exhausted", "wounded"],
    left: 12,
  },
};

for (const [ruleset, { skill: name, win, blow, fate, statuses, left }] of Object.entries(WHOLE_FIGHTS)) {
  test(`a player fights the GM's token to its final blow in ${ruleset}`, async ({ world }) => {
    const [gm, player] = await joinAll(world, "gm", "player1");
    const items = [skill(name, 2), gear("Sword", { kind: "weapon", lethality: "ordinary", skill: "swords" })];
    const ada = await makeActor(gm, { owner: "player1", ruleset, items });
    const [own] = await makeTokens(gm, ada, ["Ada"]);
    const [foe] = await makeTokens(gm, await bandit(gm, { ruleset, items }), ["Bandit"]);
    await startCombat(gm, [own, foe]);
    await target(player, foe);
    await player.scriptFaces([...win, ...win, ...blow]);
    const sheet = await player.openSheet(ada.uuid);
    const first = await posted(player, () => button(sheet, "Fight Bandit").click());
    await expectEndurance(player, foe).toBe(3);
    await expect(player.card(first)).toContainText("fight again in the next round");
    expect(await refusal(player, "fight", ada, foe)).toBe("alreadyFought");
    await gm.page.evaluate(() => game.combat.nextRound().then(() => null));
    await player.page.waitForFunction(() => game.combat.round === 2);
    const last = await posted(player, () => button(player.card(first), "Next exchange").click());
    await button(player.card(last), "Final blow").click();
    await expect(gm.card(last)).toContainText(`The final blow ${fate} Bandit.`);
    await expectStatuses(gm, foe).toEqual(statuses);
    await defeated(gm).toEqual(["Bandit"]);
    await expectEndurance(gm, ada).toBe(left);

    await api(gm, "play", last, { move: "reverse" });
    await expectStatuses(gm, foe).toEqual([]);
    await defeated(gm).toEqual([]);
    await expectEndurance(gm, foe).toBe(3);
  });
}

test("in the tracker: initiative, several against one, a shield, fleeing, yielding and mercy @both @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, {
    items: [skill("Combat", 2), skill("Athletics", 1), gear("Shield", { kind: "shield" })],
  });
  const [own] = await makeTokens(gm, ada, ["Ada"]);
  const foes = await makeTokens(gm, await bandit(gm, { endurance: 4 }), ["First", "Second"]);
  await startCombat(gm, [own, ...foes]);
  await gm.scriptFaces(d6(6, 5));
  await button(gm.page, "Combat").click();
  await button(gm.page, "Roll initiative for Ada").click();
  await expect(gm.page.locator(".combatant", { hasText: "Ada" }).locator(".token-initiative")).toHaveText("11");
  expect(await messageIds(gm)).toEqual([]);

  await fight(gm, foes[0], ada, d6(4, 4, 3, 4));
  await expectEndurance(gm, ada).toBe(10);
  const ganged = await fight(gm, foes[1], ada, d6(1, 6, 6, 1, 1));
  await expect(gm.card(ganged)).toContainText("Ganging up +1");
  await expectEndurance(gm, ada).toBe(8);

  await gm.page.evaluate(() => game.combat.nextRound().then(() => null));
  await fight(gm, ada, foes[0], d6(1, 5), "flee");
  await expectEndurance(gm, ada).toBe(5);
  const felling = await fight(gm, ada, foes[0], d6(6, 6, 1, 1));
  await button(gm.card(felling), "Spare").click();
  await expect(gm.card(felling)).toContainText("Ada spares First.");
  await expectStatuses(gm, foes[0]).toEqual(["exhausted"]);
  expect(await refusal(gm, "fight", foes[0], ada)).toMatch(/alreadyFought|outOfFight/);
  await api(gm, "yield", foes[1]);
  await defeated(gm).toEqual(["First", "Second"]);
  expect(await refusal(gm, "fight", foes[1], ada)).toBe("leftFight");
});

test("a card always has a way on, and cannot be dodged, fought twice or struck late", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [skill("Combat", 2), ability("raise"), ability("recover")];
  const ada = await makeActor(gm, { owner: "player1", will: 1, items });
  const [bo, foe] = [await makeActor(gm, { name: "Bo", items }), await bandit(gm, { endurance: 3 })];
  const open = await fight(player, ada, foe, d6(3, 4, 4, 4));
  expect(await refusal(player, "recover", ada, "recover")).toBe("testOpen");
  expect(await refusal(player, "yield", ada)).toBe("testOpen");
  expect(await player.page.evaluate(async (id) => (await game.messages.get(id).delete())?.id, open)).toBeUndefined();
  await api(player, "play", await roll(player, ada, { skill: "combat" }, d6(1, 1)), use(ada, "raise"));
  await expect(player.card(open).locator(".sw-move")).toHaveCount(0);

  const felling = await fight(gm, bo, foe, d6(6, 6, 1, 1));
  await button(player.card(open), "Accept").click();
  await expectReading(gm, open).toMatchObject({ outcome: "failure", settled: true });
  await expect(gm.card(open).locator(".sw-blow, .sw-changes")).toHaveCount(0);
  expect(await valueOf(gm, ada, "system.endurance.value")).toBe(12);

  await button(gm.card(felling), "Final blow").waitFor();
  await api(gm, "rest", foe);
  await expect(gm.card(felling).locator(".sw-blow")).toHaveCount(0);
  expect(await refusal(gm, "play", felling, { move: "blow" })).toBe("noFinalBlow");

  await setMode(player, "self");
  const last = await fight(player, ada, foe, d6(1, 1, 6, 6));
  await button(gm.card(last), "Next exchange").waitFor();
  await button(player.card(last), "Yield").click();
  await expect(button(gm.card(last), "Next exchange")).toHaveCount(0);
});

test("a player sets one skill against another, and the untrained roll when they are helped or opposed", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const bo = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items: [skill("Noticing", 2)] });
  const thief = await bandit(gm, { ruleset: "kaboom", items: [skill("Stealth", 3)] });
  const tokens = await makeTokens(gm, thief, ["Thief", "Thief"]);
  await makeTokens(gm, await bandit(gm), ["Of the other game"]);
  await sees(player, bo, ...tokens);
  await button(await player.openSheet(bo.uuid), "Set Noticing against someone").click();
  const dialog = player.page.locator(".sw-roll-dialog");
  await expect(dialog.getByLabel("Opponent").locator("option")).toHaveText([/Thief \(\d\)/, /Thief \(\d\)/]);
  await dialog.getByLabel("Their skill").selectOption("Stealth");
  await expect(player.card(await posted(player, () => button(dialog, /^Roll$/).click()))).toContainText("Stealth 3");

  const untrained = await api(player, "oppose", bo, tokens[0], { skill: "noticing", against: "archery" });
  await expect(player.card(untrained)).toContainText("Archery 0 · One die at least");
  await expect(player.card(await posted(player, () => player.say("/test archery 2 bonus=1")))).toContainText(
    "Archery 0 · Bonus +1",
  );
  await player.say("/test juggling");
  await expect(notices(player)).toContainText("/test noticing 2");
});

test("the GM sizes up a fight, a tie can be broken, and mixed games are refused", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Combat", 3)] });
  const foe = await bandit(gm, { items: [skill("Combat", 2), { type: "living", name: "Sailor" }] });
  const bo = await makeActor(gm, { name: "Bo", ruleset: "kaboom", items: [skill("Combat", 1)] });
  expect(await attempt(gm, "oppose", ada, bo, { skill: "combat" })).toEqual({
    refused: "mixedRulesets",
    message: "Ada plays Best Two and Bo plays Kaboom. They must follow the same rule set.",
  });
  const sheet = await gm.openSheet(ada.uuid);
  await button(sheet, "Fight").click();
  const dialog = gm.page.locator(".sw-roll-dialog");
  const side = (dice, endurance) => ({ dice, keep: 2, endurance });
  const odds = await gm.page.evaluate((given) => game.system.api.odds.fight(given), { a: side(3, 12), b: side(2, 6) });
  await expect(dialog.locator(".sw-fight-odds dd").last()).toHaveText(odds.exchanges.toFixed(1));
  await expect(dialog.locator(".sw-fight-odds")).toContainText(/Ada wins\s*9\d/);
  await button(dialog, /Close/).click();

  await setSetting(gm, "tieBreak", true);
  await button(sheet, "Set Combat against someone").click();
  await dialog.getByRole("group", { name: "Their living" }).getByLabel("Sailor").check();
  await gm.scriptFaces(d6(1, 4, 4, 2, 5, 3));
  const id = await posted(gm, () => button(dialog, /^Roll$/).click());
  await expect(verdictOn(gm.card(id))).toHaveText(["Loses", "Wins"]);
  await expectReading(gm, id, 1).toMatchObject({ faces: [2, 5, 3] });
  await expectEndurance(gm, foe).toBe(6);
});
