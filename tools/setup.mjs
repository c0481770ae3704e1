// Installs the dependencies when they are missing or out of date. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);

function packagesIn(lockfile) {
  const file = new URL(lockfile, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

// npm keeps its own record of what it installed.
const installed = packagesIn("node_modules/.package-lock.json");
const isCurrent = Object.entries(packagesIn("package-lock.json")).every(
  ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
);

if (!isCurrent) {
  console.error("Installing dependencies…");
  // `npm pack --dry-run` and `npm install -g` hand their flags down to scripts, so they are turned off here.
  const flags = "--include=dev --ignore-scripts --dry-run=false --global=false";
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
