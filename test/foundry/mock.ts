import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject } from "../../tools/build/paths.ts";
import { findInstallation } from "../../tools/foundry/installation.ts";

export const MOCK = inProject("test/foundry/fixtures/mock");
export const SYSTEM = inProject("test/table/fixtures/system");

/** Runs something with the mock as the installation. */
export async function withMock(behaviour, action) {
  const folder = mkdtempSync(join(tmpdir(), "sw-licence-"));
  const licence = join(folder, "license.json");
  writeFileSync(licence, JSON.stringify(behaviour));
  try {
    await action(findInstallation(MOCK, licence, process.execPath));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
