import { openTableWorld } from "../e2e/driver/table.ts";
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
