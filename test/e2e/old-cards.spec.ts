import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";
import { exportedLog } from "./support/game.ts";

test.use({ savedWorld: "test/e2e/fixtures/worlds/format-1" });

// The fixture is what the format 1 release gave for this world.
test("format 1's cards read as they did, in words and to a macro", async ({ world }) => {
  const visitor = await world.join("player2");
  await expect(visitor.page.locator("#chat sw-card")).toHaveCount(7);
  const results = await visitor.page.evaluate(() =>
    game.messages.contents.flatMap((message) =>
      (message.system.sides ?? []).map((_, side) => {
        const { faces, total, outcome } = game.system.api.read(message, side);
        return `${message.id}: ${faces.join(" ")}, ${total}, ${outcome}`;
      }),
    ),
  );
  const lines = [...(await exportedLog(visitor)).split("\n"), ...results].map((line) => line.trim());
  expect(lines).toEqual(readFileSync("test/e2e/fixtures/format-1-cards.txt", "utf8").trimEnd().split("\n"));
});
