import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  closeWindows,
  edit,
  itemOf,
  makeJournal,
  messageData,
  notice,
  openAt,
  rollDialog,
  row,
  slot,
} from "./support/desk.ts";
import {
  ability,
  attempt,
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  facesOn,
  gear,
  makeActor,
  messageIds,
  posted,
  sees,
  setMode,
  setSetting,
  skill,
  update,
} from "./support/game.ts";

const sailor = { type: "living", name: "Sailor" };
const sideOf = async (seat, id) => (await messageData(seat, id)).system.sides[0];

test("chat commands roll, and a mistake is named beside the right form @both", async ({ world }) => {
  const gm = await world.join("gm");
  await gm.say("/test lore 7");
  await notice(gm, "Select a token of yours");

  await gm.scriptFaces([...d10(9, 4, 3, 2), ...d20(10), ...d6(2, 3, 5)]);
  const kaboom = await posted(gm, () => gm.say("/kaboom 4 3"));
  expect(await attempt(gm, "read", kaboom)).toMatchObject({ total: 18, outcome: "success" });
  const bestTwo = await posted(gm, () => gm.say("/BEST2  3 8"));
  expect(await attempt(gm, "read", bestTwo)).toMatchObject({ total: 8, outcome: "failure" });

  await makeActor(gm, { items: [skill("Lore", 2), skill("Bow & Arrow", 1), sailor] });
  await gm.scriptFaces(d6(4, 4, 6, 1, 1));
  const lore = await posted(gm, () => gm.say("/test LORE 7"));
  expect(await attempt(gm, "read", lore)).toMatchObject({ faces: [4, 4], outcome: "success" });
  const helped = await posted(gm, () => gm.say("/test bow & arrow 7 bonus=1 living=sailor"));
  expect(await sideOf(gm, helped)).toMatchObject({ skillName: "Bow & Arrow", pool: 3 });

  for (const [typed, said] of [
    ["/test <b>flying 7", "Ada has no skill “<b>flying”. Write it like /test lore 7"],
    ["/test lore 24", "“24” is not a difficulty from 1 to 23."],
    ["/test", "It needs a skill. Write it like /test lore 7"],
    ["/best2 7 8", "“7” is not a number of dice from 1 to 6. Write it like /best2 3 8"],
  ]) {
    await gm.say(typed);
    await notice(gm, said);
  }
  expect(await messageIds(gm)).toHaveLength(4);
  await posted(gm, () => gm.say("We could /test lore 7"));
  await expect(gm.page.locator("#chat .chat-message").last()).toContainText("We could /test lore 7");
});

test("bad links are marked with the cause, and a good one rolls for its reader or is posted by the GM @both", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { theme: "dark" })]);
  await makeActor(gm, { owner: "player1", items: [skill("Athletics", 2), sailor] });
  const journal = await makeJournal(gm, {
    River: `<p>[[/test athletics 7 then [[/test flying 7]] or [[/test lore abc]] or
      [[/test ATHLETICS 7 living=sailor,smith]]{Swim} or [[/test archery 2]]</p>`,
  });
  const page = await openAt(player, journal);
  await expect(page.locator(".sw-link-fault")).toHaveText([
    /This link is never closed\. Write it like \[\[\/test lore 7]]/,
    /There is no skill “flying”/,
    /“abc” is not a difficulty/,
  ]);
  await expect(page.getByRole("button", { name: /^Ask/ })).toHaveCount(0);
  if (world.generation === 14) await expectAccessible(page.locator(".sw-link"));

  await button(page, "Archery 2").click();
  await notice(player, "Ada has no skill “Archery”.");
  await player.scriptFaces(d6(1, 3, 5));
  await button(page, "Swim").press("Space");
  await expect(rollDialog(player).getByLabel("Difficulty")).toHaveValue("7");
  const card = await posted(player, () => player.page.keyboard.press("Enter"));
  expect(await attempt(player, "read", card)).toMatchObject({ faces: [1, 3, 5], outcome: "success" });

  await sees(gm, card);
  const request = await posted(gm, async () =>
    button(await openAt(gm, journal), "Ask the players for Athletics 7").click(),
  );
  expect((await messageData(gm, request)).system).toMatchObject({ skill: "athletics", difficulty: 7 });
  await expect(button(player.card(request), "Roll for Ada")).toBeVisible();
});

