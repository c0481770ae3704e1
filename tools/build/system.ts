import { cp } from "node:fs/promises";
import { join } from "node:path";
import { buildIcons } from "./icons.ts";
import { buildLanguages } from "./language.ts";
import { buildPacks } from "./packs/index.ts";
import { inProject } from "./paths.ts";
import { buildScripts } from "./scripts.ts";
import { buildStyles } from "./styles.ts";

/** Builds the folder that Foundry loads. */
export async function buildSystem(out: string): Promise<void> {
  for (const name of ["system.json", "LICENSE", "templates"])
    await cp(inProject(name), join(out, name), { recursive: true });
  await Promise.all([buildScripts(out), buildStyles(out), buildLanguages(out), buildIcons(out), buildPacks(out)]);
}
