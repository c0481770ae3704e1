// Where Foundry differs from a page that always shows its chat and has no map or modules.
import { expect, test } from "./driver/index.ts";
import {
  ability,
  api,
  button,
  d6,
  expectStatuses,
  joinAll,
  makeActor,
  makeTokens,
  roll,
  sees,
  skill,
  update,
  valueOf,
  verdictOn,
} from "./support/game.ts";

const waiting = (seat) => seat.page.getByRole("region", { name: "Cards that wait for you" });

test("with the chat closed, a card that waits is listed until it is dealt with @both @table", async ({ world }) => {
  const [gm, player, other] = await joinAll(world, "gm", "player1", "player2");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2), ability("rerollAll")] });
  for (const { page } of [gm, player, other]) {
    await page.getByLabel("Chat", { exact: true }).first().selectOption("other");
  }
  const notification = (seat) => seat.page.locator("#chat-notifications .sw-card");
  // What five seconds do.
  const fade = (seats = [gm, player, other]) =>
    Promise.all(
      seats.map(({ page }) => page.locator("#chat-notifications").evaluate((list) => list.replaceChildren())),
    );

  await api(gm, "request", [ada], { skill: "lore", difficulty: 9 });
  await expect(notification(player)).toContainText("Lore");
  await expect(notification(other)).toContainText("Lore");
  await fade();
  await expect(waiting(player)).toContainText("The GM asks for Lore from Ada.");
  await button(waiting(player), "Show the card").click();
  await player.scriptFaces(d6(1, 2));
  await button(player.page.locator(".chat-popout"), /Roll/).click({ modifiers: ["Shift"] });
  for (const seat of [player, other]) await expect(verdictOn(notification(seat))).toHaveText(/fail/i);
  await player.page.keyboard.press("Escape");
  await fade();
  await expect(waiting(player).getByRole("listitem")).toHaveText([/Lore: Ada may change the roll or accept it/]);
  await expect(waiting(gm)).toBeHidden();
  await expect(waiting(other)).toBeHidden();

  await button(waiting(player), "Show the card").click();
  await player.scriptFaces(d6(6, 5));
  await button(player.page.locator(".chat-popout").last(), /^rerollAll/).click();
  await expect(verdictOn(notification(other)), "new dice are shown again").toHaveText(/success/i);

  await api(gm, "request", [ada], { skill: "lore" });
  await expect(notification(gm).last()).toContainText("Ada");
  await player.leave();
  await fade([gm]);
  await expect(waiting(gm), "the GM stands in for a player who has left").toContainText("The GM asks for Lore");
  await button(waiting(gm).getByRole("listitem").last(), "Dismiss").click();
  await expect(gm.page.locator(".sw-waiting")).not.toContainText("The GM asks");
});

test("a card is drawn at once, beside what modules add, and keeps its keys from the map @both @table", async ({
  world,
}) => {
  const gm = await world.join("gm", { diceSoNice: 10 });
  const ada = await makeActor(gm, { items: [skill("Lore", 2), ability("rerollAll")] });
  const [token] = await makeTokens(gm, ada, ["Ada"]);
  const fetched = () => gm.page.evaluate(() => Object.keys(Handlebars.partials).join());
  await expect.poll(fetched, "templates come before the first card").toMatch(/cards\/test\.hbs/);
  await gm.page.evaluate((id) => {
    canvas.tokens.get(id).control();
    Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ "flags.dice-so-nice.skip": true }));
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").innerHTML += '<aside class="module">Added</aside>';
    });
  }, token.id);
  const id = await roll(gm, ada, { skill: "lore", difficulty: 9 }, d6(1, 2));
  const card = gm.card(id);
  await expect(verdictOn(card), "Dice So Nice skips it").toBeVisible({ timeout: 6000 });
  await expect(card.locator(".message-content > *")).toHaveClass([/sw-card/, "module"]);
  expect(await valueOf(gm, { uuid: `ChatMessage.${id}` }, "flags.core.canPopout")).toBe(true);

  const sheet = await gm.openSheet(ada.uuid);
  await button(card, /^rerollAll/).focus();
  for (const key of ["Delete", "Escape"]) await gm.page.keyboard.press(key);
  await world.traffic.idle();
  expect(await gm.page.evaluate(() => canvas.tokens.controlled.length)).toBe(1);
  await expect(sheet).toBeVisible();

  const size = () => card.locator(".sw-card-title").evaluate((title) => parseFloat(getComputedStyle(title).fontSize));
  const usual = await size();
  await gm.page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  expect(await size()).toBe(usual * 1.5);
});

