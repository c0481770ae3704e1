// A sheet in the hands of someone who mistypes, changes their mind and loses their connection.
import { expect, test } from "./driver/index.ts";
import { closeWindows, edit, itemOf, makeJournal, namesOf, notice, openAt, rollDialog, row } from "./support/desk.ts";
import { beginCombat } from "./support/fights.ts";
import {
  ability,
  api,
  button,
  d10,
  d20,
  expectValue,
  gear,
  joinAll,
  makeActor,
  makeTokens,
  posted,
  roll,
  sees,
  skill,
  update,
} from "./support/game.ts";

async function enter(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

/** Does what the sheet does when an item is dropped on it. */
const drop = (seat, actor, { uuid }) =>
  seat.page.evaluate(
    async ([actor, uuid]) => {
      await fromUuidSync(actor).sheet._onDropItem(new DragEvent("drop"), await fromUuid(uuid));
    },
    [actor.uuid, uuid],
  );

const makeItem = (gm, data) => gm.page.evaluate(async (data) => ({ uuid: (await Item.create(data)).uuid }), data);

test("a skill is known by the name that it has now", async ({ world }) => {
  const gm = await world.join("gm");
  const effects = [{ name: "Breeze", changes: [{ key: "system.skills.kite-flying", mode: 2, value: "1" }] }];
  const items = [skill("Kite Flyng", 1), skill("Climbing", 2), ability("flip", "Tug", { skills: ["kite-flying"] })];
  const ada = await makeActor(gm, { ruleset: "kaboom", items, effects });
  await update(gm, itemOf(ada, "Kite Flyng"), { name: "Kite Flying" });
  for (const name of ["Kite Flying", "kite-flyng"]) {
    const card = gm.card(await roll(gm, ada, { skill: name, difficulty: 2 }, [...d10(1, 4), ...d20(9)]));
    await expect(button(card, /Tug/)).toBeVisible();
  }

  const copy = await makeItem(gm, skill("Climbing", 3));
  await update(gm, copy, { name: "Tightrope" });
  await drop(gm, ada, copy);
  const bo = await makeActor(gm, { name: "Bo", ruleset: "kaboom", items: [skill("Climbing", 1)] });
  await update(gm, itemOf(bo, "Climbing"), { name: "Abseiling" });
  await drop(gm, ada, itemOf(bo, "Climbing"));
  await drop(gm, bo, itemOf(ada, "Climbing"));

  const sheet = await openAt(gm, ada);
  await edit(sheet);
  for (const name of ["Läs", "Lås", "swords"]) {
    await sheet.getByLabel("A new skill's name").fill(name);
    await button(sheet, "Add skill").click();
    await expect(sheet.getByLabel(`${name} level`)).toBeVisible();
  }
  const levels = ({ uuid }) => gm.page.evaluate((uuid) => fromUuidSync(uuid).storedLevels, uuid);
  expect(await levels(ada)).toMatchObject({ climbing: 2, tightrope: 3, abseiling: 1, las: 1, lås: 1 });
  expect(await levels(bo)).toEqual({ abseiling: 1, climbing: 2 });
  await expect(row(sheet, "Swords").locator("img")).toHaveAttribute("src", /broadsword/);
  await expect(gm.card(await posted(gm, () => api(gm, "test", ada, { skill: "LÅS" })))).toContainText("Lås 1");
});

test("what is typed outlasts another's save, a bad portrait and a lost connection @both @table", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1" });
  const sheet = await openAt(player, ada);
  await edit(sheet);
  await button(sheet, "Change the image").click();
  await player.page.getByLabel("Image address").fill("not a picture");
  await player.page.keyboard.press("Enter");
  await notice(player, "“not a picture” is not the address of an image");
  await enter(sheet.getByLabel("Wealth"), "7");
  await expectValue(gm, ada, "system.wealth").toBe(7);

  await button(sheet, "Story").click();
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator("textarea").fill("<p>Born at sea.</p>");
  await update(gm, ada, { system: { description: "<p>Born on land.</p>" } });
  await expect(sheet.getByRole("alert")).toContainText("Someone else saved this text");
  await expect(sheet).toContainText("Born on land.");
  await expect(sheet.locator("textarea")).toHaveValue("<p>Born at sea.</p>");

  await world.traffic.idle();
  world.traffic.cut("player1");
  await player.page.waitForFunction(() => !game.socket.connected);
  await enter(sheet.getByLabel("Wealth"), "9");
  await notice(player, "that was not saved");
  await expect(sheet.getByLabel("Wealth")).toHaveValue("7");
  await button(sheet, "Done").click();
  await expect(sheet.getByRole("alert")).toContainText("not saved yet");
  await closeWindows(player);
  await player.reconnect();
  await button(await openAt(player, ada), "Done").click();
  await expectValue(gm, ada, "system.description").toBe("<p>Born at sea.</p>");
});

