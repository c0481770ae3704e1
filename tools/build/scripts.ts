import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { build } from "vite";
import { noticesFor } from "./notices.ts";
import { inProject, writeInto } from "./paths.ts";

const SourceMap = v.object({ sources: v.array(v.string()) });

/** By the source maps, since a worker is bundled apart and shows nowhere else. */
async function modulesIn(out: string): Promise<string[]> {
  const maps = (await readdir(out, { recursive: true })).filter((path) => path.endsWith(".map"));
  const texts = await Promise.all(maps.map((path) => readFile(join(out, path), "utf8")));
  return texts.flatMap((text) => v.parse(SourceMap, JSON.parse(text)).sources);
}

export async function buildScripts(out: string): Promise<void> {
  for (const folder of ["chunks", "assets"]) await rm(join(out, folder), { recursive: true, force: true });
  await build({ root: inProject(), build: { outDir: out } });
  await writeInto(join(out, "THIRD-PARTY.md"), await noticesFor(await modulesIn(out)));
}
