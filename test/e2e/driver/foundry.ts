// The driver for a licensed Foundry, which is started afresh for each test. It has been run only against a mock.
import { type Browser, type Page, test } from "@playwright/test";
import type { Installation } from "../../../tools/foundry/installation.ts";
import { startFoundry } from "../../../tools/foundry/server.ts";
import type { JoinOptions, Seat, UserName, World, WorldOptions } from "./driver.ts";
import { openRoom, settingsFor } from "./room.ts";
import { load } from "./seat.ts";

declare const ui: { sidebar: { expand(): void } };
declare const foundry: { nue: { Tour: { activeTour: { exit(): void } | null } } };

function skipFor(need: string): never {
  const reason = `Only the practice table has ${need}.`;
  console.log(`Skipping "${test.info().title}". ${reason}`);
  test.skip(true, reason);
  throw new Error("Skipping a test should have ended it.");
}

function skipIfAny(needs: Record<string, unknown>): void {
  for (const [need, wanted] of Object.entries(needs)) if (wanted) skipFor(need);
}

/** Some builds list the users, and later ones ask for a name. */
async function logIn(page: Page, url: string, user: UserName): Promise<void> {
  await page.goto(`${url}join`);
  const [list, field] = [page.locator("select[name=userid]"), page.locator("input[name=username]")];
  await list.or(field).first().waitFor();
  await ((await list.count()) > 0 ? list.selectOption({ label: user }) : field.fill(user));
  await page.locator("button[name=join]").click();
  await page.waitForURL("**/game", { waitUntil: "commit" });
}

export async function openFoundryWorld(
  browser: Browser,
  installation: Installation,
  { generation, dist, sample, firstRun, savedWorld, routePrefix }: Pick<WorldOptions, "dist"> & Partial<WorldOptions>,
): Promise<World> {
  if (generation && generation !== installation.generation) skipFor("both generations");
  skipIfAny({ "a sample world": sample, "saved worlds": savedWorld, "a route prefix": routePrefix });
  // A new world otherwise greets its GM with chat messages, which tests would count.
  const server = await startFoundry(installation, dist, { ...settingsFor(firstRun), "core.nue.shownTips": true });
  const { newSeat, ...room } = openRoom(browser, server);
  room.allowErrors(/hardware acceleration|requires a (minimum|usable) /i);

  async function join(user: UserName, options: JoinOptions = {}): Promise<Seat> {
    const { physicalDice, diceSoNice, coreCss } = options;
    skipIfAny({ "its dice prompt": physicalDice, "its Dice So Nice": diceSoNice, "bare styles": coreCss === false });
    const seat = await newSeat(user, options);
    await load(seat.page, () => logIn(seat.page, server.url, user));
    await seat.page.evaluate(() => {
      foundry.nue.Tour.activeTour?.exit();
      ui.sidebar.expand();
    });
    return seat;
  }

  return {
    ...room,
    generation: installation.generation,
    join,
    get traffic() {
      return skipFor("control of traffic");
    },
    saveTo: () => skipFor("saved worlds"),
  };
}
