import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { USER_IDS } from "../../tools/table/common/constants.ts";
import { startTable } from "../../tools/table/server/start.ts";

const dist = fileURLToPath(new URL("fixtures/system", import.meta.url));

async function start(options = {}) {
  const table = await startTable({ dist, empty: true, ...options });
  onTestFinished(() => table.close());
  return table;
}

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "table-test-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function statusOf(url: string, options = {}) {
  const [response] = await once(get(url, options), "response");
  return response.resume().statusCode;
}

async function connect(url: string, user = "gm") {
  const socket = new WebSocket(`${url.replace("http", "ws")}table/socket?user=${user}`);
  const next = async () => JSON.parse(String((await once(socket, "message"))[0]));
  const { documents } = await next();
  const write = (action: string, entries: object[]) => {
    socket.send(
      JSON.stringify({
        kind: "write",
        request: 1,
        write: { action, documentName: "Actor", parentUuid: null, entries, options: {} },
      }),
    );
    return next();
  };
  return { socket, documents, write };
}

test("it answers only its own pages, under a loopback name", async () => {
  const { url } = await start();
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(url, { headers: { host: "table.invalid" } })).toBe(403);
  const socket = new WebSocket(`${url.replace("http", "ws")}table/socket`, { origin: "http://table.invalid" });
  await expect(once(socket, "open")).rejects.toThrow("403");
});

test("it serves only the built folder, only under its prefix, and only to known users", async () => {
  const { url } = await start({ prefix: "play" });
  expect(await statusOf(`${url}systems/fixture/system.json`)).toBe(200);
  expect(await statusOf(url, { path: "/systems/fixture/system.json" })).toBe(404);
  expect(await statusOf(url, { path: "/play/systems/fixture/..%2findex.ts" })).toBe(404);
  expect(await statusOf(`${url}?user=nobody`)).toBe(400);
  expect(await statusOf(`${url}?foundry=12`)).toBe(400);
});

test("a world survives a restart as readable JSON, and a refused write changes nothing", async () => {
  const world = await temporaryFolder();
  const first = await startTable({ dist, world, empty: true });
  const gm = await connect(first.url);
  const [{ _id }] = (await gm.write("create", [{ name: "Ash", type: "hero" }])).write.entries;
  expect(await gm.write("update", [{ _id, name: "Birch" }, { _id: "missing" }])).toMatchObject({ kind: "refused" });
  await first.close();
  expect(await readFile(join(world, "actors.json"), "utf8")).toContain('\n    "name": "Ash"');
  const second = await start({ savedWorld: world });
  expect((await connect(second.url)).documents.Actor).toMatchObject([{ _id, name: "Ash" }]);
});

test("a garbled message ends that connection and no other", async () => {
  const { url } = await start();
  const { socket } = await connect(url);
  socket.send("{");
  await once(socket, "close");
  expect((await connect(url)).documents.User).toHaveLength(Object.keys(USER_IDS).length);
});

test("a damaged world, a busy port and a missing build are each named", async () => {
  const world = await temporaryFolder();
  await writeFile(join(world, "actors.json"), "[{");
  await expect(startTable({ dist, world })).rejects.toThrow(/Cannot read .*actors\.json/);
  expect(await readFile(join(world, "actors.json"), "utf8")).toBe("[{");
  const port = Number(new URL((await start()).url).port);
  await expect(startTable({ dist, port })).rejects.toThrow(`Port ${port} is in use`);
  await expect(startTable({ dist: world })).rejects.toThrow("There is no built system");
});

test("the command explains a bad flag", () => {
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tools/table/main.ts", "--port", "many"], {
    encoding: "utf8",
  });
  expect(status).toBe(2);
  expect(stderr).toContain('--port takes a whole number from 0 to 65535, not "many"');
});
