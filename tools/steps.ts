import { spawnSync } from "node:child_process";
import { inProject } from "./build/paths.ts";

export const BUILD = ["node_modules/tsx/dist/cli.mjs", "tools/build/main.ts"];
export const VITEST = ["node_modules/vitest/vitest.mjs", "run"];
export const PLAYWRIGHT = ["node_modules/@playwright/test/cli.js", "test"];

/** Runs a Node.js program in the project's folder, and says whether it succeeded. */
export const runStep = (args: readonly string[], env: Record<string, string> = {}): boolean =>
  spawnSync(process.execPath, args, { cwd: inProject(), stdio: "inherit", env: { ...process.env, ...env } }).status ===
  0;
