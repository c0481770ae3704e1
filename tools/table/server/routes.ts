import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { isUserName, USER_IDS, type UserName } from "../common/constants.ts";
import type { Generation } from "../common/generation.ts";
import type { BuiltPackage } from "./package.ts";
import { gamePage, PLACEHOLDER_ICON } from "./page.ts";

const CORE_ICON = /^\/icons\/svg\/(mystery-man|item-bag|aura|dice-target|d20-grey|d20-black|book|skull)\.svg$/;

/** The table has no accounts, so it answers only pages that it served itself, under a loopback name. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export const addressOf = (request: IncomingMessage): URL | null => URL.parse(request.url ?? "/", "http://localhost");

/** Who is joining, or what is wrong with the address. */
export function seatIn({ searchParams }: URL): { user: UserName; generation: Generation } | string {
  const user = searchParams.get("user") ?? "gm";
  const generation = Number(searchParams.get("foundry") ?? 14);
  if (!isUserName(user)) return `There is no user "${user}". The users are ${Object.keys(USER_IDS).join(", ")}.`;
  return generation === 13 || generation === 14 ? { user, generation } : "The table imitates foundry=13 or foundry=14.";
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { "content-type": `${type}; charset=utf-8`, "x-content-type-options": "nosniff" })
    .end(body);
}

export function createRoutes(
  built: BuiltPackage,
  client: Map<string, string>,
  prefix: string,
  cache = false,
): RequestListener {
  const setHeaders = (response: ServerResponse) => {
    if (cache) response.setHeader("cache-control", "max-age=3600");
  };
  const systemFiles = sirv(built.folder, { dev: true, etag: true, extensions: [], setHeaders });
  const systemRoot = `/systems/${built.manifest.id}`;
  return (request, response) => {
    const url = addressOf(request);
    const notFound = () => reply(response, 404, "text/plain", "Not found.");
    if (!isLocal(request)) return reply(response, 403, "text/plain", "The practice table answers only on localhost.");
    if (url?.pathname === prefix) return void response.writeHead(302, { location: `${prefix}/${url.search}` }).end();
    if (!url?.pathname.startsWith(`${prefix}/`)) return notFound();
    const path = url.pathname.slice(prefix.length);
    if (path === "/") {
      const seat = seatIn(url);
      if (typeof seat === "string") return reply(response, 400, "text/plain", seat);
      return reply(
        response,
        200,
        "text/html",
        gamePage(built, prefix, url.searchParams.get("coreCss") !== "off", cache),
      );
    }
    const file = client.get(path);
    if (file !== undefined) {
      setHeaders(response);
      return reply(response, 200, path.endsWith(".js") ? "text/javascript" : "text/css", file);
    }
    const pack = built.packs.get(/^\/table\/packs\/(.+)\.json$/.exec(path)?.[1] ?? "");
    if (pack) return reply(response, 200, "application/json", JSON.stringify(pack.documents));
    if (CORE_ICON.test(path)) return reply(response, 200, "image/svg+xml", PLACEHOLDER_ICON);
    if (!path.startsWith(`${systemRoot}/`)) return notFound();
    request.url = path.slice(systemRoot.length);
    systemFiles(request, response, notFound);
  };
}
