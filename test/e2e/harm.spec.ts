import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { makeJournal, messageData, notice, openAt, rollDialog } from "./support/desk.ts";
import {
  ability,
  api,
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  expectStatuses,
  joinAll,
  makeActor,
  makeTokens,
  posted,
  refusal,
  sees,
  setMode,
  skill,
  tools,
} from "./support/game.ts";

const reverse = async (card) => button(await tools(card), /^Reverse/).click();

test("links, commands and any roll harm and heal, on one card that can be reversed @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1" });
  const bo = await makeActor(gm, { name: "Bo", owner: "player2", endurance: 4 });
  const rat = await makeActor(gm, { name: "Rat", type: "creature", endurance: 3, system: { nameless: true } });
  const page = "<p>[[/harm 1d6+1 lethality=heavy]]{The roof falls} [[/heal 2]] [[/harm lots]]</p>";
  const journal = await openAt(gm, await makeJournal(gm, { Cave: page }));
  await expect(journal.locator(".sw-link-fault")).toContainText("“lots” is not an amount");

  await gm.scriptFaces(d6(4, 5, 5));
  const fall = await posted(gm, () => button(journal, /The roof falls/).click());
  await expectEndurance(gm, ada).toBe(7);
  await expectStatuses(gm, bo).toEqual(["dead"]);
  await expect(player.card(fall)).toContainText("Final blow on Bo: 5, 5, total 13");
  await expectAccessible(gm.card(fall).locator("sw-card"));
  await posted(gm, () => button(journal, "2 healing").click());
  await expectEndurance(gm, ada).toBe(9);
  await expectEndurance(gm, bo).toBe(0);
  await button(gm.card(await api(gm, "harm", ada, 20)), /^Reverse/).click();
  await expectEndurance(gm, ada).toBe(9);
  await expectStatuses(gm, ada).toEqual([]);

  await player.say("/harm 2");
  await expectEndurance(gm, ada).toBe(7);
  await player.say("/heal 2 lethality=heavy");
  await notice(player, "Write it like /heal 2");
  expect(await refusal(player, "harm", rat, 1)).toBe("notOwner");
  expect(await refusal(gm, "harm", ada, "@level")).toBe("badHarm");

  const [token] = await makeTokens(gm, rat, ["Rat"]);
  await gm.page.evaluate((id) => canvas.tokens.get(id).setTarget(true), token.id);
  await setMode(gm, "gm");
  await gm.scriptFaces(d6(2));
  const secret = await posted(gm, () => gm.say("/r 1d6"));
  await setMode(gm, "public");
  await player.card(secret).click({ button: "right" });
  await expect(button(player.page, "Apply as harm")).toHaveCount(0);
  await gm.card(secret).click({ button: "right" });
  const applied = await posted(gm, () => button(gm.page, "Apply as harm").click());
  await expectEndurance(gm, token).toBe(1);
  await sees(player, applied);
  await expect(player.card(applied)).toHaveCount(0);

  const last = await api(gm, "harm", token, 5, { lethality: 4 });
  expect((await messageData(gm, last)).system.throws).toEqual([]);
  await gm.page.evaluate(() => game.system.api.heal(game.user.targets, 9).then(() => null));
  await expectEndurance(gm, token).toBe(3);
  await expectStatuses(gm, token).toEqual([]);
});

test("harm at stake waits for the card to settle, and a critical failure doubles it", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { diceSoNice: 10 })]);
  const items = [skill("Climbing", 2), ability("maximise", "Grit")];
  const ada = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items });
  const page = "<p>[[/test climbing 2 harm=1d6 lethality=light]]</p>";
  await button(await openAt(player, await makeJournal(gm, { Cliff: page })), /Climbing 2/).click();
  await expect(rollDialog(player)).toContainText("wounds 39% of the time, and kills 3%");
  await player.scriptFaces([...d10(5, 1), ...d20(1)]);
  const id = await posted(player, () => button(rollDialog(player), "Roll").click());
  await expect(player.card(id)).toContainText("A failure costs 1d6 harm");
  await expectEndurance(gm, ada).toBe(12);
  await gm.scriptFaces(d6(4));
  await button(player.card(id), "Accept").waitFor();
  await player.page.evaluate(() => void (game.dice3d.flight = () => new Promise((land) => (window.land = land))));
  await button(player.card(id), "Accept").click();
  await expectEndurance(gm, ada).toBe(4);
  // The harm's die is shown in 3D too, and the card waits for it.
  await expect.poll(() => player.page.evaluate(() => game.dice3d.shown.at(-1).dice)).toEqual([{ faces: 6, result: 4 }]);
  await expect(player.card(id)).not.toContainText("−8 endurance");
  await player.page.evaluate(() => delete game.dice3d.flight && window.land(true));
  await expect(player.card(id)).toContainText("−8 endurance");
  await reverse(gm.card(id));
  await expectEndurance(gm, ada).toBe(12);

  await player.scriptFaces([...d10(5, 1), ...d20(7)]);
  const saved = await api(player, "test", ada, { skill: "climbing", difficulty: 2, harm: 3 });
  await button(player.card(saved), /^Grit/).click();
  await expect.poll(async () => (await api(gm, "read", saved)).settled).toBe(true);
  await expectEndurance(gm, ada).toBe(12);
  expect(await refusal(player, "test", ada, { skill: "climbing", harm: 3 })).toBe("needsDifficulty");
});
