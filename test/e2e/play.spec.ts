import { expect, test } from "./driver/index.ts";
import {
  ability,
  api,
  attempt,
  button,
  d10,
  d20,
  d6,
  expectReading,
  expectWill,
  facesOn,
  historyOn,
  joinAll,
  makeActor,
  messageIds,
  posted,
  refusal,
  roll,
  sees,
  setSetting,
  skill,
  use,
  verdictOn,
} from "./support/game.ts";

async function rollFromSheet(seat, actor, name, difficulty) {
  const sheet = await seat.openSheet(actor.uuid);
  await button(sheet, new RegExp(`^${name}`)).click();
  const dialog = seat.page.locator(".sw-roll-dialog");
  await dialog.locator("[name=difficulty]").fill(String(difficulty));
  const id = await posted(seat, () => button(dialog, /^Roll$/).click());
  await button(sheet, /Close/).click();
  return id;
}

test("a player fails, spends will and succeeds in both games, and a reload finds it so @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 3), ability("raise", "Stubborn")] });
  const items = [skill("Archery", 2), ability("rerollOne", "Lucky")];
  const bo = await makeActor(gm, { name: "Bo", owner: "player1", ruleset: "kaboom", items });
  await sees(player, ada, bo);

  await player.scriptFaces(d6(2, 3, 5));
  const first = await rollFromSheet(player, ada, "Lore", 8);
  await expect(verdictOn(player.card(first))).toHaveText("Failure");
  await expect(player.card(first).getByRole("img", { name: "2, dropped" })).toBeVisible();
  await button(player.card(first), /^Stubborn.*1 will/).click();
  await expect(verdictOn(player.card(first))).toHaveText("Success");
  await expect(player.page.locator(".sw-announcer")).toContainText("total 9, Success");

  await player.scriptFaces([...d10(2, 9), ...d20(12), ...d10(3)]);
  const second = await rollFromSheet(player, bo, "Archery", 2);
  await expect(verdictOn(player.card(second))).toHaveText("Failure");
  await button(player.card(second), /^Lucky/).click();
  await expect(verdictOn(player.card(second))).toHaveText("Success");
  await expectWill(player, bo).toBe(5);

  await player.reload();
  for (const seat of [player, gm]) {
    await expectReading(seat, first).toEqual({ faces: [2, 4, 5], total: 9, outcome: "success", settled: false });
    await expectReading(seat, second).toEqual({ faces: [3, 9], total: 12, outcome: "success", settled: false });
    await expect(historyOn(seat.card(first))).toHaveText([/Stubborn 3 → 4/]);
    await expect(historyOn(seat.card(second))).toHaveText([/Lucky 2 → 3/]);
    expect(await facesOn(seat.card(second))).toEqual([3, 9, 12]);
    for (const hero of [ada, bo]) await expectWill(seat, hero).toBe(5);
  }
});

test("dice land one at a time before the verdict, can be skipped, and never replay", async ({ world }) => {
  const gm = await world.join("gm", { reducedMotion: "no-preference" });
  const ada = await makeActor(gm, { items: [skill("Lore", 3), ability("raise")] });
  await gm.page.evaluate(() => {
    const seen = (window.seen = []);
    window.setInterval = (step) => void (window.landNext = step);
    new MutationObserver(() => {
      const card = [...document.querySelectorAll("#chat sw-card")].at(-1);
      const faces = [...(card?.querySelectorAll(".sw-tray [data-face]") ?? [])].map((die) => die.dataset.face);
      const result = card?.querySelector(".sw-total, .sw-verdict, .sw-move, [data-state=dropped]") ? "!" : "";
      if (card && seen.at(-1) !== faces.join("") + result) seen.push(faces.join("") + result);
    }).observe(document.querySelector("#chat"), { childList: true, subtree: true, attributes: true });
  });
  const id = await roll(gm, ada, { skill: "lore", difficulty: 8 }, d6(2, 3, 5));
  for (const inTheAir of [3, 2, 1, 0]) {
    await expect(gm.card(id).locator(".sw-die")).toHaveCount(3);
    await expect(gm.card(id).locator("[data-state=rolling]")).toHaveCount(inTheAir);
    await gm.page.evaluate(() => window.landNext());
  }
  await expect(verdictOn(gm.card(id))).toHaveText("Failure");
  await api(gm, "play", id, use(ada, "raise"));
  await expect(verdictOn(gm.card(id))).toHaveText("Success");
  expect(await gm.page.evaluate(() => window.seen)).toEqual(["", "2", "23", "235", "235!", "245!"]);

  const skipped = gm.card(await roll(gm, ada, { skill: "lore" }, d6(6, 1, 4)));
  await skipped.locator(".sw-tray").click();
  await expect(verdictOn(skipped)).toHaveText("Beats difficulty 9");

  await setSetting(gm, "animate", false);
  await expect(verdictOn(gm.card(await roll(gm, ada, { skill: "lore" }, d6(1, 1, 1))))).toHaveText(
    "Beats difficulty 1",
  );
  await setSetting(gm, "animate", true);
  await gm.reload();
  await gm.card(id).locator(".sw-tray").waitFor();
  expect(await gm.page.locator("[data-state=rolling], .sw-skip").count()).toBe(0);
});

