import { expect, test } from "./driver/index.ts";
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
  joinAll,
  makeActor,
  posted,
  refusal,
  sees,
  setSetting,
  skill,
  update,
  use,
  valueOf,
} from "./support/game.ts";

const spell = (name, system) => ({ type: "spell", name, system });
const itemOf = (actor, name) => ({ uuid: `${actor.uuid}.Item.${actor.items[name]}` });
const worldItem = (gm, data) => gm.page.evaluate(async (data) => ({ uuid: (await Item.create(data)).uuid }), data);
const itemNames = (seat, { uuid }) =>
  seat.page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid);

test("a caster sees the risk, and backlash comes on settling from a table that the GM can replace @both", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [
    skill("Fire", 2),
    ability("maximise"),
    spell("Blaze", { skill: "fire", power: 3 }),
    spell("Chill", { skill: "ice" }),
  ];
  const bo = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items });
  expect(await refusal(player, "cast", bo, "Chill")).toBe("untrainedCaster");
  const sheet = await player.openSheet(bo.uuid);
  await button(sheet, /Gear/).click();
  await button(sheet, "Cast Blaze").click();
  const dialog = player.page.locator(".sw-roll-dialog");
  await expect(dialog).toContainText("Failure costs 3 endurance");
  await player.scriptFaces([...d10(2, 9), ...d20(5)]);
  const id = await posted(player, () => button(dialog, /^Roll$/).click());
  await button(player.card(id), /^maximise/).waitFor();
  expect(await valueOf(player, bo, "system.endurance.value")).toBe(12);
  await button(player.card(id), "Accept").click();
  await expectEndurance(player, bo).toBe(9);
  await expect(player.card(id).locator(".sw-backlash")).toHaveText(/(\w+\W+){6}/);

  const results = [{ type: "text", name: "Frogs", description: "<p>It <b>rains</b> them.</p>", range: [1, 1] }];
  await gm.page.evaluate(
    (results) => RollTable.create({ name: "Mine", formula: "1d1", results }).then(() => null),
    results,
  );
  await setSetting(gm, "catastropheTable", "Mine");
  await player.scriptFaces([...d10(1, 1), ...d20(1)]);
  const worse = await api(player, "cast", bo, "Blaze");
  await expect(player.card(worse).locator(".sw-backlash")).toHaveText("Frogs It rains them.");
  await expectEndurance(player, bo).toBe(3);

  await player.scriptFaces([...d10(2, 9), ...d20(5)]);
  const open = await api(player, "cast", bo, "Blaze");
  await sees(gm, open);
  await gm.page.evaluate(async ({ uuid, items }) => {
    await fromUuidSync(uuid).deleteEmbeddedDocuments("Item", [items.Fire, items.Blaze]);
  }, bo);
  await expect(player.card(open)).toContainText("No longer in this world: Fire and Blaze.");
  await button(player.card(open), "Accept").click();
  await expectStatuses(player, bo).toEqual(["exhausted"]);
});

test("a ritual costs will for each attempt, keeps its progress, and never happens in a fight", async ({ world }) => {
  const gm = await world.join("gm");
  const ritual = spell("Calling", { kind: "ritual", cost: 2, difficulty: 7, stages: 2 });
  const ada = await makeActor(gm, { will: 7, items: [skill("Lore", 2), skill("Combat", 1), ability("raise"), ritual] });
  const wolf = await makeActor(gm, { name: "Wolf", type: "creature" });
  await gm.scriptFaces(d6(6, 6, 1, 1, 2, 2));
  await api(gm, "cast", ada, "Calling");
  await api(gm, "cast", ada, "Calling");
  await expectValue(gm, itemOf(ada, "Calling"), "system.progress").toBe(1);
  await expectEndurance(gm, ada).toBe(11);
  await expectWill(gm, ada).toBe(3);

  const exchange = await api(gm, "fight", ada, wolf);
  expect(await refusal(gm, "cast", ada, "Calling")).toBe("inFight");
  await api(gm, "play", exchange, { move: "settle" });
  await gm.scriptFaces(d6(3, 4));
  const id = await api(gm, "cast", ada, "Calling");
  await api(gm, "play", id, use(ada, "raise"));
  await expectValue(gm, itemOf(ada, "Calling"), "system.progress").toBe(2);
  await expectWill(gm, ada).toBe(0);
  await expect(gm.card(id)).toContainText("Calling is complete.");
  expect(await refusal(gm, "cast", ada, "Calling")).toBe("ritualComplete");
});

