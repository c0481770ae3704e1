import { join } from "node:path";
import { inProject } from "../paths.ts";
import { buildTokens } from "../tokens.ts";
import { readCatalogue } from "./catalogue.ts";
import { compile } from "./compile.ts";
import { buildPack, type BuiltPack } from "./documents.ts";

/** Every pack that the manifest in `root` declares, checked and ready to compile. */
export async function readPacks(root = inProject()): Promise<BuiltPack[]> {
  const catalogue = await readCatalogue(root);
  return catalogue.packs.map((pack) => buildPack(catalogue, pack));
}

export async function buildPacks(out: string): Promise<void> {
  const packs = await readPacks();
  await Promise.all([buildTokens(packs, out), ...packs.map((pack) => compile(pack, join(out, "packs", pack.name)))]);
}