test("every ability is a visible button with its cost, for the mouse and for the keyboard alone", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const effects = ["raise", "rerollOne", "addDie", "rerollAll", "match", "flip", "maximise", "hinder", "recover"];
  const ada = await makeActor(gm, {
    owner: "player1",
    will: 20,
    items: [skill("Lore", 3), ...effects.map((one) => ability(one))],
  });
  await sees(player, ada);
  await player.scriptFaces(d6(1, 2, 3));
  const sheet = await player.openSheet(ada.uuid);
  const id = await posted(player, () => button(sheet, /^Lore/).click({ modifiers: ["Shift"] }));
  const card = player.card(id);
  await expect(card.locator(".sw-move-main:visible .sw-cost")).toHaveText(
    ["1", "1", "1", "2", "2", "3", "4"].map((cost) => `${cost} will`),
  );

  await button(card, "Choose the die for flip").click();
  await button(card, "Turn the 3 over").click();
  await expectReading(player, id).toMatchObject({ faces: [1, 2, 4] });

  const press = async (name) => {
    const target = button(card, name);
    await expect(card.locator("sw-card")).toHaveAttribute("aria-busy", "false");
    for (let tabs = 0; tabs < 20 && !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      await player.page.keyboard.press("Tab");
    }
    await player.page.keyboard.press("Enter");
  };
  await card.locator("sw-card").focus();
  await press(/^maximise/);
  await expectReading(player, id).toMatchObject({ faces: [6, 2, 4] });
  await expect(card.locator("sw-card")).toBeFocused();
  await press(/^match/);
  await expectReading(player, id).toMatchObject({ faces: [6, 6, 4], total: 12 });
  await expectWill(gm, ada).toBe(11);
});

test("the second chance comes once, whoever reloads @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const bo = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items: [skill("Archery", 2)] });
  const id = await roll(player, bo, { skill: "archery", difficulty: 3 }, [...d10(4, 5), ...d20(20), ...d10(6, 4)]);
  await expectReading(player, id).toMatchObject({ total: 9, outcome: "failure" });
  await button(player.card(id), /^Second chance/).click();
  await expectReading(player, id).toMatchObject({ total: 19 });
  await player.reload();
  for (const seat of [player, gm]) {
    await expect(verdictOn(seat.card(id))).toHaveText("Success");
    await expect(button(seat.card(id), /^Second chance/)).toHaveCount(0);
    expect(await refusal(seat, "play", id, { move: "secondChance" })).toBe("noSecondChance");
    await expectReading(seat, id).toMatchObject({ faces: [4, 5, 6, 4], total: 19, outcome: "success" });
  }
});

