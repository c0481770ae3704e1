import { expect, test } from "./driver/index.ts";
import { closeWindows, rollDialog, row, slot } from "./support/desk.ts";
import { attempt, button, d6, posted } from "./support/game.ts";

test.use({ firstRun: true });

test("an empty world gets to a built hero's first roll from the hotbar, and on to a gamebook @table", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const { page } = gm;
  await button(page.locator(".sw-welcome"), /^Best Two/).click();
  await page.locator(".sw-welcome [data-action=close]").click();

  await button(page, "Create Actor").click();
  await page.getByLabel("Name").fill("Ada");
  await page.keyboard.press("Enter");
  const sheet = page.locator(".sw-actor");
  await button(sheet, "Build this hero").click();

  const builder = page.locator(".sw-builder");
  for (const name of ["Lore", "Lore", "Combat", "Combat", "Social", "Social"])
    await button(builder, `Raise ${name}`).press("Enter");
  for (const name of ["Next: Living", /^Sailor/, "Next: Abilities", /^Stubborn/, /^Lucky/])
    await button(builder, name).press("Enter");
  await builder.getByRole("button", { name: "Finish", exact: true }).click();
  await expect(row(sheet, "Stubborn")).toBeVisible();
  await expect(button(sheet, "Build this hero")).toHaveCount(0);

  await row(sheet, "Lore").dragTo(slot(gm, 1));
  await expect(button(slot(gm, 1), "Lore")).toBeVisible();
  await button(sheet, "Gamebook").click();
  await expect(page.locator(".sw-reader")).toBeVisible();
  await closeWindows(gm);

  await gm.scriptFaces(d6(2, 3, 5));
  await page.keyboard.press("1");
  await expect(rollDialog(gm).getByLabel("Difficulty", { exact: true })).toBeFocused();
  const card = await posted(gm, () => page.keyboard.type("8\n"));
  await expect(gm.card(card).locator(".sw-verdict")).toContainText("Failure");
  await button(gm.card(card), /^Stubborn/).click();
  await expect(gm.card(card).locator(".sw-verdict")).toContainText("Success");
  expect(await attempt(gm, "read", card)).toMatchObject({ total: 9, outcome: "success" });
});
