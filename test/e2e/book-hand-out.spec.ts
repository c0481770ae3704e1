import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./driver/index.ts";
import { downloaded, journals, openCheck, openImport, pick } from "./support/author.ts";
import { button, joinAll, makeActor, sees } from "./support/game.ts";

const SOURCE =
  "---\ntitle: Gate\nlang: fr-CA\n---\n## 1\n![A book](spell-book.svg) [[/test lore 7 pass=2 fail=2]] [Astray](#9)\n## 2\n[[/end good]]";

test("a book with a picture is imported, opened from its journal, and saved to play and to print in its own language", async ({
  world,
  page,
}, info) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const importer = await openImport(gm);
  await pick(importer, "gate.md", SOURCE);
  await importer.getByLabel("for its pictures").fill("systems/shattered-worlds/icons/");
  await button(importer, /^\s*Import\s*$/).click();
  await expect(importer.getByRole("status")).toContainText("is in the journals");
  const [journal] = await journals(gm);

  await sees(player, journal, await makeActor(gm, { owner: "player1", ruleset: "kaboom", name: "Odile Tarpenny" }));
  await player.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .sheet.render({ force: true })
        .then(() => null),
    journal.uuid,
  );
  const reader = player.page.locator("#sw-reader");
  await expect(reader).toContainText("This is a Best Two book, and Odile Tarpenny is a Kaboom hero.");
  await expect(player.page.locator(".journal-sheet")).toHaveCount(0);
  await button(reader, "Choose another hero").click();
  await expect(button(reader, /^Gate.*Needs a Best Two hero/)).toBeDisabled();

  const check = await openCheck(gm, journal.uuid);
  await expect(check.locator("[name=hero] option").filter({ hasText: "Odile" })).toHaveText(
    "Odile Tarpenny (ready-made)",
  );
  async function saved(offer, ...answers) {
    const { name, text } = await downloaded(gm, async () => {
      await button(check, offer).click();
      await expect(gm.page.getByText("from 1 to 9")).toBeVisible();
      for (const answer of answers) await button(gm.page, answer).click();
    });
    writeFileSync(info.outputPath(name), text);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  }
  await saved("Save a page to play", "Save it anyway");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr-CA");
  await page.locator(".sw-heroes button").first().click();
  await expect(page.locator("main")).toContainText("Corde");
  await expect(page.getByAltText("A book")).toHaveJSProperty("naturalWidth", 512);
  await saved("Save a page to print", "Save it anyway", "A4");
  await expect(page.locator("body")).toContainText(/rendez-vous au\s2/i);
});
