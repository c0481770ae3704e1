// How the cost of a sheet, the chat log and a round grows, in a browser, on the built package and the practice table.
import { rm } from "node:fs/promises";
import { type Browser, chromium } from "@playwright/test";
import { openTableWorld } from "../../../test/e2e/driver/table.ts";
import { launchOptions } from "../../browser.ts";
import { inProject } from "../../build/paths.ts";
import { buildSystem } from "../../build/system.ts";
import type { Sample } from "../suite.ts";
import { drawExchange, drawRound, makeFighters, restBoard } from "./fight-scenes.ts";
import { LONG_BOOK, longestTask } from "./long-book.ts";
import { drawLog, drawSheet, makeHoarder, makeLog } from "./scenes.ts";

const DIST = inProject("node_modules/.cache/bench-system");
const RUNS = 7;
/** A scene waits for its own mark-up, and would wait for ever once that has changed. */
const PATIENCE_MS = 120_000;

/** Ten times as much on a screen may cost this many times as much. */
const MOST_GROWTH = 12;

interface Scene {
  readonly make: (count: number) => Promise<void>;
  /** Gives the number of things drawn. */
  readonly draw: () => Promise<number>;
  /** Runs before each drawing, untimed. */
  readonly rest?: () => Promise<void>;
}

const SHEET: Scene = { make: makeHoarder, draw: drawSheet };
const LOG: Scene = { make: makeLog, draw: drawLog };
const EXCHANGE: Scene = { make: makeFighters, draw: drawExchange };
const ROUND: Scene = { make: makeFighters, draw: drawRound, rest: restBoard };

/** Each compares a small scene with a large one. */
const SCREENS = {
  screens: [
    { name: "A sheet, 50 and 500 items", small: [SHEET, 50], large: [SHEET, 500], most: MOST_GROWTH },
    { name: "The chat log, 100 and 1000 cards", small: [LOG, 100], large: [LOG, 1000], most: MOST_GROWTH },
  ],
  rounds: [
    { name: "A single exchange, and a round of 10 fighters", small: [EXCHANGE, 2], large: [ROUND, 10], most: 3 },
    { name: "A round, 10 and 100 fighters", small: [ROUND, 10], large: [ROUND, 100], most: MOST_GROWTH },
  ],
} as const;

export interface Growth {
  readonly name: string;
  /** How many times as much the large may cost. */
  readonly most: number;
  readonly small: readonly Sample[];
  readonly large: readonly Sample[];
}

/** A world of its own for one size, so that the small log is not drawn among a thousand messages. */
async function stage(browser: Browser, [{ make, draw, rest }, count]: readonly [Scene, number]) {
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
    if (rest) await page.evaluate(rest);
    await devtools.send("HeapProfiler.collectGarbage");
    const [busyBefore, start] = [await busyMs(), performance.now()];
    const alarm = setTimeout(() => void page.close({ reason: `${draw.name} never saw its screen.` }), PATIENCE_MS);
    const answer = await page.evaluate(draw);
    clearTimeout(alarm);
    const clockMs = performance.now() - start;
    if (answer !== count) throw new Error(`${answer} were drawn, not ${count}.`);
    return { clockMs, runningMs: (await busyMs()) - busyBefore, answer };
  }
  // Loading is left out: the first drawing fetches scripts, templates and fonts.
  await sample();
  return { sample, close: () => world.close() };
}

async function browserForFreshBuild(): Promise<Browser> {
  await rm(DIST, { recursive: true, force: true });
  await buildSystem(DIST);
  return chromium.launch(launchOptions());
}

/** The run whose longest task is the median. */
export async function measureLongBook(): ReturnType<typeof longestTask> {
  const browser = await browserForFreshBuild();
  try {
    const runs = [];
    for (let run = 0; run < LONG_BOOK.runs; run++) runs.push(await longestTask(browser, DIST));
    return runs.sort((a, b) => a.longestMs - b.longestMs)[runs.length >> 1] ?? { longestMs: NaN, clockMs: NaN };
  } finally {
    await browser.close();
  }
}

/** Times each pair of scenes, taking turns. */
export async function* measureScreens(suite: keyof typeof SCREENS): AsyncGenerator<Growth> {
  const browser = await browserForFreshBuild();
  try {
    for (const { name, most, ...scenes } of SCREENS[suite]) {
      const [few, many] = [await stage(browser, scenes.small), await stage(browser, scenes.large)];
      const small: Sample[] = [];
      const large: Sample[] = [];
      for (let run = 0; run < RUNS; run++) {
        small.push(await few.sample());
        large.push(await many.sample());
      }
      await Promise.all([few.close(), many.close()]);
      yield { name, most, small, large };
    }
  } finally {
    await browser.close();
  }
}
