import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildCommand } from "./command.ts";
import { SourceFault } from "./packs/source.ts";
import { inProject } from "./paths.ts";
import { buildSystem } from "./system.ts";
import { zipFolder } from "./zip.ts";

const { values } = parseArgs({ options: { out: { type: "string" } } });
const out = values.out ? resolve(values.out) : inProject("dist");

const isEarlierBuild = existsSync(join(out, "system.json")) && !existsSync(join(out, "package.json"));
if (existsSync(out) && !isEarlierBuild && (await readdir(out)).length > 0) {
  console.error(`${out} holds something other than a build. Name an empty folder.`);
  process.exit(1);
}

await rm(out, { recursive: true, force: true });
await buildSystem(out).catch((error: unknown) => {
  if (!(error instanceof SourceFault)) throw error;
  // The Markdown library takes the blame for any error that is thrown while it renders.
  console.error(error.message.replaceAll(/\nPlease report this to .*/g, ""));
  process.exit(1);
});
if (!values.out) await Promise.all([buildCommand(inProject("bin")), zipFolder(out, inProject("shattered-worlds.zip"))]);
console.error(values.out ? `Built ${out}` : "Built dist/, bin/ and shattered-worlds.zip");
