// `npm run dev`: links a build into Foundry's data folder, and rebuilds each part of it as its sources change.
import { watch } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { findDataFolder } from "../src/cli/data-folder.ts";
import { messageOf } from "../src/cli/host.ts";
import { linkInstall } from "../src/cli/install.ts";
import { thisMachine } from "../src/cli/machine.ts";
import { readManifest, writeManifest } from "./build/manifest.ts";
import { inProject } from "./build/paths.ts";
import { type Part, PARTS } from "./build/system.ts";

/** Not dist/, which every other build deletes while Foundry may have its packs open. */
const OUT = inProject("dist-dev");
const SETTLING_MS = 100;
const HOT_RELOAD = { extensions: ["css", "hbs", "json"], paths: ["shattered-worlds.css", "templates", "lang"] };

const stale = new Set<Part>(PARTS);
let building = Promise.resolve();

async function rebuild(): Promise<void> {
  for (const part of stale) {
    stale.delete(part);
    await part.build(OUT).then(
      () => console.log(`Built the ${part.name}.`),
      (error: unknown) => console.error(`The ${part.name} were not built: ${messageOf(error)}`),
    );
  }
}

function follow(part: Part): void {
  for (const source of part.sources) {
    watch(inProject(source), { recursive: true }, () => {
      stale.add(part);
      building = building.then(() => (stale.size > 0 ? pause(SETTLING_MS).then(rebuild) : undefined));
    });
  }
}

try {
  const { values } = parseArgs({ options: { data: { type: "string" } } });
  const host = thisMachine();
  const data = findDataFolder(values.data, host);
  await writeManifest(OUT, { ...(await readManifest(inProject())), flags: { hotReload: HOT_RELOAD } });
  await rebuild();
  console.log(`Linked as ${linkInstall(OUT, data, host)}. Watching for changes; Ctrl+C stops.`);
  PARTS.forEach(follow);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
