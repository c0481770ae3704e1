// A new page costs a window, a process and compiling every script, so one that a test has left clean serves the next.
import type { Browser, Page } from "@playwright/test";
import type { JoinOptions } from "./driver.ts";
import { skipPainting } from "./paint.ts";

/** What these do to a page or its context outlives a navigation. */
const LASTING = ["addInitScript", "exposeBinding", "exposeFunction", "route", "routeWebSocket", "setOffline"];

const spare = new WeakMap<Browser, Page[]>();
const marked = new WeakSet<Page>();

function markOnUse(page: Page, target: object): void {
  for (const name of LASTING) {
    const method: unknown = Reflect.get(target, name);
    if (typeof method !== "function") continue;
    Reflect.set(target, name, (...args: unknown[]): unknown => {
      marked.add(page);
      return Reflect.apply(method, target, args);
    });
  }
}

/** A blank page in a context of its own. */
export async function takePage(browser: Browser, options: JoinOptions): Promise<Page> {
  const viewport = options.viewport ?? { width: 1600, height: 1000 };
  const media = { reducedMotion: options.reducedMotion ?? "reduce", colorScheme: options.theme ?? "light" };
  const used = spare.get(browser)?.pop();
  if (used) {
    await Promise.all([used.setViewportSize(viewport), used.emulateMedia(media)]);
    return used;
  }
  const context = await browser.newContext({ viewport, ...media, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  if (process.env.SW_UNPAINTED) await skipPainting(page);
  for (const target of [page, context]) markOnUse(page, target);
  return page;
}

export async function returnPage(browser: Browser, page: Page): Promise<void> {
  const context = page.context();
  if (marked.has(page) || page.isClosed() || context.pages().length > 1) return context.close();
  await page.removeAllListeners(undefined, { behavior: "ignoreErrors" });
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
  await page.mouse.move(0, 0);
  spare.set(browser, [...(spare.get(browser) ?? []), page]);
}