test("a gamebook's marks read as words in an ordinary journal, and lead to its pages @table", async ({ world }) => {
  const gm = await world.join("gm");
  const journal = await makeJournal(gm, {
    1: `<p>[[/gain wealth 1]] [[/foe "Toll keeper" dice=2 endurance=5]] [[/rest]]
      [[/test lore 7 pass=12 fail=13]] [[/go 12 if=codeword:heron]]{Open the door}</p>`,
    "12. The Mill": "<p>[[/end good]] [[/gain nonsense]]</p>",
  });
  const page = await openAt(gm, journal);
  await expect(page.locator(".sw-link")).toHaveText([
    "+1 wealth",
    "Toll keeper · 2 dice · 5 endurance",
    /rest/i,
    "Lore against 7 success: 12 failure: 13",
    "Open the door with heron turn to 12",
  ]);
  await expect(page.locator(".sw-link-fault")).toHaveCount(0);
  await page.getByText("turn to 12").click();
  await expect(page.locator(".sw-link")).toHaveText(["A good end", /“nonsense” will not do/]);
});

test("macros, links and commands keep to the chat's roll mode and to the Hidden Hand @both @table", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const hero = await makeActor(gm, { owner: "player1", items: [skill("Lore", 4)] });
  const journal = await makeJournal(gm, { Runes: "<p>[[/test lore 7]] [[/best2 3 8]]</p>" });
  await row(await openAt(player, hero), "Lore").dragTo(slot(player, 1));
  await closeWindows(player);
  const page = await openAt(player, journal);
  const ways = [
    () => button(slot(player, 1), "Lore").click({ modifiers: ["Shift"] }),
    () => button(page, "Lore 7").click({ modifiers: ["Shift"] }),
    () => player.say("/test lore 7"),
  ];

  await setMode(player, "gm");
  for (const way of [...ways, () => button(page, "Best Two").click(), () => player.say("/kaboom 2")]) {
    expect((await messageData(player, await posted(player, way))).whisper).toContain(gm.userId);
  }

  await setMode(player, "public");
  await setSetting(gm, "hiddenHand", true);
  await player.page.waitForFunction(() => game.settings.get("shattered-worlds", "hiddenHand"));
  for (const way of ways) {
    const id = await posted(player, way);
    await expect(player.card(id)).toContainText("The GM is reading the dice");
    await expect(player.card(id).locator(".sw-die")).toHaveCount(0);
    expect(await messageData(player, id)).toMatchObject({ whisper: [], rolls: [] });
  }
});

test("a name full of mark-up stays text on a card, a request, the hotbar and in a journal @table", async ({
  world,
}) => {
  const name = `Thief's "Luck" <b>&</b>`;
  const gm = await world.join("gm");
  const hero = await makeActor(gm, { name, items: [skill(name, 2)] });
  const journal = await makeJournal(gm, { Luck: "" });
  const sheet = await openAt(gm, hero, { left: 250 });
  const expectLiteral = async (id) => {
    await expect(gm.card(id).locator(".sw-card-title")).toHaveText(name);
    await expect(gm.card(id).locator("b", { hasText: /^&$/ })).toHaveCount(0);
  };
  await expect(sheet.locator(".sw-name")).toHaveText(name);
  await expectLiteral(await posted(gm, () => button(row(sheet, name), name).click({ modifiers: ["Shift"] })));
  await expectLiteral(await posted(gm, () => gm.say(`/test ${name} 7`)));

  await row(sheet, name).dragTo(slot(gm, 1));
  await expectLiteral(await posted(gm, () => button(slot(gm, 1), name).click({ modifiers: ["Shift"] })));

  const pageUuid = await gm.page.evaluate((uuid) => fromUuidSync(uuid).pages.contents[0].uuid, journal.uuid);
  const editor = await openAt(gm, { uuid: pageUuid }, { left: 960, width: 320 });
  await row(sheet, name).dragTo(editor.locator("textarea"));
  await expect(editor.locator("textarea")).toHaveValue("[[/test thiefs-luck-b-b]]");
  await button(editor, "Save").click();
  const page = await openAt(gm, journal);
  await expect(page.locator(".sw-link-roll").first()).toHaveText(name);
  await expectLiteral(await posted(gm, () => button(page, name).click({ modifiers: ["Shift"] })));
  await expectLiteral(await posted(gm, () => button(page, "Ask the players").click()));
});

