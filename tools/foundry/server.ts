// Runs a licensed Foundry on a scratch data folder. The flags are those of foundryvtt.com/article/configuration.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Data, readProperty } from "../table/common/objects.ts";
import type { Installation } from "./installation.ts";
import { fillScratch, WORLD } from "./scratch.ts";

const PATIENCE_MS = 90_000;
const POLL_MS = 100;
const LOG_KEPT = 4000;

export interface Foundry {
  /** Ends with a slash. */
  url: string;
  /** Stops it and deletes the scratch folder, with its copy of the licence. */
  close(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const port = Number(readProperty(server.address(), "port"));
  await once(server.close(), "close");
  return port;
}

async function stateOf(url: string): Promise<"ready" | "unlicensed" | "starting"> {
  const get = (path: string) => fetch(url + path, { redirect: "manual", signal: AbortSignal.timeout(5000) });
  try {
    const status: unknown = await (await get("api/status")).json().catch(() => null);
    if (readProperty(status, "active") === true) return "ready";
    return (await get("")).headers.get("location")?.endsWith("license") ? "unlicensed" : "starting";
  } catch {
    return "starting";
  }
}

async function untilReady(url: string, hasEnded: () => boolean): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    if (hasEnded())
      throw new Error("Foundry stopped. Generation 14 needs Node.js 24, and 13 an older one: see --node.");
    const state = await stateOf(url);
    if (state === "ready") return;
    if (state === "unlicensed") {
      throw new Error(
        "Foundry did not accept the licence. Start it yourself on this computer, agree to its terms, and give the license.json that it then writes.",
      );
    }
  }
  throw new Error(`Foundry did not open the world within ${PATIENCE_MS / 1000} seconds.`);
}

function launch({ node, entry }: Installation, folder: string, port: number) {
  const flags = [`--dataPath=${folder}`, `--port=${port}`, `--world=${WORLD}`, "--noupnp", "--noupdate"];
  const child = spawn(node, ["--import", new URL("loopback.mjs", import.meta.url).href, entry, ...flags]);
  const run = { log: "", ended: false };
  const note = (text: unknown) => (run.log = (run.log + String(text)).slice(-LOG_KEPT));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", note);
  const closed = once(child, "close")
    .catch(note)
    .then(() => (run.ended = true));
  // Nothing in the scratch folder is worth a clean shutdown.
  const stop = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  return Object.assign(run, { stop });
}

export async function startFoundry(installation: Installation, dist: string, settings: Data = {}): Promise<Foundry> {
  const folder = await mkdtemp(join(tmpdir(), "sw-foundry-"));
  let run: ReturnType<typeof launch> | undefined;
  const close = async () => {
    await run?.stop();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await fillScratch(folder, installation, dist, settings);
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    run = launch(installation, folder, port);
    await untilReady(url, () => run?.ended === true);
    return { url, close };
  } catch (cause) {
    await close();
    const said = run?.log ? `\n\nFoundry's log ends:\n${run.log}` : "";
    throw new Error(`${cause instanceof Error ? cause.message : String(cause)}${said}`, { cause });
  }
}
