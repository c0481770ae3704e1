import { expect, test } from "./driver/index.ts";
import { namesOf, notice, openAt, row } from "./support/desk.ts";
import { ability, button, expectValue, gear, makeActor, skill } from "./support/game.ts";

const answer = (seat, name) => button(seat.page.locator(".sw-dialog"), name).click();
const entry = (seat, name) =>
  seat.page.locator(".directory-item").filter({ has: seat.page.getByText(name, { exact: true }) });

test("from a compendium a skill is not doubled, gear is bought or given, and an ability is learnt @table", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const hero = await makeActor(gm, { owner: "player1", ruleset: "kaboom", system: { wealth: 2, advances: 3 } });
  const sheet = await openAt(player, hero, { left: 590 });
  const drag = (name) => entry(player, name).dragTo(sheet.locator(".sw-naming"));
  const closePack = () => player.page.locator(".compendium-directory [data-action=close]").click();

  await button(sheet, "Browse skills").click();
  await drag("Archery");
  await drag("Archery");
  await notice(player, "Ada already has Archery.");
  await namesOf(player, hero, "skill").toEqual(["Archery"]);
  await closePack();

  await button(sheet, "Browse abilities").click();
  await drag("Stubborn");
  await answer(player, "Learn for 3");
  await expect(row(sheet, "Stubborn")).toBeVisible();
  await expectValue(player, hero, "system.advances").toBe(0);
  const traits = player.page.locator(".folder", { hasText: "Traits" });
  await traits.locator(".folder-header").dragTo(sheet.locator(".sw-naming"));
  await notice(player, "Ada already has Stubborn.");
  await namesOf(player, hero, "ability").toHaveLength(await traits.locator(".directory-item").count());
  await closePack();

  await button(sheet, "Gear & magic").click();
  await button(sheet, "Browse gear").click();
  await drag("Horse");
  await answer(player, "Buy for 2");
  await expect(sheet.getByLabel("Wealth")).toHaveValue("0");
  await drag("Full Plate");
  await answer(player, "Buy for 4");
  await notice(player, "Full Plate costs 4 wealth, and they have 0.");
  await drag("Full Plate");
  await answer(player, "Gift");
  await drag("Knife");
  await namesOf(gm, hero, "gear").toEqual(["Horse", "Full Plate", "Knife"]);
  await expectValue(gm, hero, "system.wealth").toBe(0);
});

test("a folder is taken whole, rows are reordered, and things pass from sheet to sheet @both @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Lore", 3), gear("Lamp", { cost: 1 })] });
  const bo = await makeActor(gm, {
    name: "Bo",
    type: "creature",
    ruleset: "kaboom",
    items: [skill("Swords", 9), gear("Net")],
  });
  await gm.page.evaluate(
    async ([items, uuid]) => {
      const kit = await Folder.create({ name: "Kit", type: "Item" });
      const inner = await Folder.create({ name: "Inner", type: "Item", folder: kit.id });
      await Item.createDocuments(items.map((item, index) => ({ ...item, folder: index < 2 ? kit.id : inner.id })));
      await ActiveEffect.create({ name: "Hex" }, { parent: fromUuidSync(uuid) });
    },
    [
      [
        skill("LORE", 1),
        gear("Axe", { cost: 1 }),
        gear("Bow", { cost: 1 }),
        ability("raise", "Grit"),
        skill("Social", 2),
      ],
      bo.uuid,
    ],
  );
  const [left, right] = [
    await openAt(gm, ada, { left: 260, width: 600 }),
    await openAt(gm, bo, { left: 870, height: 800 }),
  ];
  await gm.page.locator('.sidebar-tabs [data-tab="items"]').click();

  await gm.page.locator(".folder-header", { hasText: "Kit" }).dragTo(left);
  await answer(gm, "Gift all the rest");
  await notice(gm, "Ada already has LORE.");
  await namesOf(gm, ada, "gear").toEqual(["Lamp", "Axe", "Bow"]);
  await namesOf(gm, ada, "ability").toEqual(["Grit"]);
  await entry(gm, "Grit").dragTo(right);
  await namesOf(gm, bo, "ability").toEqual(["Grit"]);

  await row(right, "Swords").dragTo(left);
  await expect(row(left, "Swords").locator(".sw-level")).toHaveText("4");
  await row(left, "Swords").dragTo(row(left, "Lore"));
  await expect(left.locator(".sw-skill strong")).toHaveText(["Swords", "Lore", "Social"]);
  await namesOf(gm, bo, "skill").toEqual(["Swords"]);

  await row(right, "Net").dragTo(left);
  await answer(gm, "Hand over");
  await namesOf(gm, bo, "gear").toEqual([]);
  await namesOf(gm, ada, "gear").toEqual(["Lamp", "Axe", "Bow", "Net"]);
  await row(right, "Hex").dragTo(left);
  await button(left, "Effects").click();
  await expect(row(left, "Hex")).toBeVisible();
});

test("a player buys from a sheet that they only observe, and cannot drop on it", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const hero = await makeActor(gm, { owner: "player1", items: [skill("Lore", 3)] });
  const shop = await makeActor(gm, {
    name: "Shop",
    type: "creature",
    ownership: { default: 2 },
    items: [gear("Lamp", { cost: 1 })],
  });
  const [own, observed] = [await openAt(player, hero, { left: 0 }), await openAt(player, shop, { left: 710 })];
  await row(own, "Lore").dragTo(observed);
  await row(observed, "Lamp").dragTo(own);
  await expect(player.page.locator(".sw-dialog button")).toHaveText(["Buy for 1", "Gift"]);
  await answer(player, "Buy for 1");
  await namesOf(gm, hero, "gear").toEqual(["Lamp"]);
  await namesOf(gm, shop, "gear").toEqual(["Lamp"]);
  await namesOf(gm, shop, "skill").toEqual([]);
});
