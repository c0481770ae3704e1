// Playwright's `test`, with a fresh `world` for each test. Set options with `test.use({ sample: true })`.
import { test as base } from "@playwright/test";
import { chosenInstallation } from "../../../tools/foundry/installation.ts";
import type { World, WorldOptions } from "./driver.ts";
import { openFoundryWorld } from "./foundry.ts";
import { openTableWorld } from "./table.ts";

export { expect } from "@playwright/test";
export type { JoinOptions, Seat, UserName, World } from "./driver.ts";
export type DriverOptions = WorldOptions;

const BUILD = process.env.SW_DIST ?? "dist";

export const test = base.extend<DriverOptions & { world: World }>({
  generation: [14, { option: true }],
  dist: [BUILD, { option: true }],
  sample: [false, { option: true }],
  firstRun: [false, { option: true }],
  savedWorld: [undefined, { option: true }],
  routePrefix: [undefined, { option: true }],

  world: async ({ browser, generation, dist, sample, firstRun, savedWorld, routePrefix }, use) => {
    // The table's own tests serve changing fixtures at the same addresses, so only the real build is cached.
    const options = { generation, dist, sample, firstRun, savedWorld, routePrefix, cache: dist === BUILD };
    const foundry = chosenInstallation();
    const world = await (foundry ? openFoundryWorld(browser, foundry, options) : openTableWorld(browser, options));
    await use(world);
    const { status, expectedStatus } = base.info();
    // A test that was skipped half-way has not logged the errors that it expected.
    await world.close({ checkErrors: expectedStatus !== "skipped", keepPages: !foundry && status === "passed" });
  },
});
