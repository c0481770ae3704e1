import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "./driver/index.ts";
import { load } from "./driver/seat.ts";
import { beginReading, downloaded, journals, openCheck, openImport, pick } from "./support/author.ts";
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

const inside = (window) => window.locator(".window-content");

/** A GM whose Foundry is in the language, and a check that adds to `faults` what is wrong with a screen. */
async function inPseudo(world) {
  const gm = await world.join("gm");
  await load(gm.page, () => gm.page.goto(`${gm.page.url()}&lang=${PSEUDO}`));
  const faults = [];
  async function check(name, screen) {
    await expect(screen.first()).toContainText(/[áéíóú]/);
    const found = [...(await untranslated(screen)), ...(await clipped(screen)).map((text) => `clipped ${text}`)];
    faults.push(...new Set(found.map((text) => `${name}: ${text}`)));
  }
  return { gm, faults, check };
}

test("the main screens have nothing untranslated or clipped in a long language @table", async ({ world }) => {
  const { gm, faults, check } = await inPseudo(world);
  const { page } = gm;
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
  await expect(builder).not.toContainText(/Athletics|climbing/);
  for (const step of ["livings", "abilities", "gear"]) {
    await press(builder, `.sw-steps [data-show="${step}"]`);
    await check(`builder, ${step}`, inside(builder));
  }

  // Best Two's skills are stored in English, and the compendium's names are otherwise let off.
  const skills = ["Combat", "Athletics", "Lore", "Roguery", "Survival", "Social"];
  const english = new RegExp(skills.join("|"));
  const eva = await makeActor(gm, { name: "Εύα", items: skills.map((name) => skill(name, 2)) });
  const evasSheet = await openAt(gm, eva);
  await evasSheet.locator('[data-action="test"]').first().click();
  for (const screen of [evasSheet, rollDialog(gm)]) {
    await check("Best Two", inside(screen));
    expect(await inside(screen).innerHTML()).not.toMatch(english);
  }

  // The one key that was left out shows that English stands in, and that English is noticed.
  expect(faults).toEqual(["party: Rest the party"]);
  const finish = builder.locator('[data-action="finish"]');
  await finish.evaluate(({ style }) => void (style.width = "2rem"));
  expect((await clipped(builder)).join()).toContain("sw-button");
});

const BOOK = `---
title: Πύλη
author: Ζωή
rules: kaboom
lang: ${PSEUDO}
---
Αρχή.
## 1
[[/gain codeword Ήλιος]] [[/set counter Ώρες 3]] [[/gain gear Μήλο count=2]] [[/gain gear Ξύλο shield]] [[/lose wealth 1]]
[[/gain skill swords]] [[/gain ability Τύχη effect=flip skills=swords]] [[/if living:sailor]]Ναι.[[/else]]Όχι.[[/endif]]

- [[/test swords 4 living=smith bonus=-1 pass=2 fail=2]]
- [[/go 3 if=gear:rope if=ability:drilled if=spell:knit unless=counter:Ώρες:3 if=will:9]]
- [[/riddle answer=12 pass=3]]
- [[/random 3 4]]
## 2
[[/foe Λύκος dice=2 endurance=4 athletics=3 shield deadly]] [[/cast Φλόγα 2 skill=kilncraft harm=2]]

[[/fight skill=swords win=3 lose=4 flee=1]]
## 3
[[/rest]] [[/end good Νίκη]]
## 4
[[/lose endurance 1d6 out=3]] [[/ritual Κλήση 2 stages=2 pass=3 fail=1]] [[/back]]
## 5
[[/go 1]]`;

test("nor have a book's windows, its page on a phone, or its print form @table", async ({ world, page }, info) => {
  const { gm, faults, check } = await inPseudo(world);
  const importer = await openImport(gm);
  await check("import", inside(importer));
  await pick(importer, "πύλη", BOOK);
  await expect(importer.locator('[data-action="write"]')).toBeVisible();
  await check("import, with a book", inside(importer));
  await importer.locator('[data-action="write"]').click();
  await expect(importer.locator('[data-what="check"]')).toBeVisible();
  await check("import, done", inside(importer));
  const [journal] = await journals(gm);
  await closeWindows(gm);

  const hero = await makeActor(gm, { name: "Άννα", ruleset: "kaboom", items: ITEMS });
  const checker = await openCheck(gm, journal.uuid);
  await expect(checker.locator(".sw-page")).toContainText(/\d%/);
  await check("check", inside(checker));
  async function saved(form, answer) {
    const { text } = await downloaded(gm, async () => {
      await checker.locator(`[data-action="build"][data-form="${form}"]`).click();
      await answer?.click();
    });
    writeFileSync(info.outputPath(`${form}.html`), text);
    return pathToFileURL(info.outputPath(`${form}.html`)).href;
  }
  const [toPlay, toPrint] = [
    await saved("play"),
    await saved("print", gm.page.getByRole("button", { name: /5$/ }).last()),
  ];
  await closeWindows(gm);

  const reader = await beginReading(gm, journal, hero);
  await expect(reader.locator(".sw-choices")).toBeVisible();
  await check("reader", inside(reader));
  await reader.locator('[data-action="openBook"]').click();
  await expect(reader.locator(".sw-shelf")).toBeVisible();
  await check("shelf", inside(reader));

  await page.goto(toPrint);
  await expect(page.locator(".running").last()).toBeVisible();
  await check("print", page.locator("main"));

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(toPlay);
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
  await page.evaluate(() => void (Math.random = () => 0.3));
  await check("cover", page.locator("#player"));
  const tabs = ["hero", "rules", "save", "story"].map((tab) => `[data-tab="${tab}"]`);
  const [choice, accept] = [".sw-choices button:enabled", '[data-card="accept"]'];
  const builder = ["build", "unbuild", "ready"].map((action) => `[data-action="${action}"]`);
  for (const selector of [...builder, ...tabs, choice, accept, choice, choice]) {
    await page.locator(selector).first().click();
    await check(`page, after ${selector}`, page.locator("#player"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), selector).toBe(360);
  }
  expect(faults).toEqual([]);
});
