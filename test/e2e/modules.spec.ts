// Stand-ins for modules, and Foundry's tours and keybindings.
import { expect, test } from "./driver/index.ts";
import {
  ability,
  button,
  d10,
  d20,
  d6,
  expectEndurance,
  expectReading,
  gear,
  joinAll,
  makeActor,
  makeTokens,
  notices,
  posted,
  roll,
  setSetting,
  skill,
  update,
} from "./support/game.ts";
import { installHud } from "./support/token-action-hud.ts";

test("Token Action HUD gets the selected token's actions, and Dice So Nice its colours @both @table", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { diceSoNice: 10 })]);
  const items = [
    skill("Fire", 2),
    gear("Axe", { kind: "weapon" }),
    gear("Spare knife", { kind: "weapon", equipped: false }),
    { type: "spell", name: "Blaze", system: { skill: "fire" } },
    ability("recover", "Second wind"),
    ability("raise"),
  ];
  const bo = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items });
  await update(gm, bo, { "system.endurance.value": 3 });
  const [token] = await makeTokens(gm, bo, ["Bo"]);
  await player.page.waitForFunction((id) => canvas.tokens.get(id)?.control(), token.id);
  await player.page.evaluate(installHud);
  await player.page.evaluate(() => window.drawHud());
  const hud = player.page.locator("#hud");
  await expect(hud.locator("button")).toHaveText([
    "Skills: Fire 2",
    "Fight: Axe",
    "Magic: Blaze",
    "Recovery: Second wind",
  ]);

  await player.scriptFaces([...d10(4, 5), ...d20(9)]);
  await posted(player, () => button(hud, "Fire").click({ modifiers: ["Shift"] }));
  const colours = await player.page.evaluate(() => {
    const { shown, colorsets, preferredColorset } = game.dice3d;
    return [colorsets.get(preferredColorset), ...shown[0].dice.map(({ colorset }) => colorsets.get(colorset) ?? null)];
  });
  expect(colours).toEqual(["Best Two", null, null, "Kaboom die"]);
  await button(hud, "Second wind").click();
  await expectEndurance(player, bo).toBeGreaterThan(3);

  await setSetting(gm, "playersRest", true);
  await setSetting(gm, "hiddenHand", true);
  await player.page.waitForFunction(() => game.settings.get("shattered-worlds", "hiddenHand"));
  await player.page.evaluate(() => window.drawHud());
  await expect(button(hud, "Fire")).toHaveText("Skills: Fire");
  await button(hud, "Rest").click();
  await expectEndurance(player, bo).toBe(12);
});

test("the welcome offers each user a tour, and keys open windows and accept a card @both @table", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  /** Gives, for each step, whether it pointed at anything. */
  async function tour({ page }, name) {
    await page.evaluate(() => game.system.api.open.welcome());
    await button(page, "Take the tour").click();
    const [panel, pointed] = [page.getByRole("dialog", { name }), []];
    for (let step = 0; step < 6; step++) {
      await expect(panel).toBeVisible();
      pointed.push(await page.locator(".tour-target").count());
      await button(panel, step < 5 ? "Next" : "Finish").click();
    }
    await expect(panel).toBeHidden();
    return pointed.join("");
  }
  expect(await tour(gm, /^Running/)).toBe("111111");
  expect(await tour(player, /^Playing/), "with no hero there is no sheet").toBe("100011");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2), ability("rerollAll")] });
  const [older, newer] = [
    await roll(player, ada, { skill: "lore", difficulty: 9 }, d6(1, 2)),
    await roll(player, ada, { skill: "lore", difficulty: 9 }, d6(2, 2)),
  ];
  await button(await player.openSheet(ada.uuid), /^Fight/).focus();
  await player.page.keyboard.press("Shift+P");
  await player.page.keyboard.press("Shift+Y");
  await expect(notices(player)).toHaveText("Ada accepts the roll: Lore.");
  await expectReading(gm, newer).toMatchObject({ settled: true });
  await expectReading(gm, older).toMatchObject({ settled: false });
  expect(await tour(player, /^Playing/)).toBe("111111");

  await gm.page.keyboard.press("Shift+B");
  await expect(notices(gm), "the board needs a combat").toContainText(/combat/i);
  await gm.page.keyboard.press("Shift+K");
  await expect(gm.page.locator("#sw-party")).toBeVisible();
});
