import { expect, test } from "./driver/index.ts";
import { edit, itemOf, notice, openAt, rollDialog, row } from "./support/desk.ts";
import {
  ability,
  attempt,
  button,
  d6,
  expectEndurance,
  expectValue,
  expectWill,
  facesOn,
  gear,
  makeActor,
  makeTokens,
  messageIds,
  posted,
  setSetting,
  skill,
  update,
} from "./support/game.ts";

const levelsOf = (seat, { uuid }) =>
  expect.poll(() => seat.page.evaluate((uuid) => Object.values(fromUuidSync(uuid).storedLevels), uuid));

async function enter(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

test("an effect adds a die, and editing the sheet never stores it @both", async ({ world }) => {
  const gm = await world.join("gm");
  const hero = await makeActor(gm, { items: [skill("Combat", 2)] });
  const sheet = await openAt(gm, hero);
  const diceThrown = async () => {
    await button(sheet, "Done").click();
    await button(sheet, "Skills").click();
    const card = gm.card(await posted(gm, () => button(sheet, "Combat").click({ modifiers: ["Shift"] })));
    await expect(card.locator(".sw-total")).toBeVisible();
    return (await facesOn(card)).length;
  };
  await edit(sheet);
  await button(sheet, "Effects").click();
  for (const label of ["Combat", "Maximum will"]) {
    await sheet.getByLabel("What the effect changes").selectOption({ label });
    await button(sheet, "Add effect").click();
    await expect(row(sheet, `${label} raised`)).toContainText(`${label} +1`);
  }
  await enter(sheet.getByLabel("Name", { exact: true }), "Bea");
  await enter(sheet.getByLabel("Wealth"), "5");
  await enter(sheet.getByLabel("Will", { exact: true }), "3");
  await expectValue(gm, hero, "_source.system").toMatchObject({ wealth: 5, will: { value: 3, max: 6 } });
  await expectValue(gm, hero, "name").toBe("Bea");
  expect(await diceThrown()).toBe(3);
  await levelsOf(gm, hero).toEqual([2]);

  await edit(sheet);
  await expect(sheet.getByLabel("Combat level")).toHaveValue("2");
  await button(sheet, "Effects").click();
  await button(sheet, "Active: Maximum will raised").click();
  await expectValue(gm, hero, "system.will.max").toBe(6);
  await button(sheet, "Delete Combat raised").click();
  await expect(row(sheet, "Combat raised")).toHaveCount(0);
  expect(await diceThrown()).toBe(2);
});

test("six levels typed down the column are saved while the GM changes the hero", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const hero = await makeActor(gm, { owner: "player1" });
  const sheet = await openAt(player, hero, { height: 480 });
  const scrolled = () => sheet.locator(".sw-page").evaluate(({ scrollTop }) => scrollTop);
  const levels = [2, 3, 4, 2, 3, 4];
  await edit(sheet);
  await sheet.getByLabel("Combat level").selectText();
  for (const [index, level] of levels.entries()) {
    const field = sheet.locator('[data-skill="level"]').nth(index);
    await player.page.keyboard.type(String(level));
    const before = await scrolled();
    await update(gm, hero, { system: { endurance: { value: index } } });
    await expect(sheet.getByLabel("Endurance", { exact: true })).toHaveValue(String(index));
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(String(level));
    expect(await scrolled()).toBe(before);
    await player.page.keyboard.press("Tab");
  }
  expect(await scrolled()).toBeGreaterThan(0);
  await levelsOf(gm, hero).toEqual(levels);
  await expectEndurance(gm, hero).toBe(5);
});

