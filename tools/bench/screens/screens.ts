// How the cost of a sheet and of the chat log grows, in a browser, on the built package and the practice table.
import { rm } from "node:fs/promises";
import { type Browser, chromium } from "@playwright/test";
import { openTableWorld } from "../../../test/e2e/driver/table.ts";
import { launchOptions } from "../../browser.ts";
import { inProject } from "../../build/paths.ts";
import { buildSystem } from "../../build/system.ts";
import type { Sample } from "../suite.ts";
import { drawLog, drawSheet, makeHoarder, makeLog } from "./scenes.ts";

const DIST = inProject("node_modules/.cache/bench-system");
const RUNS = 7;

const SCREENS = [
  { name: "A sheet", unit: "items", count: 50, make: makeHoarder, draw: drawSheet },
  { name: "The chat log", unit: "cards", count: 100, make: makeLog, draw: drawLog },
];

export interface Growth {
  readonly name: string;
  readonly small: readonly Sample[];
  readonly large: readonly Sample[];
}

/** A world of its own for one size, so that the small log is not drawn among a thousand messages. */
async function stage(browser: Browser, { make, draw }: (typeof SCREENS)[number], count: number) {
  const world = await openTableWorld(browser, { generation: 14, dist: DIST });
  const maker = await world.join("gm");
  await maker.page.evaluate(make, count);
  await maker.leave();
  const { page } = await world.join("gm");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
  async function sample(): Promise<Sample> {
    await devtools.send("HeapProfiler.collectGarbage");
    const [busyBefore, start] = [await busyMs(), performance.now()];
    const answer = await page.evaluate(draw);
    const clockMs = performance.now() - start;
    if (answer !== count) throw new Error(`${answer} were drawn, not ${count}.`);
    return { clockMs, runningMs: (await busyMs()) - busyBefore, answer };
  }
  // Loading is left out: the first drawing fetches scripts, templates and fonts.
  await sample();
  return { sample, close: () => world.close() };
}

/** Times each screen at its usual size and at ten times that, taking turns. */
export async function* measureScreens(): AsyncGenerator<Growth> {
  await rm(DIST, { recursive: true, force: true });
  await buildSystem(DIST);
  const browser = await chromium.launch(launchOptions());
  try {
    for (const screen of SCREENS) {
      const { name, unit, count } = screen;
      const [few, many] = [await stage(browser, screen, count), await stage(browser, screen, 10 * count)];
      const small: Sample[] = [];
      const large: Sample[] = [];
      for (let run = 0; run < RUNS; run++) {
        small.push(await few.sample());
        large.push(await many.sample());
      }
      await Promise.all([few.close(), many.close()]);
      yield { name: `${name}, ${count} and ${10 * count} ${unit}`, small, large };
    }
  } finally {
    await browser.close();
  }
}
