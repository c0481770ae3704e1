import { build } from "vite";
import { inProject } from "./paths.ts";

export async function buildScripts(out: string): Promise<void> {
  await build({ root: inProject(), build: { outDir: out } });
}
