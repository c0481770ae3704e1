import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const BOOK = "packs/books/mother-ballast-sits-down.md";

test("a printed book loses no word to its pages, whose heads give their sections", async ({ page }, info) => {
  for (const paper of ["A5", "Letter"]) {
    const out = info.outputPath(`${paper}.html`);
    execFileSync(process.execPath, [
      "bin/shattered-worlds.mjs",
      "book",
      "build",
      BOOK,
      "--print",
      "--paper",
      paper,
      "--out",
      out,
    ]);
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () => (window.unpaged = document.querySelector("main").textContent)),
    );
    await page.goto(pathToFileURL(out).href);
    await expect(page.locator(".running").last()).toHaveText(/^· \d+(–\d+)? ·$/);
    const { before, after, overfull, pages } = await page.evaluate(() => {
      const columns = [...document.querySelectorAll(".column")];
      const foot = (element) => element.getBoundingClientRect().bottom;
      return {
        before: window.unpaged.replace(/\s/g, ""),
        after: columns.map((column) => column.textContent.replace(/\s/g, "")).join(""),
        overfull: columns.filter((one) =>
          [...one.querySelectorAll("section > *")].some((block) => foot(block) > foot(one) + 1),
        ).length,
        pages: [...document.querySelectorAll(".page:has(.numbered > h2)")].map((one) => ({
          head: one.querySelector(".running").textContent.match(/\d+/g).map(Number),
          numbers: [...one.querySelectorAll("h2")].map((heading) => Number(heading.textContent)),
        })),
      };
    });
    expect([after, overfull, pages.length > 5]).toEqual([before, 0, true]);
    for (const { head, numbers } of pages)
      expect([numbers[0] - head[0] <= 1, head.at(-1)]).toEqual([true, numbers.at(-1)]);
    const sheets = (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g);
    await expect(page.locator(".page")).toHaveCount(sheets.length);
  }
});
