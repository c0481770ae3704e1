import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { WebSocketServer } from "ws";
import { readProperty, type Data } from "../common/objects.ts";
import { Database } from "./database.ts";
import { loadPackage } from "./package.ts";
import { clientFiles } from "./page.ts";
import { Relay } from "./relay.ts";
import { addressOf, createRoutes, isLocal, seatIn } from "./routes.ts";
import { seedSettings, seedWorld } from "./seed.ts";
import { WorldStore } from "./store.ts";
import { compiledTemplates } from "./templates.ts";
import type { Traffic } from "./traffic.ts";

export interface TableOptions {
  /** The built system. Default: ./dist. */
  dist?: string | undefined;
  /** Default: any free port. */
  port?: number | undefined;
  /** The folder that keeps the world. Default: a temporary one, removed on closing. */
  world?: string | undefined;
  /** A world folder to start from. It is copied and never changed. */
  savedWorld?: string | undefined;
  /** Leaves the sample actors out of a new world. */
  empty?: boolean | undefined;
  /** World settings to start with, by their full keys. What the world has stored wins. */
  settings?: Data | undefined;
  /** Lets browsers keep the files, and compiles the templates once, for a build that will not change meanwhile. */
  cache?: boolean | undefined;
  /** Serves everything under /prefix/, as Foundry's route prefix does. */
  prefix?: string | undefined;
}

export interface Table {
  /** Ends with a slash. */
  url: string;
  traffic: Traffic;
  /** Copies the world as it now stands into a folder. */
  saveTo(folder: string): Promise<void>;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    if (readProperty(cause, "code") !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another with --port.`, { cause });
  }
}

function routePrefix(given = ""): string {
  const name = given.replace(/^\/|\/$/g, "");
  if (!/^([\w-]+(\/[\w-]+)*)?$/.test(name))
    throw new Error(`A route prefix is letters, digits, "-" and "_", not "${given}".`);
  return name && `/${name}`;
}

export async function startTable(options: TableOptions = {}): Promise<Table> {
  const prefix = routePrefix(options.prefix);
  if (options.world && options.savedWorld) throw new Error("Give a world or a saved world to copy, not both.");
  const [built, client] = await Promise.all([loadPackage(resolve(options.dist ?? "dist")), clientFiles()]);
  const files = options.cache ? new Map([...client, ["/table/templates.js", await compiledTemplates(built)]]) : client;
  const folder = options.world ?? (await mkdtemp(join(tmpdir(), "table-world-")));
  if (options.savedWorld) await cp(options.savedWorld, folder, { recursive: true });
  const store = new WorldStore(folder);
  const relay = new Relay(new Database(store, built.manifest));
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer(createRoutes(built, files, prefix, options.cache));
  server.on("upgrade", (request, stream, head) => {
    const url = addressOf(request);
    const seat = url?.pathname === `${prefix}/table/socket` && isLocal(request) ? seatIn(url) : "refused";
    if (typeof seat === "string") stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else sockets.handleUpgrade(request, stream, head, (socket) => relay.accept(socket, seat.user, seat.generation));
  });
  const discard = async () => {
    server.close();
    server.closeAllConnections();
    if (!options.world) await rm(folder, { recursive: true, force: true });
  };
  try {
    await listen(server, options.port ?? 0);
    seedWorld(store, built, !options.empty);
    seedSettings(store, options.settings ?? {});
    store.save();
  } catch (error) {
    await discard();
    throw error;
  }
  const port = Number(readProperty(server.address(), "port"));
  const close = async () => {
    relay.close();
    store.save();
    await discard();
  };
  const saveTo = async (target: string) => {
    store.save();
    await cp(folder, target, { recursive: true });
  };
  return { url: `http://127.0.0.1:${port}${prefix}/`, traffic: relay.traffic, saveTo, close };
}
