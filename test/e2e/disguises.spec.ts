// What players may not learn from names, pictures, tables and compendia.
import { expect, test } from "./driver/index.ts";
import {
  api,
  button,
  d10,
  d20,
  d6,
  exportedLog,
  joinAll,
  makeActor,
  makeTokens,
  roll,
  sees,
  setSetting,
  skill,
} from "./support/game.ts";

test("players see a token's name and picture, and no secret token or private roller @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [skill("Lore", 2)];
  const ada = await makeActor(gm, { name: "Ada [[/test lore]] @UUID[Actor.x]{y}", owner: "player1", items });
  const [portrait, rags] = ["sun-priest", "wolf-head"].map((name) => `systems/shattered-worlds/icons/${name}.svg`);
  const duke = await makeActor(gm, { name: "Duke", img: portrait, items, prototypeToken: { texture: { src: rags } } });
  const spy = await makeActor(gm, { name: "Spy", ownership: { default: 1 }, prototypeToken: { disposition: -2 } });
  await makeTokens(gm, duke, ["A beggar"]);
  await makeTokens(gm, spy, ["A shadow"]);
  await sees(player, ada, duke, spy);
  await world.traffic.idle();

  await player.page.evaluate(() => canvas.tokens.placeables.at(-1).setTarget());
  const sheet = await player.openSheet(ada.uuid);
  await button(sheet, /^Fight/).click();
  const dialog = player.page.locator(".sw-roll-dialog");
  await expect(dialog).toContainText("A beggar");
  expect((await dialog.innerHTML()) + (await sheet.innerHTML())).not.toMatch(/Duke|Spy|shadow/);

  await player.scriptFaces(d6(6, 6, 1, 1));
  const opposed = await api(player, "oppose", ada, duke, { skill: "lore" });
  await expect(player.card(opposed)).toContainText("A beggar");
  await expect(player.card(opposed).locator(`img[src="${rags}"]`)).toHaveCount(1);
  await sees(player, await api(gm, "fight", duke, ada), await api(gm, "request", [duke], { skill: "lore" }));
  await world.traffic.idle();
  expect(await player.page.locator("#chat").innerHTML()).not.toMatch(/Duke|sun-priest/);

  const stored = await player.page.evaluate(
    (id) => foundry.applications.ux.TextEditor.implementation.enrichHTML(game.messages.get(id).content),
    opposed,
  );
  expect(stored).not.toContain("<a");
  expect(stored.replace(/<[^>]+>/g, "")).toContain("Ada [[/test lore]] @UUID[Actor.x]{y}");

  const assassin = await makeActor(gm, { name: "Assassin", items });
  await sees(player, await roll(gm, assassin, { skill: "lore", mode: "gm" }, d6(3, 3)));
  const bare = await gm.page.evaluate(async () => {
    const rolls = [await new Roll("1d6 + 4000").evaluate()];
    return (await ChatMessage.create({ rolls, speaker: { alias: "Assassin" }, whisper: [game.user.id] })).id;
  });
  await sees(player, bare);
  expect(await exportedLog(player)).not.toMatch(/Assassin|4000|Duke/);
  expect(await exportedLog(gm)).toContain("Assassin");
});

test("backlash keeps its secrets, and a lone player uses the tables and the book without reading them @both", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [skill("Fire", 2), { type: "spell", name: "Blaze", system: { skill: "fire", power: 3 } }];
  const bo = await makeActor(gm, { owner: "player1", ruleset: "kaboom", endurance: 30, items });
  const backlash = async () => {
    await player.scriptFaces([...d10(1, 1), ...d20(1)]);
    const id = await api(player, "cast", bo, "Blaze");
    await expect(player.card(id).locator(".sw-backlash")).toBeVisible();
    const stored = await player.page.evaluate((id) => game.messages.get(id).system.settlement.backlash, id);
    return { ...stored, shown: await player.card(id).locator(".sw-backlash").innerText() };
  };
  await gm.page.evaluate(async () => {
    const description = '<p>Frogs.</p><section class="secret"><p>One is the king.</p></section>';
    await RollTable.create({ name: "Mine", formula: "1d1", results: [{ type: "text", description, range: [1, 1] }] });
  });
  await setSetting(gm, "catastropheTable", "Mine");
  expect(await backlash()).toEqual({
    name: "SW.Backlash.catastrophe",
    text: "Frogs.",
    shown: expect.not.stringContaining("SW."),
  });

  await setSetting(gm, "catastropheTable", "");
  await gm.leave();
  await player.page.waitForFunction(() => !game.users.activeGM);
  expect((await backlash()).text).toMatch(/(\w+\W+){5}/);
  const packs = await player.page.evaluate(async () => {
    const [books, tables] = ["books", "tables"].map((name) => game.packs.get(`shattered-worlds.${name}`));
    const [book] = await books.getDocuments();
    await game.system.api.open.reader();
    const readable = book.pages.some((page) => page.testUserPermission(game.user, "OBSERVER"));
    return { name: book.name, open: [books.visible, tables.visible, readable] };
  });
  expect(packs.open).toEqual([false, false, false]);
  await expect(button(player.page.locator(".application"), packs.name)).toBeVisible();
});
