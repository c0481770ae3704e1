import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import type { BuiltPack } from "./documents.ts";

async function keysIn(folder: string): Promise<Set<string>> {
  const database = new ClassicLevel(folder);
  try {
    return new Set(await database.keys().all());
  } finally {
    await database.close();
  }
}

/** Compiles with Foundry's own tool, and then counts, since that tool skips what it does not understand. */
export async function compile({ name, documents, folders, keys }: BuiltPack, destination: string): Promise<void> {
  const staging = await mkdtemp(join(tmpdir(), "shattered-worlds-pack-"));
  try {
    const files = [...documents, ...folders].map((document, index) =>
      writeFile(join(staging, `${index}.json`), JSON.stringify(document)),
    );
    await Promise.all(files);
    await compilePack(staging, destination);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  const stored = await keysIn(destination);
  if (stored.size !== keys.size || [...keys].some((key) => !stored.has(key))) {
    throw new Error(`The pack "${name}" holds ${stored.size} records, which are not the ${keys.size} in its sources.`);
  }
  await Promise.all(["LOCK", "LOG", "LOG.old"].map((file) => rm(join(destination, file), { force: true })));
}
