// Installs the dependencies when they are missing or out of date. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const stamp = new URL("node_modules/.installed-from", root);
const wanted = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", root)))
  .digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
  console.error("Installing dependencies…");
  // `npm pack --dry-run` and `npm install -g` hand their flags down to scripts, so they are turned off here.
  const flags = "--include=dev --ignore-scripts --dry-run=false --global=false";
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
