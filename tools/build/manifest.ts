import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { writeInto } from "./paths.ts";

const Manifest = v.looseObject({ id: v.string(), version: v.string() });
export type Manifest = v.InferOutput<typeof Manifest>;

export const readManifest = async (folder: string): Promise<Manifest> =>
  v.parse(Manifest, JSON.parse(await readFile(join(folder, "system.json"), "utf8")));

export const writeManifest = (folder: string, manifest: Manifest): Promise<void> =>
  writeInto(join(folder, "system.json"), `${JSON.stringify(manifest, null, 2)}\n`);
