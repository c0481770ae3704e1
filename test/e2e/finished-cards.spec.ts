import { expect, test } from "./driver/index.ts";
import { exchange, fighter } from "./support/fights.ts";
import {
  ability,
  api,
  button,
  d6,
  expectEndurance,
  expectReading,
  heightOf,
  historyOn,
  joinAll,
  makeActor,
  roll,
  setSetting,
  skill,
  tools,
  verdictOn,
} from "./support/game.ts";

test("a card that has succeeded folds to two lines and an exchange to three, and a card opens on a click", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 3), ability("raise"), ability("flip")] });
  const id = await roll(player, ada, { skill: "lore", difficulty: 8 }, d6(2, 3, 5));
  const card = player.card(id);
  await button(card, /^raise/).click();
  await expect(verdictOn(card)).toHaveText("Success");
  await expect(card.getByRole("button")).toHaveCount(1);
  expect(await heightOf(card.locator("sw-card"))).toBeLessThan(70);

  await card.locator(".sw-card-title").click();
  await expect(historyOn(card)).toBeVisible();
  await expect(button(card, /^flip/)).toBeVisible();
  await button(card, "Undo").click();
  await expect(verdictOn(card)).toHaveText("Failure");
  await button(card, "Accept").click();
  await expectReading(gm, id).toMatchObject({ settled: true });
  await expect(button(gm.card(id), "Details")).toHaveAttribute("aria-expanded", "false");

  // An exchange that the fight has gone on from is its title and a line for each fighter.
  const [bo, wolf] = [await fighter(gm, "Bo"), await fighter(gm, "Wolf", { type: "creature" })];
  const earlier = gm.card(await exchange(gm, bo, wolf, 6, 5, 2, 2));
  await expect(button(earlier, "Next exchange")).toBeVisible();
  await exchange(gm, wolf, bo, 3, 3, 3, 3);
  await expect(button(earlier, "Next exchange")).toHaveCount(0);
  await expect(earlier.locator(".sw-side-loss")).toContainText(["−1 endurance", "−3 endurance"]);
  await expect.poll(() => heightOf(earlier.locator("sw-card"))).toBeLessThan(100);
});

test("under the Hidden Hand, the outcome that the GM picked outlasts Set, and Settle now applies it", async ({
  world,
}) => {
  const gm = await world.join("gm");
  await setSetting(gm, "hiddenHand", true);
  const spell = { type: "spell", name: "Spark", system: { skill: "kilncraft", power: 4 } };
  const bo = await makeActor(gm, { ruleset: "kaboom", items: [skill("Kilncraft", 1), spell] });
  await gm.scriptFaces([
    [2, 10],
    [9, 20],
  ]);
  const id = await api(gm, "cast", bo, "Spark");
  const panel = await tools(gm.card(id));
  await panel.getByLabel("Outcome").selectOption("success");
  await panel.getByRole("spinbutton").fill("3");
  await button(panel, /^Set$/).click();
  await expect(historyOn(gm.card(id))).toHaveText([/difficulty to 3/]);
  await expect(panel.getByLabel("Outcome")).toHaveValue("success");
  await button(panel, "Settle now").click();
  await expectReading(gm, id).toMatchObject({ outcome: "success", settled: true });
  await expectEndurance(gm, bo).toBe(12);
});