test("a hero and their items are written up, and nothing typed is lost or clamped in silence @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const hero = await makeActor(gm, { ruleset: "kaboom", endurance: 60 });
  const sheet = await openAt(gm, hero, { left: 0 });
  await button(sheet, "Set Endurance to 30").click();
  await button(sheet, "Rest").click({ button: "right" });
  await button(sheet, "Set Will to 2").click();
  await expectValue(gm, hero, "system").toMatchObject({ endurance: { value: 30 }, will: { value: 2 } });

  await edit(sheet);
  const newSkill = sheet.getByLabel("A new skill's name");
  for (const name of ["Sea Lore", "sea lore"]) {
    await newSkill.fill(name);
    await newSkill.press("Enter");
    await expect(row(sheet, "Sea Lore")).toBeVisible();
  }
  await notice(gm, "They already have sea lore.");
  await enter(sheet.getByLabel("Sea Lore level"), "31");
  await notice(gm, "“31” will not do: give a whole number from 0 to 30.");
  await expect(sheet.getByLabel("Sea Lore level")).toHaveValue("1");

  await button(sheet, "Add ability").click();
  const item = gm.page.locator(".sw-item");
  await enter(item.getByLabel("Name"), "Old Hand");
  await item.locator('[name="system.effect"]').selectOption("flip");
  // A redraw can put the list back to its prompt just after a pick.
  await gm.page.evaluate(() => addEventListener("change", ({ target }) => target.dataset.pick && (target.value = "")));
  for (const label of ["Sea Lore", "Archery", "Climbing"]) {
    await item.getByLabel("Only for").selectOption({ label });
    await expect(button(item, `Remove ${label}`)).toBeVisible();
  }
  await button(item, "Remove Archery").click();
  await item.locator("prose-mirror .toggle").click();
  await item.locator("textarea").fill("<p>Seen it</p>\n<pre>all\nof it</pre>");
  await item.locator("[data-action=close]").click();
  await expect(row(sheet, "Old Hand")).toContainText("Turn a die over · Sea Lore and Climbing only");
  await expect
    .poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).owned("ability")[0].system.description, hero.uuid))
    .toBe("<p>Seen it</p>\n<pre>all\nof it</pre>");

  await button(sheet, "Old Hand").click();
  await item.locator("prose-mirror .toggle").click();
  await expect(item.locator("textarea")).toHaveValue("<p>Seen it</p>\n<pre>all\nof it</pre>");
  await item.locator("[data-action=close]").click();
  expect(await messageIds(gm)).toEqual([]);

  await button(sheet, "Story").click();
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator("textarea").fill("<p>Born at sea.</p>");
  await update(gm, hero, { system: { wealth: 9 } });
  await expect(sheet.getByLabel("Wealth")).toHaveValue("9");
  await button(sheet, "Done").click();
  await expect(sheet.locator(".sw-prose")).toHaveText("Born at sea.");

  const detached = await gm.detach(sheet);
  await enter(detached.getByLabel("Wealth"), "4");
  await expectValue(gm, hero, "system.wealth").toBe(4);
});

