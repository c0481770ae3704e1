import { expect, test } from "./driver/index.ts";
import { deleteCard } from "./support/fights.ts";
import {
  api,
  attempt,
  button,
  d6,
  expectReading,
  joinAll,
  makeActor,
  messageIds,
  notices,
  posted,
  roll,
  sees,
  skill,
  tools,
  verdictOn,
} from "./support/game.ts";

async function askTwo(world) {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2)] });
  const bo = await makeActor(gm, { name: "Bo", owner: "player1", items: [skill("Lore", 2)] });
  const id = await api(gm, "request", [ada, bo], { skill: "lore", difficulty: 7 });
  await sees(player, id);
  await player.scriptFaces(d6(2, 3));
  const failed = await posted(player, () => button(player.card(id), "Roll for Ada").click());
  await sees(gm, failed);
  return { gm, player, bo, id, failed };
}

test("a player cannot delete a failed answer, nor give one from each of two tabs", async ({ world }) => {
  const { gm, player, bo, id, failed } = await askTwo(world);
  await deleteCard(player, failed);
  expect(await messageIds(player)).toContain(failed);
  await expect(notices(player)).toContainText("only the GM can delete it");

  const tab = await world.join("player1");
  const tries = await Promise.all([player, tab].map((seat) => attempt(seat, "answer", id, bo)));
  expect(tries.flatMap((one) => one.refused ?? [])).toEqual(["alreadyAnswered"]);
  expect(await messageIds(gm)).toHaveLength(3);

  await button(await tools(gm.card(failed)), "let them roll again").click();
  await expect(button(player.card(id), "Roll for Ada")).toBeVisible();
});

test("a request shows the difficulty that each hero faces, and the GM can set it for all", async ({ world }) => {
  const { gm, player, bo, id, failed } = await askTwo(world);
  const request = player.card(id);
  await api(gm, "play", failed, { move: "difficulty", difficulty: 4 });
  await expect(request.getByRole("listitem")).toHaveText([/Ada\s+Difficulty 4\s+5\s+Success/, /Bo\s+Roll/]);
  await api(gm, "play", failed, { move: "difficulty", difficulty: 9, hidden: true });
  await expect(request.getByRole("listitem").first()).toContainText("Difficulty ?");

  const panel = await tools(gm.card(id));
  await panel.getByRole("spinbutton").fill("3");
  await button(panel, /^Set$/).click();
  await expect(request.locator(".sw-target strong")).toHaveText("3");
  await expectReading(player, failed).toMatchObject({ outcome: "success" });
  await player.scriptFaces(d6(2, 2));
  await expectReading(player, await api(player, "answer", id, bo)).toMatchObject({ outcome: "success" });
});

test("in an opposed test the defender's player chooses their skill and living", async ({ world }) => {
  const [gm, one, two] = await joinAll(world, "gm", "player1", "player2");
  const seen = { default: 2 };
  const ada = await makeActor(gm, { owner: "player1", ownership: seen, items: [skill("Roguery", 2)] });
  const sailor = { type: "living", name: "Sailor" };
  await makeActor(gm, { name: "Bo", owner: "player2", ownership: seen, items: [skill("Survival", 2), sailor] });
  await sees(one, ada);
  await button(await one.openSheet(ada.uuid), "Set Roguery against someone").click();
  const id = await posted(one, () => button(one.page.locator(".sw-roll-dialog"), "Challenge").click());
  await expect(button(one.card(id), /^Roll/)).toHaveCount(0);

  await button(two.card(id), "Roll for Bo").click();
  const dialog = two.page.locator(".sw-roll-dialog");
  await dialog.getByLabel("Your skill").selectOption("Survival");
  await dialog.getByLabel("Sailor").check();
  await two.scriptFaces(d6(1, 4, 5, 3, 3));
  const test = await posted(two, () => button(dialog, /^Roll$/).click());
  await expect(verdictOn(one.card(test))).toHaveText(["Wins", "Loses"]);
  await expect(one.card(test).locator(".sw-side-head")).toHaveText([/Bo Survival 2 · Sailor \+1/, /Ada Roguery 2/]);
});

test("each viewer reads a card's skill or game in their own language, unless a user named it", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  await player.page.evaluate(() => {
    const { SW } = game.i18n.translations;
    [SW.Skill.lore.name, SW.Skill.combat.name, SW.Ruleset.bestTwo] = ["Wissen", "Kampf", "Die besten zwei"];
  });
  const ada = await makeActor(gm, { items: [skill("Lore", 1), skill("Fisticuffs", 1, { key: "combat" })] });
  await roll(gm, ada, { skill: "lore" }, d6(1));
  await roll(gm, ada, { skill: "combat" }, d6(1));
  await api(gm, "request", ada, { skill: "lore" });
  await gm.say("/best2 2");
  const titles = (seat) => expect(seat.page.locator("#chat .sw-card-title"));
  await titles(player).toHaveText(["Wissen", "Fisticuffs", "Wissen", "Die besten zwei"]);
  await titles(gm).toHaveText(["Lore", "Fisticuffs", "Lore", "Best Two"]);
});
