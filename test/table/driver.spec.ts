import { skipPainting } from "../e2e/driver/paint.ts";
import { openTableWorld } from "../e2e/driver/table.ts";
import { expectAccessible } from "../e2e/support/axe.ts";
import { contrastsIn } from "../e2e/support/looks.ts";
import { expect, FIXTURE_SYSTEM, test } from "./fixtures/index.ts";

test("a console error or a page error that a test did not declare fails it", async ({ browser, generation }) => {
  const world = await openTableWorld(browser, { generation, dist: FIXTURE_SYSTEM });
  const { page } = await world.join("gm");
  await page.evaluate(() => {
    game.i18n.localize("FIXTURE.Absent");
    void Promise.reject(new Error("Nobody caught this"));
  });
  await expect.poll(() => world.errors.length).toBe(2);
  await expect(world.close()).rejects.toThrow(/FIXTURE\.Absent[^]*Nobody caught this/);
});

test("a page serves another world with nothing left of the last, unless a test has marked it", async ({ browser }) => {
  const visit = async (options, action) => {
    const world = await openTableWorld(browser, { generation: 14, dist: FIXTURE_SYSTEM });
    const { page } = await world.join("gm", options);
    await action(page);
    await world.close({ keepPages: true });
    return page;
  };
  const first = await visit({ theme: "dark", viewport: { width: 900, height: 700 } }, (page) =>
    page.evaluate(() => game.settings.set("core", "messageMode", "blind")),
  );
  const second = await visit({}, async (page) => {
    const seen = () => [
      game.settings.get("core", "messageMode"),
      innerWidth,
      matchMedia("(prefers-color-scheme: dark)").matches,
    ];
    expect(await page.evaluate(seen)).toEqual(["public", 1600, false]);
    await page.addInitScript("window.marked = true");
  });
  expect(second).toBe(first);
  expect(second.isClosed()).toBe(true);
});

test("colours are judged as they would be drawn, in a page that is otherwise unpainted", async ({ page }) => {
  await skipPainting(page);
  const html =
    '<main style="background: white"><p style="color: black">Plain</p><p style="color: silver">Faint</p></main>';
  const show = async () => {
    await page.goto(`data:text/html,${html}`);
    await expect(page.locator("html")).toHaveCSS("opacity", "0");
    return page.locator("main");
  };
  await expect(expectAccessible(await show())).rejects.toThrow(/color-contrast.*Faint/);
  expect((await contrastsIn(await show())).map(({ ratio }) => Math.round(ratio))).toEqual([21, 2]);
});
