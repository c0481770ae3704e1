import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";
import {
  ability,
  api,
  button,
  d6,
  d10,
  d20,
  expectReading,
  makeActor,
  roll,
  setSetting,
  skill,
  update,
  use,
} from "./support/game.ts";

async function openDialog(seat, actor, name) {
  const sheet = await seat.openSheet(actor.uuid);
  await sheet.locator("[data-action=test]", { hasText: name }).press("Enter");
  return seat.page.locator(".sw-roll-dialog").last();
}

const move = (card, name) => card.locator(".sw-move", { hasText: name });
const chanceOn = (card, name) => move(card, name).locator(".sw-move-main .sw-chance");
const SOME_CHANCE = /\d%/;

test("the dialog's chance follows its inputs, and is 0% or 100% only when it is so", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Lore", 2), { type: "living", name: "Sailor" }] });
  let dialog = await openDialog(gm, ada, "Lore");
  async function expectChance(inputs, chance) {
    for (const [name, value] of Object.entries(inputs)) await dialog.locator(`[name=${name}]`).fill(String(value));
    await expect(dialog.locator(".sw-odds .sw-chance")).toHaveText(chance);
  }

  await expectChance({ difficulty: 7 }, "42%");
  await dialog.getByLabel("Sailor").check();
  await expectChance({}, "68%");
  await expectChance({ bonus: 1 }, "83%");
  await expectChance({ bonus: 3, difficulty: 5 }, "99.4%");
  await expectChance({ difficulty: 2 }, ">99.9%");
  await expectChance({ difficulty: 1 }, "100%");
  await expectChance({ difficulty: 12 }, "0%");
  await expect(dialog).toContainText("cannot beat");

  const bram = await makeActor(gm, { name: "Bram", ruleset: "kaboom", items: [skill("Swords", 5)] });
  const dialogs = gm.page.locator(".sw-roll-dialog");
  await dialogs.locator("[data-action=close]").press("Enter");
  await expect(dialogs).toHaveCount(0);
  dialog = await openDialog(gm, bram, "Swords");
  await expectChance({ difficulty: 5 }, "41%");
  await expect(dialog).toContainText(/Critical success\s*2%/);
  await expectChance({ difficulty: 16 }, "<0.1%");
  await expectChance({ difficulty: 17 }, "0%");
  await expectChance({ bonus: 45, difficulty: 9 }, ">99.9%");
});

test("a card prices every button and marks the best line of play", async ({ world }) => {
  const gm = await world.join("gm");
  const abilities = [ability("rerollOne", "Lucky"), ability("maximise", "Finest"), ability("raise", "Stubborn")];
  const ada = await makeActor(gm, { items: [skill("Lore", 2), ...abilities] });
  const id = await roll(gm, ada, { skill: "lore", difficulty: 7 }, d6(1, 4));
  const card = gm.card(id);
  await expect(chanceOn(card, "Lucky")).toHaveText("50%");
  await expect(chanceOn(card, "Finest")).toHaveText("100%");
  await expect(chanceOn(card, "Stubborn")).toHaveText("0%");
  // Trying the cheap reroll first is as sure as the dear ability, and expects to spend less.
  await expect(card.locator("[data-best]")).toHaveText(/Lucky/);
  await expect(card.locator(".sw-advice")).toHaveText(/Best play: 100% Start with Lucky on the 1/);
  await button(card, "Choose the die for Lucky").click();
  await expect(card.locator(".sw-picker .sw-chance")).toHaveText(["50%", "0%"]);

  await update(gm, ada, { system: { will: { value: 2 } } });
  await expect(card.locator(".sw-advice")).toContainText("67%");
  await gm.scriptFaces(d6(2));
  await card.locator("button.sw-advice").click();
  await expect(card.locator(".sw-advice")).toHaveText("No line of play can win this.");
  await expect(card.locator("[data-best]")).toHaveCount(0);

  const raises = Array.from({ length: 9 }, (_, index) => ability("raise", `Knack ${index}`));
  const cleo = await makeActor(gm, { name: "Cleo", will: 12, items: [skill("Lore", 2), ...raises] });
  const crowded = await roll(gm, cleo, { skill: "lore", difficulty: 7 }, d6(2, 3));
  await expect(gm.card(crowded).locator(".sw-advice")).toContainText("With more than 8 abilities");
  await expect(gm.card(crowded).locator(".sw-move [data-card=ability] .sw-chance")).toHaveCount(9);
  await api(gm, "play", crowded, use(cleo, "Knack 0"));
  await expect(gm.card(crowded).locator(".sw-advice")).toContainText("Best play: 100%");

  const bram = await makeActor(gm, { name: "Bram", ruleset: "kaboom", items: [skill("Swords", 2)] });
  const second = await roll(gm, bram, { skill: "swords", difficulty: 3 }, [...d10(4, 5), ...d20(20)]);
  await expect(chanceOn(gm.card(second), "Second chance")).toHaveText("72%");
});

