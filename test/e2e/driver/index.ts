// Playwright's `test`, with a fresh `world` for each test. Set options with `test.use({ sample: true })`.
import { test as base } from "@playwright/test";
import type { World, WorldOptions } from "./driver.ts";
import { openTableWorld } from "./table.ts";

export { expect } from "@playwright/test";
export type { JoinOptions, Seat, UserName, World } from "./driver.ts";
export type DriverOptions = WorldOptions;

export const test = base.extend<DriverOptions & { world: World }>({
  generation: [14, { option: true }],
  dist: [process.env.SW_DIST ?? "dist", { option: true }],
  sample: [false, { option: true }],
  firstRun: [false, { option: true }],
  savedWorld: [undefined, { option: true }],
  routePrefix: [undefined, { option: true }],

  world: async ({ browser, generation, dist, sample, firstRun, savedWorld, routePrefix }, use) => {
    const world = await openTableWorld(browser, { generation, dist, sample, firstRun, savedWorld, routePrefix });
    await use(world);
    await world.close();
  },
});
