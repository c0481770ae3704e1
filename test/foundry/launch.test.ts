import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../tools/build/paths.ts";
import { findInstallation } from "../../tools/foundry/installation.ts";
import { startFoundry } from "../../tools/foundry/server.ts";
import { MOCK, SYSTEM, withMock } from "./mock.ts";

test("without a Foundry the command stops and says what it needs", () => {
  const args = ["--import", "tsx", "tools/foundry/main.ts", "--foundry", MOCK];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: inProject(), encoding: "utf8" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/need your own licensed Foundry[^]*--foundry DIR --licence FILE/);
});

test("a folder with no Foundry, and a missing licence, are each named", () => {
  expect(() => findInstallation(inProject(), inProject("LICENSE"), "node")).toThrow("There is no Foundry in");
  expect(() => findInstallation(MOCK, inProject("absent.json"), "node")).toThrow("no licence file at");
});

test("it is started on loopback with a scratch world, and nothing is left of it afterwards", () =>
  withMock({}, async (installation) => {
    const server = await startFoundry(installation, SYSTEM, { "fixture.pace": 3 });
    const status = fetch(`${server.url}api/status`).then((response) => response.json());
    const { seen } = await status.finally(() => server.close());
    expect(seen).toMatchObject({
      address: "127.0.0.1",
      world: { id: seen.flags.world, system: "fixture", coreVersion: "14.360" },
      settings: [{ key: "fixture.pace", value: "3" }],
    });
    expect(existsSync(seen.flags.dataPath)).toBe(false);
    await expect(fetch(server.url)).rejects.toThrow();
  }));

test.each([
  [{ unsigned: true }, {}, /did not accept the licence/],
  [{ crash: true }, {}, /Foundry stopped[^]*told to crash/],
  [{}, { node: inProject("absent-node") }, /Foundry stopped[^]*ENOENT/],
])("a start that fails (%o, %o) says why", (behaviour, change, reason) =>
  withMock(behaviour, (installation) =>
    expect(startFoundry({ ...installation, ...change }, SYSTEM)).rejects.toThrow(reason),
  ),
);