test("odds go only to those whom the setting names, and never betray a secret", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const items = [skill("Lore", 2), ability("rerollOne", "Lucky"), { type: "living", name: "Sailor" }];
  const ada = await makeActor(gm, { owner: "player1", items });
  const id = await roll(player, ada, { skill: "lore", difficulty: 7 }, d6(1, 4));
  const dialog = await openDialog(player, ada, "Lore");
  await dialog.locator("[name=difficulty]").fill("7");
  for (const [audience, ofGM, ofPlayer] of [
    ["gm", 1, 0],
    ["nobody", 0, 0],
    ["everyone", 1, 1],
  ]) {
    await setSetting(gm, "odds", audience);
    await expect(gm.card(id).locator("button.sw-advice")).toHaveCount(ofGM);
    await expect(chanceOn(gm.card(id), "Lucky")).toHaveCount(ofGM);
    await expect(chanceOn(player.card(id), "Lucky")).toHaveCount(ofPlayer);
    await expect(player.card(id).locator("[data-best]")).toHaveCount(ofPlayer);
    await expect(dialog.locator(".sw-odds")).toHaveCount(ofPlayer);
  }

  const hidden = await roll(gm, ada, { skill: "lore", difficulty: 9, hideDifficulty: true }, d6(1, 4));
  const blind = await roll(player, ada, { skill: "lore", difficulty: 7, mode: "blind" }, d6(1, 4));
  await expect(chanceOn(gm.card(hidden), "Lucky")).toHaveText("17%");
  await expect(chanceOn(gm.card(blind), "Lucky")).toHaveText("50%");
  await button(player.card(hidden), "Choose the die for Lucky").press("Enter");
  await expect(player.card(hidden).locator(".sw-picker")).toBeVisible();
  await expect(player.card(blind)).toContainText("A secret roll");
  for (const secret of [hidden, blind]) {
    expect(await player.card(secret).innerHTML()).not.toMatch(/\d%|data-best|sw-advice/);
  }

  const request = await api(gm, "request", ada, { skill: "lore", difficulty: 9, hideDifficulty: true });
  await player.card(request).locator("[data-actor]").press("Enter");
  await expect(player.page.locator(".sw-roll-dialog")).toHaveCount(2);
  await expect(dialog).toContainText("Lore 2");
  await expect(dialog).not.toContainText(/%|Needs/);

  await setSetting(gm, "hiddenHand", true);
  await expect(player.page.locator(".sw-roll-dialog").first()).not.toContainText(SOME_CHANCE);
  await expect(player.card(id)).not.toContainText(SOME_CHANCE);
});

/** How often the engine ran `advise` during an action. It is found in the minified script by a key that it returns. */
async function timesAdvised({ page }, action) {
  await page.coverage.startJSCoverage();
  await action();
  const scripts = await page.coverage.stopJSCoverage();
  const calls = scripts.flatMap(({ source, functions }) =>
    functions
      .map(({ ranges: [whole] }) => ({ ...whole, text: source?.slice(whole.startOffset, whole.endOffset) ?? "" }))
      .filter(({ startOffset, text }) => startOffset > 0 && text.includes("dieChances:")),
  );
  return calls.reduce((total, { count }) => total + count, 0);
}

test("settled and scrolled-away cards compute nothing", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Lore", 2), ability("rerollOne", "Lucky")] });
  const away = gm.card(await roll(gm, ada, { skill: "lore", difficulty: 7 }, d6(1, 4)));
  await expect(chanceOn(away, "Lucky")).toHaveText("50%");
  await gm.page.evaluate(() => ChatMessage.create({ content: "<p>And then</p>".repeat(90) }).then(() => {}));
  const settled = await roll(gm, ada, { skill: "lore", difficulty: 7 }, d6(1, 4));
  await api(gm, "play", settled, { move: "accept" });
  await expectReading(gm, settled).toMatchObject({ settled: true });
  await gm.card(settled).scrollIntoViewIfNeeded();
  await expect(away).not.toBeInViewport();

  // The party table hears of a change at the same moment as the cards do.
  async function setWill(value) {
    await gm.page.evaluate(() => game.system.api.open.party());
    await update(gm, ada, { system: { will: { value } } });
    await expect(gm.page.locator(".sw-party")).toContainText(`${value} / 6`);
  }
  expect(await timesAdvised(gm, () => setWill(5))).toBe(0);
  expect(await timesAdvised(gm, () => gm.reload().then(() => setWill(4)))).toBe(0);
  const scrollBack = async () => {
    await away.scrollIntoViewIfNeeded();
    await expect(chanceOn(away, "Lucky")).toHaveText("50%");
  };
  expect(await timesAdvised(gm, scrollBack)).toBeGreaterThan(0);
});

test("the built package gives the reference odds, and refuses nonsense in words", async ({ world }) => {
  const { page } = await world.join("player1");
  for (const name of ["kaboom", "bestTwo", "bestPlay", "fight"]) {
    const rows = JSON.parse(readFileSync(new URL(`../odds/fixtures/${name}.json`, import.meta.url), "utf8"));
    const ask = ([name, rows]) => rows.map(({ given }) => game.system.api.odds[name](given));
    const found = await page.evaluate(ask, [name, rows]);
    const errors = rows.flatMap((row, at) => Object.keys(row.expect).map((key) => found[at][key] - row.expect[key]));
    expect(errors.length).toBeGreaterThanOrEqual(30);
    expect(Math.max(...errors.map(Math.abs)), name).toBeLessThan(1e-12);
  }
  await expect(page.evaluate(() => game.system.api.odds.kaboom({ dice: 51, level: 1 }))).rejects.toThrow(
    "cannot be worked out with dice as 51",
  );
});