test("bad input is refused in words, and changes nothing", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { will: 3, items: [skill("Lore", 2), ability("raise"), ability("flip")] });
  const bo = await makeActor(gm, { ruleset: "kaboom", items: [skill("Archery", 0)] });
  const id = await roll(gm, ada, { skill: "LORE", difficulty: 11 }, d6(1, 2));
  await api(gm, "play", id, use(ada, "raise"));

  const cases = [
    ["noSuchSkill", "Ada has no skill “juggling”", "test", ada, { skill: "juggling" }],
    ["badDifficulty", "from 1 to 23", "test", ada, { skill: "lore", difficulty: 24 }],
    ["badDifficulty", "“7.5”", "test", ada, { skill: "lore", difficulty: 7.5 }],
    ["badDifficulty", "from 1 to 50", "test", bo, { skill: "archery", bonus: 1, difficulty: 0 }],
    ["badBonus", "“lots”", "test", ada, { skill: "lore", bonus: "lots" }],
    ["noSuchLiving", "no such living", "test", ada, { skill: "lore", living: "sailor" }],
    ["noDice", "needs training", "test", bo, { skill: "archery" }],
    ["noSuchActor", "not a hero", "test", null, { skill: "lore" }],
    ["abilityUsed", "already been used", "play", id, use(ada, "raise")],
    ["tooLittleWill", "flip costs 3 will, and they have 2", "play", id, use(ada, "flip")],
    ["badMove", "not a move", "play", id, { move: "cheat" }],
    ["noSuchCard", "not a test", "read", "nothing"],
  ];
  for (const [refused, words, ...call] of cases) {
    expect(await attempt(gm, ...call)).toEqual({ refused, message: expect.stringContaining(words) });
  }
  expect(await messageIds(gm)).toEqual([id]);
  await expectWill(gm, ada).toBe(2);
  await expect(historyOn(gm.card(id))).toHaveCount(1);
});

test("gods keep three or four, livings add a die, and an old card outlives a changed setting", async ({ world }) => {
  const gm = await world.join("gm");
  const items = [skill("Combat", 5, { divine: true }), skill("Lore", 3), { type: "living", name: "Smith" }];
  const god = await makeActor(gm, { type: "god", system: { rank: "greater" }, items });
  await expectReading(gm, await roll(gm, god, { skill: "combat" }, d6(1, 2, 3, 4, 5))).toMatchObject({ total: 14 });
  await setSetting(gm, "outright", true);
  const id = await roll(gm, god, { skill: "lore", living: "smith", difficulty: 4 }, d6(1, 1, 2, 1));
  await setSetting(gm, "outright", false);
  await expectReading(gm, id).toMatchObject({ faces: [1, 1, 2, 1], total: 3, outcome: "success" });

  await setSetting(gm, "kaboomDie", "d100");
  const bo = await makeActor(gm, { ruleset: "kaboom", items: [skill("Archery", 1)] });
  for (const [face, outcome] of [
    [20, "success"],
    [100, "criticalSuccess"],
    [1, "minimalSuccess"],
  ]) {
    const card = await roll(gm, bo, { skill: "archery", difficulty: 1 }, [...d10(6), [face, 100]]);
    await expectReading(gm, card).toMatchObject({ total: 6, outcome });
  }
  const fresh = await makeActor(gm, { name: "New" });
  expect(Object.keys(fresh.items)).toEqual(["Combat", "Athletics", "Lore", "Roguery", "Survival", "Social"]);
});

test("the roll classes work alone in a macro, and are rebuilt on other clients @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  await player.scriptFaces([...d10(4, 8), ...d20(20), ...d6(1, 6, 3)]);
  const ids = await player.page.evaluate(async () => {
    const { KaboomRoll, BestTwoRoll } = game.system.api.dice;
    const kaboom = await new KaboomRoll("2d10", {}, { difficulty: 2 }).evaluate();
    return [(await kaboom.toMessage()).id, (await new BestTwoRoll("3d6", {}, { difficulty: 9 }).toMessage()).id];
  });
  await gm.reload();
  const rebuilt = await gm.page.evaluate(
    (ids) =>
      ids.map((id) => game.messages.get(id).rolls[0]).map((one) => [one.constructor.name, one.total, one.outcome]),
    ids,
  );
  expect(rebuilt).toEqual([
    ["KaboomRoll", 12, "criticalSuccess"],
    ["BestTwoRoll", 9, "failure"],
  ]);
  await expect(verdictOn(gm.card(ids[0]))).toHaveText("Critical success");
});
