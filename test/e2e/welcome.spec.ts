import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { button } from "./support/game.ts";

test.describe(() => {
  test.use({ firstRun: true });

  test("the welcome opens once, for the GM, picks the game and points the way", async ({ world }) => {
    const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
    const welcome = gm.page.locator(".sw-welcome");
    await button(welcome, /^Kaboom/).press("Enter");
    await expect(button(welcome, /^Kaboom/)).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(welcome.locator(".sw-sheet"), "light");

    for (const [door, title] of [
      ["Read the Kaboom rules", "Kaboom Rules"],
      ["Take a ready hero", "Ready Heroes"],
      ["Build a hero", "Build a hero"],
    ]) {
      await button(welcome, door).press("Enter");
      await expect(gm.page.locator(".window-title", { hasText: title })).toBeVisible();
    }
    await expect(gm.page.locator(".sw-builder").getByLabel("Kaboom")).toBeChecked();

    const theirs = player.page.locator(".sw-welcome");
    await expect(theirs).toHaveCount(0);
    await player.page.evaluate(() => game.system.api.open.welcome());
    await expect(button(theirs, /^Best Two/)).toBeDisabled();

    // A window that is fetched later than the welcome would have been shows that it is not coming.
    await gm.reload();
    await gm.page.evaluate(() => game.system.api.open.party());
    await expect(welcome).toHaveCount(0);
  });
});

test("sidebars and settings lead to the windows that each user can use @table", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  async function launchers({ page }, tab) {
    await page.locator(`#sidebar [data-tab=${tab}]`).click();
    return page.locator(".sw-launchers button");
  }
  await expect(await launchers(player, "journal")).toHaveText(["Read a gamebook"]);
  await expect(await launchers(player, "actors")).toHaveText(["Build a hero"]);
  await button(player.page, "Build a hero").press("Space");
  await expect(player.page.getByText("Ask the GM to create a hero")).toBeVisible();

  await expect(await launchers(gm, "journal")).toHaveText(["Read a gamebook", "Import a gamebook", "Check a gamebook"]);
  const buttons = await launchers(gm, "actors");
  // Foundry fires the hook again for a header that it has kept.
  await gm.page.evaluate(() => Hooks.callAll("renderActorDirectory", {}, document.querySelector("#actors"), {}, {}));
  await expect(buttons).toHaveText(["Build a hero", "The party", "Add foes", "Odds lab"]);
  await buttons.nth(1).click();
  await expect(gm.page.locator(".sw-party")).toBeVisible();
  await buttons.nth(3).click();
  await expect(gm.page.locator(".sw-lab")).toBeVisible();
  await launchers(gm, "settings");
  await button(gm.page, "Open the welcome").click();
  await expect(gm.page.locator(".sw-welcome")).toBeVisible();
});
