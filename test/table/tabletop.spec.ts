import { createHero, expect, test } from "./fixtures/index.ts";

const tab = (page, id) => page.locator(`.sidebar-tabs [data-tab="${id}"]`).click();
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

const [FOLDER, LAMP, GUIDE, FIRST, SECOND] = ["folder", "lamp", "guide", "first", "second"].map((id) =>
  id.padEnd(16, "0"),
);

test.use({
  variant: {
    script: () => {
      CONFIG.Item.documentClass = class extends Item {
        _createDocumentLink(data, options) {
          return this.name === "Key" ? "[[gain Key]]" : super._createDocumentLink(data, options);
        }
      };
      Hooks.on("renderActorDirectory", (_app, element) =>
        element.querySelector(".directory-header .header-actions").append("Added"),
      );
    },
    packs: {
      kit: {
        type: "Item",
        entries: {
          [`!folders!${FOLDER}`]: { _id: FOLDER, name: "Lights", type: "Item" },
          [`!items!${LAMP}`]: { _id: LAMP, name: "Lamp", type: "tool", folder: FOLDER },
        },
      },
      guide: {
        type: "JournalEntry",
        entries: {
          [`!journal!${GUIDE}`]: { _id: GUIDE, name: "Guide", pages: [FIRST, SECOND] },
          [`!journal.pages!${GUIDE}.${FIRST}`]: {
            _id: FIRST,
            name: "First",
            text: {
              content: `<p>@UUID[Compendium.fixture.guide.JournalEntry.${GUIDE}.JournalEntryPage.${SECOND}]{Onward}</p>`,
            },
          },
          [`!journal.pages!${GUIDE}.${SECOND}`]: {
            _id: SECOND,
            name: "Second",
            sort: 1,
            text: { content: '<p>Open</p><section class="secret">Shut</section>' },
          },
        },
      },
    },
  },
});

test("tokens are placed, selected, targeted, hurt and hidden, and fight in the tracker", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const { page } = gm;
  await createHero(gm, { prototypeToken: { actorLink: true }, ownership: { [player.userId]: 3 } });
  await createHero(gm, { name: "Wolf", type: "creature" });
  await expect(page.locator("#actors .header-actions")).toContainText("Added");
  await page.locator(".directory-item", { hasText: "Wolf" }).dragTo(page.locator("#stage"));
  await tab(page, "tokens");
  const [ash, wolf] = ["Ash", "Wolf"].map((hasText) => page.locator(".token", { hasText }));
  await expect(wolf).toContainText("unlinked");
  await press(page, "Add Token");
  await page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("controlToken", (token, on) => heard.push(`control ${token.name} ${on}`));
    Hooks.on("targetToken", (_user, token, on) => heard.push(`target ${token.name} ${on}`));
  });
  await press(wolf, "Select");
  await press(ash, "Select");
  await press(wolf, "Target");
  await expect(wolf.getByRole("button", { name: "Target", pressed: true })).toBeFocused();
  expect(await page.evaluate(() => heard)).toEqual([
    "control Wolf true",
    "control Wolf false",
    "control Ash true",
    "target Wolf true",
  ]);
  await wolf.getByLabel("health").fill("-2");
  await page.keyboard.press("Enter");
  await expect(wolf.getByLabel("health")).toHaveValue("3");
  expect(await page.evaluate(() => game.actors.getName("Wolf").system.health.value)).toBe(5);

  await tab(player.page, "tokens");
  await expect(player.page.locator(".token", { hasText: "Wolf" }).getByRole("button")).toHaveText(["Target"]);
  await press(wolf, "Combat");
  await expect(wolf.getByRole("button", { name: "Combat", pressed: true })).toBeVisible();
  await press(player.page.locator(".token"), "Combat");
  await press(wolf, "Hide");
  await expect(player.page.locator(".token")).toHaveCount(1);

  await tab(page, "combat");
  await gm.scriptFaces([
    [2, 6],
    [5, 6],
  ]);
  await press(page, "Roll initiative for Wolf");
  await expect(page.locator(".token-initiative")).toHaveText(["2", "Roll"]);
  await press(page, "Roll All");
  await expect(page.locator(".combatant .entry-name")).toHaveText(["Ash", "Wolf"]);
  await press(page, "Begin Combat");
  await tab(player.page, "combat");
  await press(player.page, "Next Turn");
  await press(page.locator(".combatant.active", { hasText: "Wolf" }), "Defeated");
  await expect.poll(() => page.evaluate(() => [...game.user.targets][0].actor.statuses.has("dead"))).toBe(true);
  await press(page, "Next Round");
  await expect(player.page.locator(".encounter-title")).toHaveText("Round 2");
  await press(page, "End Combat");
  await press(page, "Yes");
  await expect(player.page.locator("#combat")).toContainText("No encounter");
});

