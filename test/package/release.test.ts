import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readManifest, writeManifest } from "../../tools/build/manifest.ts";
import { stampRelease } from "../../tools/build/release.ts";

const BUILT = { id: "shattered-worlds", version: "1.2.3", socket: true };
const ENV = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/fork", GITHUB_REF_NAME: "v1.2.3" };

let folder, build, archive;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "sw-release-"));
  [build, archive] = [join(folder, "dist"), join(folder, "release.zip")];
  await writeManifest(build, BUILT);
});
afterEach(() => rmSync(folder, { recursive: true }));

test("a release's manifest, in the zip and beside it, has the addresses of the repository that it runs in", async () => {
  await stampRelease(build, archive, ENV);
  const manifest = await readManifest(build);
  expect(manifest).toMatchObject({
    ...BUILT,
    url: "https://git.example/owner/fork",
    manifest: "https://git.example/owner/fork/releases/latest/download/system.json",
    download: "https://git.example/owner/fork/releases/download/v1.2.3/shattered-worlds.zip",
  });
  expect(JSON.parse(strFromU8(unzipSync(readFileSync(archive))["system.json"]))).toEqual(manifest);
});

test.each([
  [{ GITHUB_REF_NAME: "v1.2.4" }, "The tag is v1.2.4"],
  [{ GITHUB_REPOSITORY: undefined }, "GITHUB_REPOSITORY"],
])("with %o nothing is released", async (change, reason) => {
  await expect(stampRelease(build, archive, { ...ENV, ...change })).rejects.toThrow(reason);
  expect(await readManifest(build)).toEqual(BUILT);
  expect(existsSync(archive)).toBe(false);
});