test("a hotbar macro follows its item through a renaming, and says so when it is deleted @table", async ({ world }) => {
  const gm = await world.join("gm");
  const ember = { type: "spell", name: "Ember", system: { skill: "archery", power: 1 } };
  const hero = await makeActor(gm, { ruleset: "kaboom", items: [skill("Archery", 2), ember] });
  const sheet = await openAt(gm, hero);
  const run = (number) =>
    slot(gm, number)
      .locator(".run")
      .click({ modifiers: ["Shift"] });
  await row(sheet, "Archery").dragTo(slot(gm, 1));
  await expect(button(slot(gm, 1), "Archery")).toBeVisible();
  await row(sheet, "Archery").dragTo(slot(gm, 3));
  await expect(button(slot(gm, 3), "Archery")).toBeVisible();
  await button(sheet, "Gear & magic").click();
  await row(sheet, "Ember").dragTo(slot(gm, 2));
  await gm.scriptFaces([...d10(6, 6), ...d20(10), ...d10(3, 4), ...d20(10)]);
  await expect(gm.card(await posted(gm, () => run(2)))).toContainText("Ember");
  expect(await gm.page.evaluate(() => game.macros.map(({ command }) => command))).toEqual(
    ["Archery", "Ember"].map(
      (name) => `await game.system.api.macros.useItem("${itemOf(hero, name).uuid}", { name: "${name}" });`,
    ),
  );

  await update(gm, itemOf(hero, "Archery"), { name: "Longbow" });
  await gm.page.evaluate(
    async ([uuid, item]) => (await Item.create(item, { parent: fromUuidSync(uuid) })).id,
    [hero.uuid, skill("Archery", 4)],
  );
  const card = await posted(gm, () => run(1));
  expect(await sideOf(gm, card)).toMatchObject({ skillName: "Longbow", pool: 2 });

  await button(sheet, "Skills").click();
  await edit(sheet);
  await button(sheet, "Delete Longbow").click();
  await gm.page.locator(".sw-dialog").getByRole("button", { name: "Delete" }).click();
  await expect(row(sheet, "Longbow")).toHaveCount(0);
  await run(1);
  await notice(gm, "“Archery” has been deleted");
  await gm.reload();
  expect(await messageIds(gm)).toHaveLength(2);
  await expect(gm.card(card)).toContainText("Longbow");
  expect(await facesOn(gm.card(card))).toEqual([3, 4, 10]);
});

test("weapons, recovery, spells and a compendium's skill each do their own thing from a macro or a link @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const ember = { type: "spell", name: "Borrowed Ember", system: { skill: "archery", power: 1 } };
  const bow = gear("Bow", { kind: "weapon", skill: "archery", equipped: false });
  const hero = await makeActor(gm, {
    ruleset: "kaboom",
    items: [skill("Archery", 6), ember, bow, ability("recover", "Breath"), sailor],
  });
  await makeActor(gm, { name: "Wolf", type: "creature", ruleset: "kaboom" });
  const use = ({ uuid }, options) =>
    gm.page.evaluate(([uuid, options]) => game.system.api.macros.useItem(uuid, options), [uuid, options]);
  const stakeOf = async (action) => {
    await gm.scriptFaces([...d10(5, 5, 5, 5, 5, 5), ...d20(10)]);
    return (await messageData(gm, await posted(gm, action))).system.stake;
  };

  const archery = await gm.page.evaluate(() =>
    game.packs.get("shattered-worlds.skills").index.find(({ name }) => name === "Archery"),
  );
  expect(await sideOf(gm, await posted(gm, () => use(archery, { quick: true })))).toMatchObject({
    actor: hero.uuid,
    pool: 6,
  });
  const renamed = await gm.page.evaluate(async () => {
    const item = await Item.create({ type: "skill", name: "Archery" });
    return { uuid: (await item.update({ name: "Bows" })).uuid };
  });
  const rolled = await posted(gm, () => use(renamed, { name: "Archery", quick: true }));
  expect(await sideOf(gm, rolled), "a sidebar skill that was renamed still rolls the hero's").toMatchObject({
    pool: 6,
  });

  await update(gm, hero, { system: { endurance: { value: 5 } } });
  await use(itemOf(hero, "Breath"));
  await expectEndurance(gm, hero).toBe(8);

  const link = await gm.page.evaluate(
    (uuid) => foundry.applications.ux.TextEditor.implementation.getContentLink({ type: "Item", uuid }),
    itemOf(hero, "Borrowed Ember").uuid,
  );
  const page = await openAt(gm, await makeJournal(gm, { Fire: `<p>${link}</p>` }));
  const cast = { kind: "spell", name: "Borrowed Ember" };
  expect(await stakeOf(() => button(page, "Borrowed Ember").click({ modifiers: ["Shift"] }))).toMatchObject(cast);
  expect(
    await stakeOf(() =>
      gm.page.evaluate(async () => {
        await (await Macro.create({ name: "Cast", type: "chat", command: "/cast borrowed ember" })).execute();
      }),
    ),
  ).toMatchObject(cast);

  await use(itemOf(hero, "Bow"));
  await notice(gm, "Equip Bow before fighting with it.");
  await update(gm, itemOf(hero, "Bow"), { system: { equipped: true } });
  await use(itemOf(hero, "Bow"));
  await expect(rollDialog(gm).getByLabel("Opponent")).toContainText("Wolf");
  await use(itemOf(hero, "Sailor"));
  await expect(gm.page.locator(".sw-item .sw-name")).toHaveText("Sailor");
});
