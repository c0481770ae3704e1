import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { noticesFor } from "./notices.ts";
import { inProject, writeInto } from "./paths.ts";

export async function buildScripts(out: string): Promise<void> {
  await rm(join(out, "chunks"), { recursive: true, force: true });
  const bundles = [await build({ root: inProject(), build: { outDir: out } })].flat();
  const files = bundles.flatMap((bundle) => ("output" in bundle ? bundle.output : []));
  const modules = files.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  await writeInto(join(out, "THIRD-PARTY.md"), await noticesFor(modules));
}