test("a pack's entries and folders are dragged, and its journals read but not changed", async ({ world }) => {
  const player = await world.join("player1");
  const { page } = player;
  await page.evaluate(() => Hooks.once("hotbarDrop", (_bar, data) => ((globalThis.dropped = data), false)));
  await tab(page, "compendium");
  await press(page, "kit");
  await expect(page.locator(".compendium-directory .folder").getByRole("button")).toHaveText(["Lamp"]);
  await page.getByText("Lights").dragTo(page.locator('[data-slot="1"]'));
  expect(await page.evaluate(async () => (await fromUuid(dropped.uuid)).contents[0].name)).toBe("Lamp");
  await page.getByText("Lamp").dragTo(page.locator('[data-slot="2"]'));
  await expect(page.locator('[data-slot="2"]').getByLabel("Display Lamp")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["2"]);

  await press(page, "guide");
  await press(page, "Guide");
  await page.getByText("Onward").click();
  await expect(page.locator(".journal-page-content")).toHaveText("Open");
  await expect(page.locator(".toc").getByRole("button")).toHaveText(["First", "Second"]);
  await press(page, "First");
  await expect(page.locator(".journal-page-content")).toHaveText("Onward");
});

test("a journal is written, with links from drops, and macros run from the hotbar", async ({ world }) => {
  const gm = await world.join("gm");
  const { page } = gm;
  await page.evaluate(() =>
    Item.create({ name: "Key", type: "tool" }).then(() => game.packs.get("fixture.kit").render(true)),
  );
  await press(page, "Import Lamp");
  await press(page, "Close Window");
  await tab(page, "journal");
  for (const [action, name] of [
    ["Create Journal Entry", "Tale"],
    ["Add Page", "One"],
  ]) {
    await press(page, action);
    await page.getByRole("dialog").getByLabel("Name").fill(name);
    await page.keyboard.press("Enter");
  }
  const editor = page.locator(".journal-page-editor");
  await editor.getByLabel("Name").fill("Start");
  await tab(page, "items");
  for (const hasText of ["Lamp", "Key"])
    await page.locator("#items .directory-item", { hasText }).dragTo(editor.locator("textarea"));
  await expect(editor.locator("textarea")).toHaveValue(/^@UUID\[Item\.\w{16}]{Lamp}\[\[gain Key]]$/);
  await press(editor, "Save");
  await expect(page.locator(".journal-page-content .content-link")).toHaveText("Lamp");
  await press(page, "Delete Start");
  await press(page, "Yes");
  await expect(page.locator(".journal-sheet")).toContainText("No pages");

  await page.evaluate(() => void Macro.create({ name: "Count" }, { renderSheet: true }));
  await page.getByLabel("Type").selectOption("script");
  await page.getByLabel("Command").fill("globalThis.runs = (globalThis.runs ?? 0) + 1;");
  await press(page, "Save");
  await tab(page, "macros");
  await page.locator("#macros .directory-item").dragTo(page.locator('[data-slot="3"]'));
  await page.locator('[data-slot="3"] .run').dragTo(page.locator('[data-slot="10"]'));
  await page.locator('[data-slot="10"] .run').click();
  await page.keyboard.press("0");
  await page.keyboard.press("3");
  await page.locator("#chat-message").press("0");
  expect(await page.evaluate(() => runs)).toBe(2);
  await press(page, "Clear slot 10");
  await expect(page.locator("#hotbar .run")).toHaveCount(0);
});

test("effects and roll tables are edited @both", async ({ world }) => {
  const gm = await world.join("gm");
  const { page } = gm;
  await createHero(gm, { effects: [{ name: "Blessed" }] });
  const effect = await gm.openSheet(await page.evaluate(() => hero.effects.contents[0].uuid));
  await press(effect, "Add Change");
  await effect.getByLabel("Key").fill("system.bonus");
  await effect.getByLabel("Value").fill("2");
  await press(effect, "Add Change");
  await press(effect, "Delete change 2");
  await expect(effect.getByLabel("Key")).toHaveCount(1);
  await press(effect, "Save");
  await expect(effect).toHaveCount(0);
  expect(await page.evaluate(() => [hero.system.power, hero.effects.contents[0].changes])).toMatchObject([
    3,
    [world.generation === 14 ? { type: "add", value: 2, phase: "initial" } : { mode: 2, value: "2" }],
  ]);

  const table = await gm.openSheet(await page.evaluate(async () => (await RollTable.create({ name: "Weather" })).uuid));
  await press(table, "Add Result");
  await table.getByLabel("Result", { exact: true }).fill("Rain");
  await table.getByLabel("From").fill("4");
  await press(table, "Draw");
  await expect(page.locator(".notification.error")).toContainText("lower number first");
  world.allowErrors(/lower number first/);
  await table.getByLabel("From").fill("1");
  await press(table, "Draw");
  await expect(page.locator("#chat .table-results")).toHaveText("Rain");
  await page.evaluate(() => {
    const [{ sheet }] = game.tables;
    return Object.defineProperty(sheet, "isEditable", { value: false })
      .render()
      .then(() => {});
  });
  await expect(table.locator("tbody td")).toHaveText(["1", "Rain", ""]);
  await expect(table.getByRole("button", { name: "Draw" })).toBeEnabled();
});
