// The longest that the page is blocked while the check opens on a journal of the greatest size.
import type { Browser } from "@playwright/test";
import { openTableWorld } from "../../../test/e2e/driver/table.ts";

export const LONG_BOOK = { sections: 50_000, runs: 3, budgetMs: 250 };

declare const JournalEntry: { create(data: object): Promise<unknown> };
declare const game: { system: { api: { open: { bookCheck(journal: unknown): Promise<unknown> } } } };

/** Runs in the page. Each section leads to the next and to one further on, and the last is a good ending. */
async function makeLongBook(count: number): Promise<void> {
  const pages = Array.from({ length: count }, (_, at) => {
    const ways = `If you go on, turn to ${at + 2}. If you hurry, turn to ${Math.min(count, at + 9)}.`;
    const content = `<p>The road winds between the hills.</p><p>${at + 1 < count ? ways : "[[/end good]]"}</p>`;
    return { name: String(at + 1), sort: at, type: "text", text: { content } };
  });
  Object.assign(globalThis, { longBook: await JournalEntry.create({ name: "The Long Road", pages }) });
}

/** Runs in the page, until the findings, the map and the chance are all drawn. The browser reports tasks over 50 ms. */
async function longestTaskOfCheck(): Promise<number> {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await new Promise((resolve) => setTimeout(resolve));
  await game.system.api.open.bookCheck(Reflect.get(globalThis, "longBook"));
  for (const part of [".sw-sound", ".sw-node", "[data-figure] b"]) {
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (!document.querySelector(`#sw-book-check ${part}`));
  }
  return Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
}

/** One run, in a world of its own, since a journal that has been read once is remembered. */
export async function longestTask(browser: Browser, dist: string): Promise<{ longestMs: number; clockMs: number }> {
  const world = await openTableWorld(browser, { generation: 14, dist });
  try {
    const { page } = await world.join("gm");
    await page.evaluate(makeLongBook, LONG_BOOK.sections);
    const start = performance.now();
    return { longestMs: await page.evaluate(longestTaskOfCheck), clockMs: performance.now() - start };
  } finally {
    await world.close();
  }
}
