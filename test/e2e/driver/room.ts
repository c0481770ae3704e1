// What every host's world has in common: a browser context for each user, and one log of their errors.
import type { Browser } from "@playwright/test";
import { USER_IDS } from "../../../tools/table/common/constants.ts";
import type { JoinOptions, Seat, UserName } from "./driver.ts";
import { ErrorLog } from "./error-log.ts";
import { returnPage, takePage } from "./pages.ts";
import { PageSeat } from "./seat.ts";

export const settingsFor = (firstRun = false) => (firstRun ? {} : { "shattered-worlds.welcomed": true });

export function openRoom(browser: Browser, host: { close(): Promise<void> }) {
  const log = new ErrorLog();
  const seats: Seat[] = [];

  /** A seat whose page is still blank. */
  async function newSeat(user: UserName, options: JoinOptions): Promise<Seat> {
    const seat = new PageSeat(user, USER_IDS[user], await takePage(browser, options));
    seats.push(seat);
    log.watch(seat.page, user);
    return seat;
  }

  async function close({ checkErrors = true, keepPages = false } = {}): Promise<void> {
    try {
      if (checkErrors) await log.check();
    } finally {
      await Promise.all(seats.map((seat) => (keepPages ? returnPage(browser, seat.page) : seat.leave())));
      await host.close();
    }
  }

  return {
    newSeat,
    errors: log.errors,
    expectError: (pattern: RegExp) => void log.expected.push(pattern),
    allowErrors: (pattern: RegExp) => void log.allowed.push(pattern),
    close,
  };
}