test("a stranger sees a story, an observer can only look, and the Hidden Hand leaves only words", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const description = '<p>A tall man.</p><section class="secret"><p>A spy.</p></section>';
  const make = (level, more) =>
    makeActor(gm, {
      ruleset: "kaboom",
      items: [skill("Swords", level)],
      system: { description, advances: 4 },
      ...more,
    });

  const stranger = await openAt(player, await make(3, { ownership: { default: 1 } }));
  await expect(stranger.locator(".window-content")).toHaveText("Ada A tall man.");
  const observed = await openAt(player, await make(3, { ownership: { default: 2 } }));
  await expect(observed.locator(".window-content :is(button, input):enabled")).toHaveText([
    "Skills",
    "Gear & magic",
    "Effects",
    "Story",
    "Swords 3",
  ]);
  await button(observed, "Story").click();
  await expect(observed.locator(".sw-prose")).toHaveText("A tall man.");

  // Levels 3 and 4 are both average, so these two must be drawn exactly alike, though only one can afford a raise.
  const heroes = [await make(3, { owner: "player1" }), await make(4, { owner: "player1" })];
  const first = await openAt(player, heroes[0]);
  await expect(first.locator(".sw-level")).toHaveText("3");
  await setSetting(gm, "hiddenHand", true);
  await expect(first.locator(".sw-word")).toHaveText("Average");
  const markup = async (sheet) => (await sheet.innerHTML()).replaceAll(/\b[a-z\d]{16}\b/gi, "id");
  const seen = [];
  for (const hero of heroes) {
    const views = [];
    for (const document of [hero, itemOf(hero, "Swords")]) {
      const sheet = await openAt(player, document);
      await expect(sheet).toContainText("Average");
      views.push(await markup(sheet));
      await edit(sheet);
      await expect(sheet.locator("select")).toHaveCount(0);
      views.push(await markup(sheet));
    }
    seen.push(views);
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("a sheet is played by keyboard alone, and is redrawn only for what it shows", async ({ world }) => {
  const gm = await world.join("gm");
  const items = [
    skill("Lore", 2),
    ability("recover", "Second Wind"),
    gear("Shield", { kind: "shield", equipped: false }),
  ];
  const hero = await makeActor(gm, { items, system: { advances: 3 } });
  const other = await makeActor(gm, { name: "Bo" });
  const sheet = await openAt(gm, hero);
  const { keyboard } = gm.page;
  const tabTo = async (control) => {
    await sheet.locator(".sw-mode").focus();
    for (let presses = 0; presses < 20 && !(await control.evaluate((one) => one.matches(":focus"))); presses++)
      await keyboard.press("Tab");
    await expect(control).toBeFocused();
  };

  await tabTo(sheet.getByLabel("Endurance", { exact: true }));
  await keyboard.type("7\n");
  await expectEndurance(gm, hero).toBe(7);
  await tabTo(button(sheet, "Use Second Wind"));
  await keyboard.press("Space");
  await expectEndurance(gm, hero).toBe(10);
  await expectWill(gm, hero).toBe(4);
  await tabTo(button(sheet, "Raise Lore for 3 advances"));
  await keyboard.press("Enter");
  await expect(sheet.locator(".sw-level")).toHaveText("3");
  // The button that was pressed is gone, but the keyboard keeps its place.
  await expect(sheet.locator(":focus")).toHaveCount(1);

  await gm.scriptFaces(d6(2, 4, 5));
  await tabTo(button(sheet, "Lore"));
  await keyboard.press("Enter");
  await expect(rollDialog(gm).getByLabel("Difficulty", { exact: true })).toBeFocused();
  const card = await posted(gm, () => keyboard.type("8\n"));
  expect(await attempt(gm, "read", card)).toMatchObject({ total: 9, outcome: "success" });
  await expect(button(sheet, "Lore")).toBeFocused();

  await tabTo(button(sheet, "Gear & magic"));
  await keyboard.press("Enter");
  await tabTo(button(sheet, "Equip Shield"));
  await keyboard.press("Space");
  await expect(button(sheet, "Equipped: Shield")).toHaveAttribute("aria-pressed", "true");
  await expect(button(sheet, "Equipped: Shield")).toBeFocused();

  await button(sheet, "Skills").click();
  await expect(button(sheet, "Lore")).toBeVisible();
  const drawings = await gm.page.evaluateHandle(async (uuid) => {
    const seen = [];
    // Drawings take turns, so after this one none is still on its way.
    await fromUuidSync(uuid).sheet.render();
    fromUuidSync(uuid).sheet.addEventListener("render", () => seen.push("drawn"));
    return seen;
  }, hero.uuid);
  await posted(gm, () => gm.say("Hello"));
  await update(gm, other, { system: { wealth: 5 } });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("wounded")
        .then(() => {}),
    other.uuid,
  );
  await expect(button(sheet, "Treat a wound")).toBeVisible();
  await expect.poll(() => drawings.jsonValue()).toEqual(["drawn"]);
});

test("every compendium entry opens with no error, broken link or missing image @both", async ({ world }) => {
  const gm = await world.join("gm");
  const { opened, listed, faults } = await gm.page.evaluate(async () => {
    const [faults, images] = [[], new Set()];
    let opened = 0;
    // An adventure is imported, and has no sheet on the table.
    const packs = game.packs.filter(({ documentName }) => documentName !== "Adventure");
    for (const pack of packs) {
      for (const entry of await pack.getDocuments()) {
        const { element } = await entry.sheet.render({ force: true });
        const pages = (entry.pages ?? []).map((page) =>
          foundry.applications.ux.TextEditor.implementation.enrichHTML(page.text.content, { relativeTo: page }),
        );
        const prose = new DOMParser().parseFromString((await Promise.all(pages)).join(""), "text/html").body;
        for (const root of [element, prose]) {
          for (const fault of root.querySelectorAll(".sw-link-fault, .broken"))
            faults.push(`${entry.name}: ${fault.textContent}`);
          for (const image of root.querySelectorAll("img")) images.add(image.getAttribute("src"));
        }
        opened += Number(element.textContent.includes(entry.name));
        await entry.sheet.close({ animate: false });
      }
    }
    await Promise.all(
      [...images].map(async (image) => (await fetch(image, { method: "HEAD" })).ok || faults.push(image)),
    );
    return { opened, faults, listed: packs.reduce((count, pack) => count + pack.index.size, 0) };
  });
  expect(faults).toEqual([]);
  expect(opened).toBe(listed);
  expect(listed).toBeGreaterThan(150);
});

test("a new god opens to be written up, and an unlinked token's sheet changes only that token @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const god = await makeActor(gm, { type: "god" });
  const sheet = await openAt(gm, god);
  await sheet.locator('[name="system.rank"]').selectOption("greater");
  await enter(sheet.getByLabel("Lore level"), "6");
  await row(sheet, "Lore").getByLabel("Divine").check();
  await button(sheet, "Change the image").press("Enter");
  await gm.page.getByLabel("Image address").fill("systems/shattered-worlds/icons/aura.svg");
  await gm.page.keyboard.press("Enter");
  await expectValue(gm, god, "img").toContain("aura");
  await button(sheet, "Wounded").click();
  await button(sheet, "Done").click();
  await expect(row(sheet, "Lore")).toHaveText("Lore Divine: best 4 6");
  await expect(sheet.locator(".sw-condition")).toHaveText("Wounded");

  const bandit = await makeActor(gm, { type: "creature", items: [skill("Combat", 2)] });
  const [first, second] = await makeTokens(gm, bandit, ["One", "Two"]);
  const theirs = await openAt(gm, second);
  await edit(theirs);
  await enter(theirs.getByLabel("Combat level"), "4");
  await levelsOf(gm, second).toEqual([4]);
  for (const other of [first, bandit]) await levelsOf(gm, other).toEqual([2]);
});
