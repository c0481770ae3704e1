// The driver for the practice table, which runs inside the test's own process.
import type { Browser } from "@playwright/test";
import { startTable, type Table, type TableOptions } from "../../../tools/table/server/start.ts";
import type { JoinOptions, Seat, UserName, World, WorldOptions } from "./driver.ts";
import { openRoom, settingsFor } from "./room.ts";
import { load } from "./seat.ts";

function queryFor(user: UserName, generation: number, options: JoinOptions): string {
  const query = new URLSearchParams({ user, foundry: String(generation), theme: options.theme ?? "light" });
  if (options.physicalDice) query.set("physicalDice", "on");
  if (options.diceSoNice) query.set("diceSoNice", options.diceSoNice === true ? "on" : String(options.diceSoNice));
  if (options.coreCss === false) query.set("coreCss", "off");
  return query.toString();
}

let usualPort = 0;

/** A page that is used again keeps its compiled scripts only while their addresses stay the same. */
async function startOnUsualPort(options: TableOptions): Promise<Table> {
  // Another build at the same address would be given the files that the page has kept.
  if (!options.cache) return startTable(options);
  const table = await startTable({ ...options, port: usualPort }).catch(() => startTable(options));
  usualPort = Number(new URL(table.url).port);
  return table;
}

export async function openTableWorld(
  browser: Browser,
  options: Pick<WorldOptions, "generation" | "dist"> & Partial<WorldOptions> & Pick<TableOptions, "cache">,
): Promise<World> {
  const { generation, dist, sample, firstRun, savedWorld, routePrefix, cache } = options;
  const settings = settingsFor(firstRun);
  const table = await startOnUsualPort({ dist, savedWorld, empty: !sample, prefix: routePrefix, settings, cache });
  const { newSeat, ...room } = openRoom(browser, table);

  async function join(user: UserName, joining: JoinOptions = {}): Promise<Seat> {
    const seat = await newSeat(user, joining);
    const address = `${table.url}?${queryFor(user, generation, joining)}`;
    await load(seat.page, () => seat.page.goto(address, { waitUntil: "commit" }));
    return seat;
  }

  return { ...room, generation, traffic: table.traffic, join, saveTo: (folder) => table.saveTo(folder) };
}
