// `npm test`: builds the package, then runs the unit tests and the browser tests against that build.
import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.ts";
import { inProject } from "./build/paths.ts";

const STEPS = [
  ["node_modules/tsx/dist/cli.mjs", "tools/build/main.ts"],
  ["node_modules/vitest/vitest.mjs", "run"],
  ["node_modules/@playwright/test/cli.js", "test"],
];

console.log(`The browser tests will use ${ensureBrowser()}`);
for (const step of STEPS) {
  const { status } = spawnSync(process.execPath, step, { cwd: inProject(), stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
