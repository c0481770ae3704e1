import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { DIST, pageOf, scriptD6, seedDice, test } from "./support/offline.ts";

/** By then any dice have landed. */
const LANDED_MS = 3000;

const button = (page, name) => page.getByRole("button", { name });
const at = (page, section) => expect(page.locator(".sw-folio > span")).toHaveText(section);
const fixture = (name) => readFileSync(new URL(`../book/fixtures/${name}`, import.meta.url));

for (const name of readdirSync("packs/books").filter((file) => file.endsWith(".md"))) {
  test(`${name} plays to an ending from a file, with reloads in mid-test and mid-fight @table`, async ({ page }) => {
    const file = join(DIST, "play", name.replace(".md", ".html"));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(pathToFileURL(file).href);
    await page.locator(".sw-heroes button").first().click();

    const wanted = new Set(["test", "fight", "ending"]);
    for (let seed = 1; wanted.size > 0; seed++) {
      expect(seed, `never met: ${[...wanted].join()}`).toBeLessThan(30);
      await seedDice(page, seed);
      // Clicks at random until one of the wanted moments comes.
      const met = await page.evaluate(
        (wanted) => {
          const has = (selector) => document.querySelector(selector) !== null;
          for (let turn = 0; turn < 2000; turn++) {
            const [open, fighting] = [has('[data-card="accept"]'), has('.sw-gauge[data-kind="foe"]')];
            const now = open
              ? fighting
                ? "fight"
                : "test"
              : has('[data-ending="good"], [data-ending="bad"]') && "ending";
            if (/SW\.\w|\[\[/.test(document.querySelector("#player").textContent))
              throw new Error(document.querySelector("#player").textContent);
            if (wanted.includes(now) && (now !== "ending" || wanted.length === 1)) return now;
            const next = [
              ...document.querySelectorAll(
                '.sw-choices li > button:enabled, [data-card="accept"], .sw-move-main, [data-action="throw"], .sw-ending button',
              ),
            ];
            (next[Math.floor(Math.random() * next.length)] ?? document.querySelector(".sw-riddle button")).click();
          }
          return "";
        },
        [...wanted],
      );
      wanted.delete(met);
      const shown = () =>
        page
          .locator(".sw-story")
          .evaluate((story) => [
            story.textContent,
            ...[...story.querySelectorAll(".sw-die")].map((die) => die.ariaLabel),
          ]);
      const before = await shown();
      await page.reload();
      expect(await shown()).toEqual(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
}

test("a built hero meets every device by keyboard, and dice land one at a time @table", async ({ page }) => {
  const hostile = fixture("clock.svg").toString().replace("</svg>", "<script>console.error('ran')</script></svg>");
  const source = String(fixture("devices.md"))
    .replace("You set out.", "You set out. \\<img src=x onerror=alert(1)>")
    .replace("The Tide Clock", '"</title><script>alert(1)</script>"');
  await page.emulateMedia({ colorScheme: "dark" });
  await page.clock.install();
  await page.goto(pageOf(source, () => `data:image/svg+xml;base64,${btoa(hostile)}`));
  await expect(page).toHaveTitle("</title><script>alert(1)</script>");
  await expect(page.locator(".sw-cover")).toHaveJSProperty("naturalWidth", 360);
  await expectAccessible(page.locator("body"), "the cover");
  await button(page, "Build a hero").click();
  await page.getByLabel("Name your hero").fill("<b>Ada</b>");
  for (const skill of ["Combat", "Lore", "Lore", "Lore", "Social", "Social", "Social"])
    await button(page, `Raise ${skill}`).click({ force: true });
  await button(page, "Sailor").click();
  await button(page, /^Stubborn/).click();
  await expect(button(page, "Begin")).toBeDisabled();
  await button(page, /^Lucky/).click();
  await expectAccessible(page.locator("body"), "the builder");
  await button(page, "Begin").click();
  await expect(page.locator("main .sw-prose")).toContainText("<img src=x onerror=alert(1)>");

  const { keyboard } = page;
  const next = async () => {
    await keyboard.press("Tab");
    await keyboard.press("Enter");
  };
  await keyboard.press("Tab");
  await keyboard.type("mud\n");
  await expect(page.getByRole("alert")).toContainText("That is not the answer");
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("Tide\n");
  await at(page, "2");
  await scriptD6(page, 2, 6, 1, 2, 3);
  for (const _ of ["throw", "turning", "fight"]) await next();
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, /^Trade blows/).press("Enter");
  const [rolling, verdicts] = [page.locator('.sw-die[data-state="rolling"]'), page.locator(".sw-verdict")];
  await expect(rolling).toHaveCount(3);
  await page.clock.runFor(500);
  await expect(rolling).toHaveCount(2);
  await expect(verdicts).toHaveCount(0);
  await page.clock.runFor(LANDED_MS);
  await page.clock.resume();
  await expect(page.getByRole("status")).toContainText("<b>Ada</b>: total 3. Draw.");
  await expectAccessible(page.locator("body"), "an open card");
  await expect(button(page, /^Stubborn.*100%/)).toBeVisible();
  await next();
  await expect(button(page, /^Trade blows With Eel/)).toBeFocused();
  await scriptD6(page, 6, 6, 1, 1);
  await keyboard.press("Enter");
  await page.clock.runFor(LANDED_MS);
  await expect(page.locator(".sw-ending")).toContainText("Dry Feet");
  await button(page, "Hero").click();
  await expect(page.locator("main")).toContainText(/Endurance 9 \/ 12\s*Will 5 \/ 6.*Sea Legs/s);
});

const hall = (...bodies) => `---\ntitle: Hall\n---\n${bodies.map((body, at) => `## ${at + 1}\n${body}\n`).join("")}`;

test("a save is shared by tabs, exported, imported, and kept through a new draft and full storage @table", async ({
  page,
  context,
}) => {
  const address = pageOf(
    hall("The gate. [In](#2)", "The hall smells of wet dgos and old boots. [Down](#3)", "The cellar. [Up](#1)"),
  );
  await page.goto(address);
  await button(page, "Begin").click();
  const other = await context.newPage();
  await other.goto(address);
  await button(other, /^In$/).click();
  await at(page, "2");
  await other.close();

  await button(page, "Save").click();
  const downloading = page.waitForEvent("download");
  await button(page, "Export a save").click();
  const saved = readFileSync(await (await downloading).path());
  pageOf(
    hall(
      "The gate. [In](#2)",
      "A porch. [On](#3)",
      "The hall smells of wet dogs and old boots. [Down](#4)",
      "The cellar. [Up](#1)",
    ),
  );
  await page.reload();
  await at(page, "3");
  await expect(page.getByRole("alert")).toContainText("You are where you left off");

  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await button(page, "Add bookmark").click();
  await button(page, "Down").click();
  await at(page, "4");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await button(page, "Save").click();
  const choose = (buffer) =>
    page.getByLabel("Import a save").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
  await choose(saved.subarray(0, 300));
  await expect(page.getByRole("alert")).toContainText("That save is damaged");
  await choose(saved);
  await button(page, "Replace my game").click();
  await at(page, "3");
});