test("heroes can see, copies keep their tokens, and conditions come first and once @both @table", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1" });
  expect(await valueOf(gm, ada, "prototypeToken")).toMatchObject({ actorLink: true, sight: { enabled: true } });
  await makeTokens(gm, ada, ["Ada", "A beggar"]);
  await sees(player, ada);
  await world.traffic.idle();
  await update(player, ada, { name: "Adela" });
  await expect
    .poll(() => gm.page.evaluate(() => canvas.scene.tokens.map(({ name }) => name)))
    .toEqual(["Adela", "A beggar"]);

  const own = { actorLink: false, disposition: 0, displayBars: 0, sight: { enabled: false } };
  await update(gm, ada, { prototypeToken: own });
  const copy = await gm.page.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true })).toObject(),
    ada.uuid,
  );
  expect(copy.prototypeToken).toMatchObject(own);

  await gm.page.locator('[data-tab="tokens"]').click();
  await expect(gm.page.locator(".statuses button").first()).toHaveText("Exhausted");
  world.allowErrors(/already exists/);
  const wound = (seat) =>
    seat.page.evaluate(
      (uuid) => fromUuidSync(uuid).toggleStatusEffect("wounded", { active: true }).then(Boolean, Boolean),
      ada.uuid,
    );
  world.traffic.hold("player1", "down");
  await wound(gm);
  const late = wound(player);
  await expect.poll(() => world.traffic.waiting("player1", "down")).toBe(2);
  world.traffic.release("player1", "down");
  await late;
  expect(await valueOf(gm, ada, "effects.size")).toBe(1);

  const old = await makeActor(gm, { effects: [{ name: "Wounded", statuses: ["wounded"] }] });
  await gm.page.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("wounded").then(Boolean), old.uuid);
  await expectStatuses(gm, old).toEqual([]);
});

test("actors and items have icons, embed in a journal, and mark their secrets @both @table", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const description = '<p>Grey.</p><section class="secret"><p>A prince.</p></section>';
  const wolf = await makeActor(gm, {
    name: "Wolf",
    type: "creature",
    system: { description },
    items: [skill("Tracking", 3), ability("raise", "Grit")],
  });
  const journal = await gm.page.evaluate(async (content) => {
    const pages = [{ name: "Den", type: "text", text: { content } }];
    return { uuid: (await JournalEntry.create({ name: "Notes", pages, ownership: { default: 3 } })).uuid };
  }, `<p>@Embed[${wolf.uuid}]</p><p>@Embed[${wolf.uuid}.Item.${wolf.items.Grit}]</p>`);
  await sees(player, journal);
  await expect((await gm.openSheet(journal.uuid)).locator(".sw-embed")).toHaveText([
    /Wolf.*Endurance 12.*Tracking 3.*Grey.*A prince/s,
    /Grit\s+\S/,
  ]);
  await expect((await player.openSheet(journal.uuid)).locator(".sw-embed").first()).toHaveText(/^\s*Wolf\s+Grey.\s*$/);

  const sheet = await gm.openSheet(wolf.uuid);
  await expect(sheet.locator("section.secret")).toHaveCSS("border-top-style", "dashed");
  const iconless = await gm.page.evaluate(() =>
    ["Actor", "Item"].flatMap((name) =>
      Object.keys(game.system.documentTypes[name]).filter((type) => !CONFIG[name].typeIcons[type]),
    ),
  );
  expect(iconless).toEqual([]);
});
