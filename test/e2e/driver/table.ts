// The driver for the practice table, which runs inside the test's own process.
import type { Browser } from "@playwright/test";
import { USER_IDS } from "../../../tools/table/common/constants.ts";
import { startTable } from "../../../tools/table/server/start.ts";
import type { JoinOptions, Seat, UserName, World, WorldOptions } from "./driver.ts";
import { ErrorLog } from "./error-log.ts";
import { load, PageSeat } from "./seat.ts";

function queryFor(user: UserName, generation: number, options: JoinOptions): string {
  const query = new URLSearchParams({ user, foundry: String(generation), theme: options.theme ?? "light" });
  if (options.physicalDice) query.set("physicalDice", "on");
  if (options.diceSoNice) query.set("diceSoNice", options.diceSoNice === true ? "on" : String(options.diceSoNice));
  if (options.coreCss === false) query.set("coreCss", "off");
  return query.toString();
}

export async function openTableWorld(
  browser: Browser,
  options: Pick<WorldOptions, "generation" | "dist"> & Partial<WorldOptions>,
): Promise<World> {
  const { generation, dist, sample, firstRun, savedWorld, routePrefix } = options;
  const settings = firstRun ? {} : { "shattered-worlds.welcomed": true };
  const table = await startTable({ dist, savedWorld, empty: !sample, prefix: routePrefix, settings });
  const log = new ErrorLog();
  const seats: Seat[] = [];

  async function join(user: UserName, joining: JoinOptions = {}): Promise<Seat> {
    const context = await browser.newContext({
      viewport: joining.viewport ?? { width: 1600, height: 1000 },
      reducedMotion: joining.reducedMotion ?? "reduce",
      colorScheme: joining.theme ?? "light",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const seat = new PageSeat(user, USER_IDS[user], await context.newPage());
    seats.push(seat);
    log.watch(seat.page, user);
    await load(seat.page, () =>
      seat.page.goto(`${table.url}?${queryFor(user, generation, joining)}`, { waitUntil: "commit" }),
    );
    return seat;
  }

  async function close(): Promise<void> {
    try {
      await log.check();
    } finally {
      await Promise.all(seats.map((seat) => seat.leave()));
      await table.close();
    }
  }

  return {
    generation,
    traffic: table.traffic,
    errors: log.errors,
    join,
    expectError: (pattern) => void log.expected.push(pattern),
    allowErrors: (pattern) => void log.allowed.push(pattern),
    saveTo: (folder) => table.saveTo(folder),
    close,
  };
}
