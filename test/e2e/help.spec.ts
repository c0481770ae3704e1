import { expect, test } from "./driver/index.ts";
import { deleteCard } from "./support/fights.ts";
import {
  api,
  button,
  d6,
  expectEndurance,
  expectReading,
  expectWill,
  historyOn,
  joinAll,
  makeActor,
  markupOf,
  refusal,
  roll,
  sees,
  setSetting,
  skill,
  tools,
} from "./support/game.ts";

test("a friend helps at their own cost, shares the harm, and gets it all back when the GM corrects it", async ({
  world,
}) => {
  const [gm, one, two] = await joinAll(world, "gm", "player1", "player2");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Athletics", 2), skill("Lore", 1)] });
  const bo = await makeActor(gm, {
    name: "Bo",
    owner: "player2",
    items: [skill("Athletics", 2), { type: "living", name: "Scribe" }],
  });
  const climb = (faces, more = {}) => roll(one, ada, { skill: "athletics", difficulty: 8, ...more }, d6(...faces));
  const help = (id) => button(two.card(id), /^Help/);
  const helping = { move: "help", helper: bo.uuid };

  const plain = await climb([2, 5]);
  await expect(help(plain)).toContainText("50%");
  expect(await refusal(one, "play", plain, helping)).toBe("notOwner");
  expect(await refusal(one, "play", plain, { move: "help", helper: ada.uuid })).toBe("cannotHelp");
  await two.scriptFaces(d6(4));
  await help(plain).click();
  await expectReading(one, plain).toMatchObject({ faces: [2, 5, 4], outcome: "success" });
  await expect(historyOn(one.card(plain))).toHaveText([/Bo helps added a 4/]);
  await expectWill(one, bo).toBe(5);
  await expectWill(one, ada).toBe(6);
  await tools(gm.card(plain));
  await button(gm.card(plain), /^Take back/).click();
  await expectWill(two, bo).toBe(6);
  await help(plain).click();
  await expectWill(two, bo).toBe(5);
  await expect(two.card(plain).locator("sw-card")).toHaveAttribute("aria-busy", "false");
  await deleteCard(gm, plain);
  await expectWill(two, bo).toBe(6);

  const hopeless = await climb([1, 2], { harm: 1 });
  await expectEndurance(one, ada).toBe(11);
  await expect(two.card(hopeless).getByRole("button")).toHaveCount(1);

  const fall = await climb([2, 5], { harm: 3 });
  await expect(one.card(fall)).toContainText("a friend may help");
  await expect(button(one.card(fall), "Accept")).toBeVisible();
  await two.scriptFaces(d6(1));
  await help(fall).click();
  await expectEndurance(one, ada).toBe(8);
  await expectEndurance(one, bo).toBe(9);
  await button(await tools(gm.card(fall)), /^Reverse/).click();
  await expectEndurance(one, bo).toBe(12);
  await expectWill(one, bo).toBe(6);

  const byLiving = await roll(one, ada, { skill: "lore", difficulty: 5 }, d6(3));
  await sees(two, byLiving);
  expect(await refusal(two, "play", byLiving, helping)).toBe("unfitToHelp");
  await button(two.card(byLiving), "Details").click();
  await help(byLiving).click();
  await expect(historyOn(one.card(byLiving))).toHaveText([/Bo helps \(Scribe\) added/]);

  const secret = await climb([2, 5], { mode: "gm" });
  await sees(two, secret);
  expect(await refusal(two, "play", secret, helping)).toBe("hiddenRoll");

  await setSetting(gm, "hiddenHand", true);
  const [near, far] = [
    await roll(gm, ada, { skill: "athletics", difficulty: 8 }, d6(2, 5)),
    await roll(gm, ada, { skill: "athletics", difficulty: 20 }, d6(1, 1)),
  ];
  for (const id of [near, far]) await api(gm, "play", id, { move: "release" });
  for (const id of [near, far]) await expect(help(id)).toBeVisible();
  expect(await markupOf(two.card(near).locator("sw-card"))).toBe(await markupOf(two.card(far).locator("sw-card")));
});
