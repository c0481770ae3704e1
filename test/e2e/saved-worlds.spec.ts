// Each folder in fixtures/worlds was saved by a release, and is never edited. See docs/architecture.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./driver/index.ts";
import { trackerRound } from "./support/board.ts";
import { playEveryType } from "./support/every-type.ts";
import {
  api,
  button,
  d6,
  expectEndurance,
  expectReading,
  expectValue,
  expectWill,
  makeActor,
  notices,
  refusal,
  roll,
  skill,
  valueOf,
  verdictOn,
} from "./support/game.ts";

const WORLDS = "test/e2e/fixtures/worlds";
const TEMPLATE = JSON.parse(readFileSync("template.json", "utf8"));
const CURRENT = `format-${TEMPLATE.Actor.hero.format}`;

if (process.env.SW_SAVE_WORLD && !existsSync(join(WORLDS, CURRENT))) {
  test.describe(() => {
    // Worlds move up through Foundry's generations, never down.
    test.use({ generation: 13 });

    test("saves a world in the present format", async ({ world }) => {
      await playEveryType(world);
      await world.saveTo(join(WORLDS, CURRENT));
      expect(readdirSync(WORLDS)).toContain(CURRENT);
    });
  });
}

const stored = (folder, name) => JSON.parse(readFileSync(join(WORLDS, folder, `${name}.json`), "utf8"));
const typesOf = (documents) => [...new Set(documents.map(({ type }) => type))];

test("the present format has a saved world, and it uses every type", () => {
  const actors = stored(CURRENT, "actors");
  const saved = {
    Actor: actors,
    Item: actors.flatMap(({ items }) => items),
    ChatMessage: stored(CURRENT, "messages"),
  };
  for (const [name, documents] of Object.entries(saved)) {
    expect(typesOf(documents)).toEqual(expect.arrayContaining(TEMPLATE[name].types));
  }
});

/** From format 2, a world is saved in mid-round, with a group test half answered and a spell in force. */
async function finishWhatIsOpen(gm, actors, messages) {
  const [bo, di] = ["Bo", "Di"].map((name) => ({ uuid: `Actor.${actors.find((one) => one.name === name)._id}` }));
  await expectValue(gm, bo, "system.poolBonus").toBe(1);
  await api(gm, "play", messages.findLast(({ type }) => type === "round")._id, { move: "settle" });
  await expectEndurance(gm, di).toBe(9);
  await trackerRound(gm).toBe(2);
  const group = messages.findLast(({ type }) => type === "request")._id;
  await gm.scriptFaces(d6(4, 4));
  await api(gm, "answer", group, di);
  await expectReading(gm, group).toMatchObject({ outcome: "success" });
}

for (const folder of readdirSync(WORLDS)) {
  test.describe(() => {
    test.use({ savedWorld: join(WORLDS, folder) });

    test(`a world saved in ${folder} opens whole, and play goes on @both`, async ({ world }) => {
      // This user owns nothing, so their client only reads.
      const visitor = await world.join("player2");
      const opened = await visitor.page.evaluate(() =>
        [game.actors, game.messages].map((all) => all.map((one) => one.toObject())),
      );
      const [actors, messages] = [stored(folder, "actors"), stored(folder, "messages")];
      const essence = ({ _id, type, system, items }) => ({
        _id,
        type,
        ...(folder === CURRENT && { system }),
        items: items?.map(essence),
      });
      expect(opened.map((documents) => documents.map(essence))).toMatchObject([
        actors.map(essence),
        messages.map(essence),
      ]);
      await expect(visitor.page.locator("#chat sw-card:not(sw-card *)")).toHaveCount(messages.length);

      const [gm, player] = [await world.join("gm"), await world.join("player1")];
      const ada = { uuid: `Actor.${actors.find(({ name }) => name === "Ada")._id}` };
      const token = await gm.page.evaluate(() => ({ uuid: game.scenes.contents[0].tokens.contents[0].actor.uuid }));
      expect(await valueOf(player, ada, "system")).toMatchObject({ will: { value: 9 }, advances: 2 });
      await expectValue(gm, ada, "prototypeToken.sight.enabled").toBe(true);
      const exchange = player.card(messages.find(({ system }) => system.stake?.kind === "exchange")._id);
      await expect(verdictOn(exchange)).toHaveText(["Loses", "Wins"]);
      await button(exchange, /^Contrary/).click();
      await expectEndurance(gm, token).toBe(2);
      await expectWill(gm, ada).toBe(6);
      expect(await valueOf(gm, ada, "system.format")).toBe(TEMPLATE.Actor.hero.format);

      if (folder !== "format-1") await finishWhatIsOpen(gm, actors, messages);

      await player.page.evaluate(() => game.system.api.open.reader());
      const reader = player.page.locator("#sw-reader");
      await button(reader, /Continue at 3/).click();
      await expect(button(reader, /^Section 3/)).toBeVisible();
      await button(reader, /^Contrary/).click();
      await expect(reader.locator(".sw-folio > span")).toHaveText("4");
    });
  });
}

test("what a newer format saved is not written over", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Lore", 1)] });
  const card = await roll(gm, ada, { skill: "lore" }, d6(3));
  const uuids = [`${ada.uuid}.Item.${ada.items.Lore}`, `ChatMessage.${card}`, ada.uuid];
  const results = await gm.page.evaluate(async (uuids) => {
    const documents = uuids.map((uuid) => fromUuidSync(uuid));
    for (const one of documents) await one.update({ system: { format: one.system.format + 1 } });
    for (const one of documents) await one.update({ flags: { world: { written: true } } });
    return documents.map(({ flags }) => flags.world?.written ?? false);
  }, uuids);
  expect(results).toEqual([false, false, false]);
  await expect(notices(gm)).toContainText("saved by a newer version");
  expect(await refusal(gm, "rest", ada)).toBe("newerFormat");
  expect(await refusal(gm, "play", card, { move: "accept" })).toBe("newerFormat");
});
