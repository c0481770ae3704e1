// Chromium lays out a transparent page and takes clicks on it, but draws no pixels, which are an eighth of a test's work.
import type { Page } from "@playwright/test";

export async function skipPainting(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html:not([data-painted]) { opacity: 0 }");
    document.adoptedStyleSheets.push(sheet);
  });
}

/** Call it before judging colours or taking a picture. It lasts until the page is loaded again. */
export async function paint(page: Page): Promise<void> {
  await page.evaluate(() => document.documentElement.toggleAttribute("data-painted", true));
}
