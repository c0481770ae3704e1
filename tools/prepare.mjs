// npm runs this before it packs the project or installs it from git. Plain JavaScript, since nothing may be installed.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("../", import.meta.url)));
const { npm_command: command, npm_config_global: global, npm_config_local_prefix: project } = process.env;

// It also runs after this project's own dependencies are installed. Whatever comes next makes its own build.
const installsOwn =
  ["ci", "install"].includes(command) && global !== "true" && project && realpathSync(project) === root;

if (!installsOwn) {
  await import("./setup.mjs");
  const build = ["node_modules/tsx/dist/cli.mjs", "tools/build/main.ts"];
  process.exitCode = spawnSync(process.execPath, build, { cwd: root, stdio: ["ignore", 2, 2] }).status ?? 1;
}
