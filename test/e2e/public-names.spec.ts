// People's macros and worlds hold the names in the fixture. Add new ones to it, but never take one out.
import { readFileSync } from "node:fs";
import { REFUSAL_CODES } from "../../src/rules/refusal.ts";
import { expect, test } from "./driver/index.ts";
import { api, d6, makeActor, messageIds, refusal, roll, skill } from "./support/game.ts";

const PINNED = JSON.parse(readFileSync("test/e2e/fixtures/public-names.json", "utf8"));

test("the API, the stored class names, the settings and the refusal codes keep their names", async ({ world }) => {
  const gm = await world.join("gm");
  const found = await gm.page.evaluate(() => {
    const paths = (object, prefix = "") =>
      Object.entries(object).flatMap(([name, value]) =>
        typeof value === "function" ? prefix + name : paths(value, `${prefix}${name}.`),
      );
    const samples = [
      ...Object.keys(CONFIG.Actor.dataModels).map((type) => new CONFIG.Actor.documentClass({ name: type, type })),
      new CONFIG.Item.documentClass({ name: "Rope", type: "gear" }),
    ];
    const ours = (keys) => [...keys].flatMap((key) => /^shattered-worlds\.(.*)/.exec(key)?.[1] ?? []);
    return {
      api: paths(game.system.api),
      rolls: CONFIG.Dice.rolls.slice(1).map(({ name }) => name),
      sheets: [...new Set(samples.map(({ sheet }) => sheet.constructor.name))],
      settings: ours(game.settings.settings.keys()),
    };
  });
  const sorted = (lists) => Object.entries(lists).map(([name, list]) => [name, list.map(String).sort()]);
  expect(sorted({ ...found, refusals: REFUSAL_CODES })).toEqual(sorted(PINNED));
});

test("hooks tell modules of a test before, after and on settling, and can cancel it", async ({ world }) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { items: [skill("Lore", 1)] });
  await gm.page.evaluate(() => {
    window.heard = [];
    Hooks.on("shattered-worlds.preTest", ({ difficulty }) => heard.push(`preTest ${difficulty}`) && difficulty !== 5);
    for (const name of ["test", "settled"])
      Hooks.on(`shattered-worlds.${name}`, ({ id }) => heard.push(`${name} ${id}`));
  });
  expect(await refusal(gm, "test", ada, { skill: "lore", difficulty: 5 })).toBe("cancelled");
  const id = await roll(gm, ada, { skill: "lore", difficulty: 2 }, d6(3));
  await api(gm, "play", id, { move: "accept" });
  expect(await gm.page.evaluate(() => heard)).toEqual(["preTest 5", "preTest 2", `test ${id}`, `settled ${id}`]);
  expect(await messageIds(gm)).toEqual([id]);
});