test("bars, weapons, order and the game can be changed with nothing left behind @both", async ({ world }) => {
  const gm = await world.join("gm");
  const weapons = [gear("Axe", { kind: "weapon", skill: "axes" }), gear("Pike", { kind: "weapon", equipped: false })];
  const own = [skill("Athletics", 2), skill("Axes", 3), { type: "living", name: "Sailor" }, ...weapons];
  const ada = await makeActor(gm, { ruleset: "kaboom", items: own.map((item, at) => ({ ...item, sort: at + 1 })) });
  const sheet = await openAt(gm, ada);
  await expect(sheet.locator(".sw-call")).toContainText("15 skill points are still to be spent");
  await expect(row(sheet, "Axe")).toContainText("Axes 3");
  await button(sheet, "Equip Pike").click();
  await expect(button(sheet, "Attack with Pike")).toBeVisible();
  await expectValue(gm, itemOf(ada, "Axe"), "system.equipped").toBe(false);
  await api(gm, "buy", ada, (await makeItem(gm, gear("Lamp", { cost: 1 }))).uuid);
  await namesOf(gm, ada, "gear").toEqual(["Axe", "Pike", "Lamp"]);
  await button(sheet, "Noticing").click();
  await expect(rollDialog(gm)).toContainText("Untrained");
  await rollDialog(gm).locator("[data-action=close]").click();

  await edit(sheet);
  await enter(sheet.getByLabel("Endurance maximum"), "15");
  await expectValue(gm, ada, "system.endurance").toEqual({ value: 15, max: 15 });
  await enter(sheet.getByLabel("Will", { exact: true }), "60");
  await notice(gm, "60 will is more than the maximum of 6.");
  await enter(sheet.getByLabel("Will maximum"), "4");
  await expectValue(gm, ada, "system.will").toEqual({ value: 4, max: 4 });

  await button(sheet, "Move Axes").press("ArrowUp");
  await expect(sheet.locator(".sw-skills strong")).toHaveText(["Axes", "Athletics"]);
  await expect(button(sheet, "Move Axes")).toBeFocused();

  await sheet.locator('[name="system.ruleset"]').selectOption("bestTwo");
  await enter(sheet.getByLabel("Lore level"), "2");
  await sheet.locator('[name="system.ruleset"]').selectOption("kaboom");
  await expect(sheet.locator(".sw-skills strong")).toHaveText(["Axes", "Athletics", "Lore"]);
});

test("a dialog says at once what cannot be done, and keeps all that it can show", async ({ world }) => {
  const gm = await world.join("gm");
  const ritual = { type: "spell", name: "Calling", system: { kind: "ritual" } };
  const ada = await makeActor(gm, { items: [skill("Combat", 2), skill("Lore", 2), ritual] });
  const hill = await makeActor(gm, { name: "Hill", type: "creature", endurance: 2000, items: [skill("Combat", 2)] });
  const sheet = await openAt(gm, ada);
  await button(sheet, /^Fight/).click();
  await expect(rollDialog(gm)).toContainText("Chance to win");
  await rollDialog(gm).locator("[data-action=close]").click();

  await button(sheet, "Attempt Calling").click();
  const tokens = [...(await makeTokens(gm, ada, ["Ada"])), ...(await makeTokens(gm, hill, ["Hill"]))];
  await gm.page.evaluate(async (tokens) => {
    const scene = game.scenes.contents[0];
    const combat = await Combat.create({ scene: scene.id, active: true });
    const data = tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: scene.tokens.get(id).actorId }));
    await combat.createEmbeddedDocuments("Combatant", data);
  }, tokens);
  await beginCombat(gm);
  await expect(button(rollDialog(gm), /^Roll$/)).toBeDisabled();
  await expect(rollDialog(gm).locator(".sw-warning")).toContainText("fight");
  await expect(row(sheet, "Calling")).toContainText("After the fight");
});

test("any item is shown in the chat without its secrets, and one that is handed over twice arrives once @both", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const description = '<p>Roll [[/test lore 7]].</p><section class="secret"><p>It bites.</p></section>';
  const items = [{ type: "trait", name: "Odd <b>hat</b>", system: { description } }, gear("Net")];
  const ada = await makeActor(gm, { owner: "player1", items });
  const bo = await makeActor(gm, { name: "Bo", owner: "player1" });
  const sheet = await openAt(gm, ada);
  const shown = await posted(gm, () => button(sheet, "Show Odd <b>hat</b> in chat").click());
  await expect(player.card(shown).locator(".sw-card-title")).toHaveText("Odd <b>hat</b>");
  await expect(button(player.card(shown), "Lore 7")).toBeVisible();
  expect(await gm.page.evaluate((id) => JSON.stringify(game.messages.get(id)), shown)).not.toContain("bites");

  await sees(player, ada, bo);
  const drops = [gm, player].map((seat) => drop(seat, bo, itemOf(ada, "Net")));
  const answers = [gm, player].map((seat) => button(seat.page.locator(".sw-dialog"), "Hand over"));
  for (const answer of answers) await answer.waitFor();
  world.traffic.hold("player1");
  await answers[1].click();
  await answers[0].click();
  await namesOf(gm, ada, "gear").toEqual([]);
  world.traffic.release("player1");
  await Promise.all(drops);
  await world.traffic.idle();
  await namesOf(gm, bo, "gear").toEqual(["Net"]);
});

test("the table edits a page without erasing it, and gives a player their character @both @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const journal = await openAt(gm, await makeJournal(gm, { Quay: "<p>Fog.</p>" }));
  await button(journal, "Edit Page").click();
  await expect(gm.page.locator(".journal-page-editor textarea")).toHaveValue("<p>Fog.</p>");
  await button(gm.page.locator(".journal-page-editor"), "Save").click();
  await expect(journal).toContainText("Fog.");
  await closeWindows(gm);

  await makeActor(gm, {});
  await gm.page.locator('.sidebar-tabs [data-tab="actors"]').click();
  await button(gm.page, "Share Ada").click();
  await gm.page.getByLabel("Character of").selectOption("player2");
  await button(gm.page, "Save").click();
  await expect.poll(() => gm.page.evaluate(() => game.users.getName("player2").character?.hasPlayerOwner)).toBe(true);
});
