import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "./driver/index.ts";
import { load } from "./driver/seat.ts";
import { muster } from "./support/board.ts";
import { closeWindows, itemOf, openAt, rollDialog } from "./support/desk.ts";
import { ability, api, d10, d20, gear, makeActor, roll, skill, use } from "./support/game.ts";
import { addPseudoLanguage, clipped, PSEUDO, untranslated } from "./support/pseudo-language.ts";

const test = base.extend({
  async dist({ dist }, run) {
    const copy = mkdtempSync(join(tmpdir(), "sw-pseudo-"));
    addPseudoLanguage(dist, copy, "SW.Party.rest");
    await run(copy);
    rmSync(copy, { recursive: true });
  },
});

// Everything that a user would have typed is in Greek, so any Latin word is the system's.
const ITEMS = [
  skill("Ξίφη", 2),
  { type: "living", name: "Ναύτης" },
  { type: "trait", name: "Ουρά" },
  ability("flip", "Πείσμα", { skills: ["ξιφη"] }),
  { type: "spell", name: "Φλόγα", system: { skill: "ξιφη", power: 2, harm: 2 } },
  gear("Σπαθί", { kind: "weapon", skill: "ξιφη", cost: 1 }),
];

test("the main screens have nothing untranslated or clipped in a long language @table", async ({ world }) => {
  const gm = await world.join("gm");
  const { page } = gm;
  await load(page, () => page.goto(`${page.url()}&lang=${PSEUDO}`));
  const faults = [];
  async function check(name, screen) {
    await expect(screen.first()).toContainText(/[áéíóú]/);
    const found = [...(await untranslated(screen)), ...(await clipped(screen)).map((text) => `clipped ${text}`)];
    faults.push(...new Set(found.map((text) => `${name}: ${text}`)));
  }
  const inside = (window) => window.locator(".window-content");
  async function press(window, selector) {
    const before = await inside(window).innerHTML();
    await window.locator(selector).first().click();
    await expect.poll(() => inside(window).innerHTML()).not.toBe(before);
  }

  const hero = await makeActor(gm, { name: "Άννα", ruleset: "kaboom", items: ITEMS, system: { advances: 4 } });
  const foe = await makeActor(gm, { name: "Λύκος", type: "creature", ruleset: "kaboom", items: ITEMS });
  const sheet = await openAt(gm, hero);
  await check("hero", inside(sheet));
  await sheet.locator('[data-action="test"]').click();
  await check("roll dialog", inside(rollDialog(gm)));
  await rollDialog(gm).locator('[data-action="close"]').click();
  for (const selector of [".sw-mode", '[data-page="gear"]', '[data-page="effects"]']) {
    await press(sheet, selector);
    await check(`hero ${selector}`, inside(sheet));
  }
  await check("creature", inside(await openAt(gm, foe)));
  for (const { name, type } of ITEMS) {
    const item = await openAt(gm, itemOf(hero, name));
    await check(type, inside(item));
    await press(item, ".sw-mode");
    await check(`${type}, editing`, inside(item));
  }
  await closeWindows(gm);

  const failed = await roll(gm, hero, { skill: "Ξίφη", difficulty: 3 }, [...d10(1, 4), ...d20(9)]);
  await api(gm, "play", failed, use(hero, "Πείσμα"));
  await roll(gm, hero, { skill: "Ξίφη", difficulty: 2 }, [...d10(1, 4), ...d20(20)]);
  await gm.scriptFaces([...d10(9, 9), ...d20(9), ...d10(1, 2), ...d20(9)]);
  await api(gm, "fight", hero, foe);
  await api(gm, "request", [hero], { skill: "Ξίφη", difficulty: 2 });
  await api(gm, "award", [hero], 2, { wealth: 1 });
  await api(gm, "show", itemOf(hero, "Φλόγα"));
  await expect(page.locator("#chat .sw-card")).toHaveCount(6);
  await check("cards", page.locator("#chat .sw-card"));
  const labRoll = { mechanic: "d20Under", skill: 12, difficulty: 2, success: true };
  const fromLab = { flavor: "In its roller's words", content: "7", flags: { "shattered-worlds": { labRoll } } };
  await page.evaluate((data) => ChatMessage.create(data).then(() => {}), fromLab);
  await check("roll from the lab", page.locator("#chat .flavor-text"));

  await muster(gm, [hero, [foe, { count: 2 }]], { start: false });
  for (const name of ["board", "party", "lab", "welcome", "builder"]) {
    await closeWindows(gm);
    await page.evaluate((name) => game.system.api.open[name](), name);
    await check(name, inside(page.locator(".application.sw")));
  }
  const builder = page.locator(".sw-builder");
  for (const step of ["livings", "abilities", "gear"]) {
    await press(builder, `.sw-steps [data-show="${step}"]`);
    await check(`builder, ${step}`, inside(builder));
  }

  // The one key that was left out shows that English stands in, and that English is noticed.
  expect(faults).toEqual(["party: Rest the party"]);
  const finish = builder.locator('[data-action="finish"]');
  await finish.evaluate(({ style }) => void (style.width = "2rem"));
  expect((await clipped(builder)).join()).toContain("sw-button");
});
