import { defineConfig } from "@playwright/test";
import type { DriverOptions } from "./test/e2e/driver/index.ts";
import { launchOptions } from "./tools/browser.ts";

export default defineConfig<DriverOptions>({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions: launchOptions() },
  projects: [
    { name: "v14", use: { generation: 14 } },
    { name: "v13", use: { generation: 13 }, grep: /@both/ },
  ],
});
