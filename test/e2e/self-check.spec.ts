import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";
import { installFaults } from "./support/faults.ts";
import { button, joinAll, makeActor, refusal, setSetting } from "./support/game.ts";

const UNTRIED = ["playerReadsPack", "presence", "clearLog", "lastTab", "dice3dMark"];

const worldOf = (seat) =>
  seat.page.evaluate(() =>
    ["actors", "items", "messages", "scenes", "journal", "combats", "folders"].flatMap((name) =>
      game[name].map((one) => one.toObject()),
    ),
  );

test("the self-check passes, shows players nothing, and leaves the world as it was @both @table", async ({ world }) => {
  const [gm, player] = await Promise.all([
    world.join("gm", { physicalDice: true }),
    world.join("player1", { diceSoNice: 10 }),
  ]);
  await makeActor(gm, { name: "Ada", owner: "player1" });
  await setSetting(gm, "hiddenHand", world.generation === 13);
  expect(await refusal(player, "selfCheck")).toBe("gmOnly");
  expect(await refusal(gm, "selfCheck", { only: ["nonsense"] })).toBe("noSuchCheck");
  await world.traffic.idle();
  const before = await worldOf(gm);
  await player.page.evaluate(() => {
    window.seen = new Set();
    const note = () => window.seen.add(document.body.innerText);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true, characterData: true });
    note();
  });

  await gm.page.locator('[data-tab="settings"]').click();
  await button(gm.page, "Run the self-check").click();
  const check = gm.page.locator("#sw-self-check");
  await expect(check.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  expect(await check.locator('[data-status="failed"] li').allInnerTexts()).toEqual([]);
  await expect(check.getByRole("status")).toHaveText("Everything that could be tried here works.");
  await expect(check.locator('[data-status="skipped"] li'), "and the Actors tab is closed").toHaveCount(
    UNTRIED.length + 1,
  );
  await gm.page.evaluate(() => (game.clipboard.copyPlainText = async (text) => void (window.copied = text)));
  await button(check, "Copy the report").click();
  expect(await gm.page.evaluate(() => window.copied)).toMatch(
    new RegExp(`Foundry ${world.generation}.*modules: none.*passed: .*bookStep`, "s"),
  );

  await world.traffic.idle();
  expect(await worldOf(gm)).toEqual(before);
  await expect(gm.page.locator(".application")).toHaveCount(1);
  expect(await player.page.evaluate(() => [window.seen.size, game.dice3d.shown])).toEqual([1, []]);
});

test("the self-check names each reliance that is broken, and tidies after a failure or a reload @table", async ({
  world,
}) => {
  test.slow();
  world.allowErrors(/./);
  const [gm] = await joinAll(world, "gm");
  await gm.page.evaluate(installFaults);
  const run = (only) => gm.page.evaluate((only) => game.system.api.selfCheck({ only }), only);
  const faults = await gm.page.evaluate(() => Object.keys(window.faults));
  const checks = Object.keys(JSON.parse(readFileSync("lang/en/self-check.json", "utf8")).SW.SelfCheck.check);
  expect(
    checks.filter((id) => !faults.includes(id)),
    "every check that is tried has a fault",
  ).toEqual([...UNTRIED, "tidy"]);
  expect(await run(["sidebarButtons", "lastTab"])).toMatchObject({
    passed: ["sidebarButtons", "tidy"],
    failed: [],
    skipped: ["lastTab"],
    results: [{ id: "lastTab", status: "skipped", detail: expect.stringMatching(/\w/) }, {}, {}],
  });

  for (const id of faults) {
    await gm.page.evaluate((id) => window.faults[id](), id);
    const { failed, report } = await run([id]);
    await gm.page.evaluate(() => window.mend());
    expect.soft(failed).toEqual([id]);
    expect.soft(report).toContain(`failed: ${id} (`);
    expect(report).not.toMatch(/Practice table|\bgm\b|127\.0|localhost/);
    expect(await worldOf(gm)).toEqual([]);
  }

  const cut = world.traffic.cutAfterWrites("gm", 12);
  await gm.page.evaluate(() => void game.system.api.selfCheck());
  await cut;
  expect((await worldOf(gm)).length).toBeGreaterThan(3);
  await gm.reload();
  await expect.poll(() => worldOf(gm)).toEqual([]);
});
