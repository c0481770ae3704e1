import { readFile } from "node:fs/promises";
import { createHero, expect, test } from "./fixtures/index.ts";

test("a sheet made from the sidebar edits, acts, takes drops and keeps its tab", async ({ world }) => {
  const { page } = await world.join("gm");
  await page.evaluate(() => Item.createDocuments(["Lamp", "Rope"].map((name) => ({ name, type: "tool" }))));
  await page.getByRole("button", { name: "Create Actor" }).click();
  await page.getByLabel("Name").fill("Ash");
  await page.keyboard.press("Enter");
  const sheet = page.locator(".fixture");
  await expect(sheet.locator("h2")).toHaveCSS("font-size", "11px");
  const heading = await sheet.locator("h2").elementHandle();
  await sheet.getByRole("button", { name: "Hurt" }).click();
  // A redraw in the middle of typing would put back the old value beside the new.
  await page.waitForFunction((old) => !old.isConnected, heading);
  await sheet.getByLabel("Might").fill("7");
  await page.getByRole("button", { name: "Items" }).click();
  await page.locator(".directory-item", { hasText: "Lamp" }).dragTo(sheet);
  await page.locator(".directory-item", { hasText: "Rope" }).dragTo(sheet);
  await expect(sheet.getByRole("listitem")).toHaveText(["Lamp", "Rope"]);
  await sheet.getByText("Lamp").dragTo(sheet.getByText("Rope"));
  await expect(sheet.getByRole("listitem")).toHaveText(["Rope", "Lamp"]);
  await sheet.getByRole("button", { name: "Story" }).click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  const link = await page.evaluate(() => game.items.getName("Lamp").link);
  await sheet.getByRole("textbox").fill(`<p>Carries ${link}</p><script>1</script>`);
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator("a.content-link")).toBeVisible();
  const system = await page.evaluate(() => game.actors.contents[0].toObject().system);
  expect(system).toMatchObject({ might: 7, health: { value: 4 }, story: `<p>Carries ${link}</p>` });
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("physical dice are asked for, and Dice So Nice shows each throw once to those who may see it", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([
    world.join("gm", { physicalDice: true, diceSoNice: true }),
    world.join("player1", { diceSoNice: true }),
  ]);
  await gm.say("/r 2d6kh1 + 1");
  await gm.page.getByLabel("Die 1 (d6)").fill("3");
  await gm.page.getByLabel("Die 2 (d6)").fill("5");
  await gm.page.getByRole("button", { name: "Submit rolls" }).click();
  await expect(player.page.locator(".dice-total")).toHaveText("6");
  await expect(player.page.locator(".dice-total")).toBeVisible();
  await gm.scriptFaces([
    [4, 4],
    [8, 8],
  ]);
  await gm.page.evaluate(async () => {
    const [message] = game.messages;
    await (await new Roll("1d4").evaluate({ allowInteractive: false })).toMessage({}, { messageMode: "self" });
    await message.update({ rolls: [...message.rolls, await new Roll("1d8").evaluate({ allowInteractive: false })] });
  });
  const shown = () => game.dice3d.shown.map(({ dice }) => dice.map(({ result }) => result));
  expect(await gm.page.evaluate(shown)).toEqual([[3, 5], [4], [8]]);
  await expect.poll(() => player.page.evaluate(shown)).toEqual([[3, 5], [8]]);
});

test("traffic can be held, dropped and cut after a write", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const { traffic } = world;
  await gm.page.evaluate(() => game.socket.on("system.fixture", (text) => (globalThis.heard ??= []).push(text)));
  traffic.hold("player1", "up");
  traffic.drop("gm", "down", (text) => text === "b");
  traffic.delay("gm", { min: 0, max: 30, seed: 1 });
  await player.page.evaluate(() => ["a", "b", "c", "d"].forEach((text) => game.socket.emit("system.fixture", text)));
  await expect.poll(() => traffic.waiting("player1")).toBe(4);
  expect(await gm.page.evaluate(() => globalThis.heard)).toBeUndefined();
  traffic.release("player1");
  await expect.poll(() => gm.page.evaluate(() => globalThis.heard)).toEqual(["a", "c", "d"]);

  const cut = traffic.cutAfterWrites("gm", 2);
  await gm.page.evaluate(() => ["1", "2", "3"].forEach((content) => void ChatMessage.create({ content })));
  await cut;
  await expect.poll(() => player.page.evaluate(() => [game.messages.size, game.users.activeGM])).toEqual([2, null]);
  await expect.poll(() => gm.page.evaluate(() => game.socket.connected)).toBe(false);
  expect(traffic.writes.map(({ user, action }) => `${user} ${action}`)).toEqual(["gm create", "gm create"]);
  await gm.reconnect();
  await expect.poll(() => player.page.evaluate(() => game.users.activeGM?.name)).toBe("gm");
  expect(await gm.page.evaluate(() => game.messages.size)).toBeLessThan(2);
});

test("the chat log stays light in the dark theme, and core's styles can be left out", async ({ world }) => {
  const gm = await world.join("gm", { theme: "dark", coreCss: false });
  const sheet = await gm.openSheet(await createHero(gm));
  await expect(gm.page.locator("body.theme-dark .chat-log")).toHaveClass(/themed theme-light/);
  await expect(sheet.locator(".window-content")).toHaveCSS("padding", "0px");
  await expect(gm.page.locator("#banner")).toContainText("This is not Foundry");
});

test("enrichers come alive in the chat, secrets are left out, and the log can be exported", async ({ world }) => {
  const player = await world.join("player1");
  const id = await player.page.evaluate(async () => {
    const enricher = ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
    const onRender = (element) => element.append("!");
    CONFIG.TextEditor.enrichers.push({ id: "shout", pattern: /\[\[\/shout (\w+)]]/g, enricher, onRender });
    const content = '<p>[[/shout one]] and [[/shout two]]</p><section class="secret">three</section>';
    return (await ChatMessage.create({ content })).id;
  });
  await expect(player.card(id).locator(".message-content")).toHaveText("one! and two!");
  const download = player.page.waitForEvent("download");
  await player.page.getByRole("button", { name: "Export" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("player1\n[[/shout one]]");
});

test("the GM shares an actor with a player", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  await gm.page.evaluate(() => Actor.create({ name: "Ash", type: "hero" }).then(() => null));
  await gm.page.getByRole("button", { name: "Share Ash" }).click();
  await gm.page.getByLabel("player1").selectOption("Owner");
  await gm.page.getByRole("button", { name: "Save" }).click();
  await expect(player.page.locator(".directory-item .entry-name")).toHaveText("Ash");
  expect(await player.page.evaluate(() => game.actors.contents[0].isOwner)).toBe(true);
});
