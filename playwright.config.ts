import { defineConfig } from "@playwright/test";
import type { DriverOptions } from "./test/e2e/driver/index.ts";
import { launchOptions } from "./tools/browser.ts";
import { chosenInstallation } from "./tools/foundry/installation.ts";

const foundry = chosenInstallation();
const launch = launchOptions({ brief: !foundry });

const onTheTable = defineConfig<DriverOptions>({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  // One more than two cores, since tests often wait for a timer or a reply.
  workers: 3,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: launch },
  projects: [
    { name: "v14", use: { generation: 14 } },
    { name: "v13", use: { generation: 13 }, grep: /@both/ },
  ],
});

const onFoundry = (generation: 13 | 14) =>
  defineConfig<DriverOptions>({
    ...onTheTable,
    testDir: "test/e2e",
    // A licence is for one server at a time.
    workers: 1,
    timeout: 300_000,
    expect: { timeout: 30_000 },
    // Foundry's canvas needs WebGL, which a browser with no GPU draws only when asked.
    use: { launchOptions: { ...launch, args: [...launch.args, "--enable-unsafe-swiftshader"] } },
    projects: [{ name: `foundry${generation}`, use: { generation }, grepInvert: /@table/ }],
  });

export default foundry ? onFoundry(foundry.generation) : onTheTable;
