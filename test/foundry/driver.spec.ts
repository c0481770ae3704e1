import { expect, test } from "@playwright/test";
import { openFoundryWorld } from "../e2e/driver/foundry.ts";
import { SYSTEM, withMock } from "./mock.ts";

for (const byName of [false, true]) {
  test(`the Foundry driver joins a mock whose form ${byName ? "asks for a name" : "lists the users"}`, ({ browser }) =>
    withMock({ byName }, async (installation) => {
      const world = await openFoundryWorld(browser, installation, { dist: SYSTEM });
      try {
        const { page, userId } = await world.join("player2");
        expect(await page.evaluate(() => [game.user._id, game.user.role, ui.sidebar.expanded])).toEqual([
          userId,
          1,
          true,
        ]);
      } finally {
        await world.close();
      }
    }));
}
