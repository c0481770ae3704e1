// `npm run screenshots`: the pictures in the README and the manual.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../e2e/driver/index.ts";
import { boardOf, muster, seedDice } from "../e2e/support/board.ts";
import { api, button, d10, d20, d6, roll } from "../e2e/support/game.ts";
import { seedDice as seedPage } from "../e2e/support/offline.ts";

test.use({ sample: true });

const named = (seat, name) => seat.page.evaluate((name) => ({ uuid: game.actors.getName(name).uuid }), name);

async function save(target, name) {
  const page = "page" in target ? target.page() : target;
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    document.activeElement.blur();
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode().catch(() => null))]);
  });
  await page.waitForLoadState("networkidle");
  await target.screenshot({ path: `docs/images/${name}.png` });
}

async function open(seat, name, ...args) {
  await seat.page.evaluate(([name, args]) => game.system.api.open[name](...args), [name, args]);
  return seat.page.locator(".application.sw").last();
}

test("table", async ({ world }) => {
  const player = await world.join("player1", { theme: "dark", viewport: { width: 1360, height: 860 } });
  const hero = await named(player, "Odile Tarpenny");
  await player.openSheet(hero.uuid);
  await roll(player, hero, { skill: "athletics", difficulty: 7, living: "sailor" }, d6(5, 2, 6, 1));
  const id = await roll(player, hero, { skill: "combat", difficulty: 9 }, d6(2, 5, 3));
  await expect(player.card(id)).toContainText("Best play");
  await save(player.page, "table");
});

test("cards", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const foe = await gm.page.evaluate(
    () => game.actors.find(({ type, system }) => type === "creature" && system.ruleset === "bestTwo").name,
  );
  const names = ["Odile Tarpenny", "Hesper Clinker", foe];
  const [odile, hesper, bandit] = await Promise.all(names.map((name) => named(gm, name)));
  await gm.page.evaluate(async ({ uuid }) => {
    await fromUuidSync(uuid).update({ ownership: { default: 3 } });
  }, hesper);
  const ids = [
    await roll(gm, odile, { skill: "combat", difficulty: 9 }, d6(2, 5, 3)),
    await roll(gm, hesper, { skill: "athletics", difficulty: 3 }, [...d10(7, 2, 5), ...d20(20)]),
  ];
  await gm.scriptFaces(d6(6, 1, 4, 2, 3));
  ids.push(await api(gm, "fight", odile, bandit));
  await expect(player.card(ids[2])).toContainText("Next exchange");
  await player.page.evaluate((ids) => {
    const row = Object.assign(document.createElement("div"), { id: "row", className: "theme-light" });
    row.style.cssText =
      "position:fixed;top:0;z-index:999;display:grid;grid:auto/repeat(3,290px);align-items:start;gap:16px;padding:16px;background:#dcd9d2";
    row.append(...ids.map((id) => document.querySelector(`[data-message-id="${id}"] sw-card`)));
    document.body.append(row);
  }, ids);
  await expect(player.page.locator("#row")).toContainText("Best play");
  await save(player.page.locator("#row"), "cards");
});

test("board", async ({ world }) => {
  const gm = await world.join("gm", { theme: "dark" });
  const fighters = await gm.page.evaluate(async () => {
    const inGame = async (pack) =>
      (await game.packs.get(`shattered-worlds.${pack}`).getDocuments()).filter(
        ({ system }) => system.ruleset === "bestTwo",
      );
    const [heroes, foes] = [await inGame("heroes"), await inGame("bestiary")];
    const chosen = [
      ...heroes.slice(0, 4),
      ...["Dock Tough", "Fencing Mistress"].map((name) => foes.find((one) => one.name === name)),
    ];
    await Scene.deleteDocuments(game.scenes.map(({ id }) => id));
    return (await Actor.createDocuments(chosen.map((one) => one.toObject()))).map(({ uuid }) => ({ uuid }));
  });
  await muster(gm, fighters.with(4, [fighters[4], { count: 5 }]));
  await expect(boardOf(gm)).toContainText("An estimate");
  await seedDice(gm, 20_261_225);
  await api(gm, "round");
  await expect(boardOf(gm)).toContainText("Waiting for");
  await save(boardOf(gm), "board");
});

test("reader", async ({ world }) => {
  const player = await world.join("player1");
  const reader = await open(player, "reader");
  await player.scriptFaces(d6(2, 4));
  for (const name of [/^Mother Ballast/, "Begin", /^Follow the crowd/, /^Talk him off it/]) {
    await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
    await button(reader, name).click();
  }
  await expect(reader).toContainText("Best play");
  await save(reader, "reader");
});

test("builder", async ({ world }) => {
  const builder = await open(await world.join("gm"), "builder");
  for (const skill of ["Lore", "Lore", "Social", "Athletics"]) await builder.getByLabel(`Raise ${skill}`).click();
  await save(builder, "builder");
});

test("party and lab", async ({ world }) => {
  const gm = await world.join("gm", { theme: "dark" });
  await gm.page.evaluate(async () => {
    const heroes = await game.packs.get("shattered-worlds.heroes").getDocuments();
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await Actor.createDocuments(
      heroes.filter(({ system }) => system.ruleset === "bestTwo").map((hero) => hero.toObject()),
    );
  });
  await save(await open(gm, "party"), "party");
  await save(await open(gm, "lab"), "lab");
});

test("check", async ({ world }) => {
  const gm = await world.join("gm");
  const book = await gm.page.evaluate(
    () => game.packs.get("shattered-worlds.books").index.find(({ name }) => name.startsWith("Mother")).uuid,
  );
  const check = await open(gm, "bookCheck", book);
  await check.locator("svg").first().waitFor();
  await expect(check).toContainText(/\d%/, { timeout: 60_000 });
  await save(check, "check");
});

test("offline", async ({ page }) => {
  const shots = [];
  const shoot = async () => shots.push((await page.screenshot()).toString("base64"));
  await page.setViewportSize({ width: 360, height: 680 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(pathToFileURL(resolve("dist/play/mother-ballast-sits-down.html")).href);
  await page
    .locator(".sw-heroes button")
    .first()
    .evaluate((hero) => hero.scrollIntoView());
  await shoot();
  await page.locator(".sw-heroes button").first().click();
  await shoot();
  await page.emulateMedia({ colorScheme: "dark" });
  await seedPage(page, 3);
  const next = page.locator('.sw-choices button:enabled, [data-action="throw"], .sw-ending button');
  while ((await page.locator('[data-card="accept"]').count()) === 0) await next.first().click();
  await shoot();
  await page.setViewportSize({ width: 1112, height: 680 });
  await page.goto("about:blank");
  await page.setContent(
    `<body style="display:flex;gap:16px;margin:0">${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join("")}`,
  );
  await save(page, "offline");
});