test("wealth and advances are spent once, and never beyond what there is", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2), skill("Combat", 4)] });
  const horse = await worldItem(gm, { type: "gear", name: "Horse", system: { cost: 2 } });
  const lucky = await worldItem(gm, ability("rerollOne", "Lucky"));
  const bought = await Promise.all([attempt(player, "buy", ada, horse), attempt(player, "buy", ada, horse)]);
  expect(bought.filter(({ refused }) => refused)).toEqual([
    { refused: "tooLittleWealth", message: "Horse costs 2 wealth, and they have 0." },
  ]);
  await expectValue(gm, ada, "system.wealth").toBe(0);

  expect(await refusal(player, "award", ada, 7)).toBe("gmOnly");
  await api(gm, "award", null, 7);
  await expectValue(player, ada, "system.advances").toBe(7);
  expect(await refusal(player, "raise", ada, "combat")).toBe("skillAtLimit");
  await button(await player.openSheet(ada.uuid), "Raise Lore for 3 advances").dblclick();
  await expectValue(player, itemOf(ada, "Lore"), "system.level").toBe(3);
  await api(player, "learn", ada, lucky);
  expect(await refusal(player, "raise", ada, "lore")).toBe("tooFewAdvances");
  await expectValue(gm, ada, "system.advances").toBe(1);
  expect(await itemNames(gm, ada)).toEqual(["Lore", "Combat", "Horse", "Lucky"]);

  const club = await worldItem(gm, { type: "gear", name: "Club", system: { kind: "weapon" } });
  for (const _ of [1, 2]) await api(gm, "buy", ada, club);
  const equipped = await gm.page.evaluate(
    (uuid) => fromUuidSync(uuid).itemTypes.gear.map(({ system }) => system.equipped),
    ada.uuid,
  );
  expect(equipped).toEqual([false, true, false]);
});

test("recovery and treatment come once between rests, and a rest restores and closes cards", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Survival", 3), ability("recover")] });
  await update(gm, ada, { "system.endurance.value": 4 });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("wounded")
        .then(() => null),
    ada.uuid,
  );
  await sees(player, ada);
  await expectStatuses(player, ada).toEqual(["wounded"]);
  await button(await player.openSheet(ada.uuid), "Use recover").click();
  await expectEndurance(player, ada).toBe(7);
  await expectWill(player, ada).toBe(4);
  expect(await refusal(player, "recover", ada, "recover")).toBe("alreadyRecovered");

  await player.scriptFaces(d6(3, 4));
  await expectReading(player, await api(player, "treat", ada)).toMatchObject({
    faces: [3, 4],
    outcome: "failure",
    settled: true,
  });
  expect(await refusal(player, "treat", ada)).toBe("alreadyTreated");
  const open = await api(player, "test", ada, { skill: "survival" });
  expect(await refusal(player, "rest", ada)).toBe("gmOnly");
  await api(gm, "rest");
  await expectEndurance(player, ada).toBe(12);
  await expectWill(player, ada).toBe(6);
  await expectReading(player, open).toMatchObject({ settled: true });
  await expectStatuses(player, ada).toEqual(["wounded"]);
  await expect(gm.card(await api(gm, "rest", ada))).toContainText("Ada no change");
  await player.scriptFaces(d6(4, 4));
  await api(player, "treat", ada);
  await expectStatuses(gm, ada).toEqual([]);
});

test("the dialog names where each die comes from @both", async ({ world }) => {
  const gm = await world.join("gm");
  const effect = (name, key) => ({ name, changes: [{ key, mode: 2, value: "1" }] });
  const effects = [
    effect("Insight", "system.skills.lore"),
    effect("Blessing", "system.poolBonus"),
    effect("Vigour", "system.endurance.max"),
  ];
  const ada = await makeActor(gm, { effects, items: [skill("Lore", 2), { type: "living", name: "Sailor" }] });
  await expectValue(gm, ada, "system.endurance.max").toBe(13);
  await button(await gm.openSheet(ada.uuid), /^Lore/).click();
  const dialog = gm.page.locator(".sw-roll-dialog");
  await dialog.getByLabel("Sailor").check();
  await dialog.getByLabel("Bonus dice").fill("2");
  const sources = [
    "Lore 2",
    "Insight +1",
    "Blessing +1",
    "Sailor +1",
    "Bonus +2",
    "Pool limit −1",
    "Add up the best 2",
  ];
  await expect(dialog.locator(".sw-sources li")).toHaveText(sources);
  await expect(dialog.locator(".sw-die")).toHaveCount(6);
});
