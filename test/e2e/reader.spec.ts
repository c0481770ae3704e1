import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  ability,
  button,
  d6,
  expectEndurance,
  expectStatuses,
  expectValue,
  expectWill,
  joinAll,
  makeActor,
  markupOf,
  notices,
  sees,
  setSetting,
  skill,
  update,
  valueOf,
} from "./support/game.ts";
import { makeBook, openReader } from "./support/reader.ts";

const TRIAL = `---
title: The Trial
---
## 1
A gate. \\<img src=x onerror=alert(1)> [[/gain wealth 1]]

- [[/test athletics 7 living=sailor pass=2 fail=6]]{Climb it}
- [[/go 2 if=codeword:heron]]{Whistle}

## 2
A yard. [[/lose endurance 2]] [[/gain gear Hook weapon=light]] [[/gain codeword Heron]]

[[/foe Keeper dice=2 endurance=6 weapon=heavy deadly]]

[[/fight win=3 lose=6 flee=1]]{Stand}

## 3
An altar.

[[/ritual "The Calling" 5 stages=2 will=1 pass=4 fail=6]]{Call}

## 4
Sleep. [[/rest]] [[/lose gear hook]] Turn to 5.

## 5
Home. [[/end good]]

## 6
Mud. [[/end bad]]
`;

async function setUp(world) {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [
    skill("Athletics", 1),
    skill("Combat", 2),
    skill("Lore", 1),
    { type: "living", name: "Sailor" },
    ability("raise"),
  ];
  const [ada, book] = [await makeActor(gm, { owner: "player1", endurance: 5, items }), await makeBook(gm, TRIAL)];
  await sees(player, ada, book);
  return { gm, player, ada, book };
}

const itemCount = (seat, actor) => expectValue(seat, actor, "items.size");

test("a lone reader tests, fights, dies, opens a bookmark, works a ritual and restarts @both", async ({ world }) => {
  const { gm, player, ada, book } = await setUp(world);
  await gm.leave();
  const { reader, at, click } = await openReader(player, book);
  await click("Begin");
  await expect(reader.locator(".sw-prose")).toContainText("<img src=x");
  await expect(button(reader, /^Whistle.*Needs the codeword Heron/)).toBeDisabled();
  await player.scriptFaces(d6(3, 4));
  await click(/^Climb it.*Athletics against 7 · 2 dice · Sailor helps 42%/);
  await button(reader, /^raise/).waitFor();
  await expectAccessible(reader.locator(".window-content"));
  await click(/^raise/);
  await at("2");
  await expectWill(player, ada).toBe(5);
  await itemCount(player, ada).toBe(6);
  await click("Add bookmark");

  await click(/^Stand/);
  await player.scriptFaces(d6(1, 1, 6, 6, 5, 5));
  await click("Trade blows");
  await click("Throw the dice");
  await expect(reader).toContainText("The final blow kills Ada.");
  await expectStatuses(player, ada).toEqual(["dead", "exhausted"]);
  await click(/^Section 2/);
  await expectStatuses(player, ada).toEqual([]);
  await expectEndurance(player, ada).toBe(3);

  await click(/^Stand/);
  await player.scriptFaces(d6(6, 6, 1, 1, 6, 6, 1, 1, 6, 6));
  await click("Trade blows");
  await expect(reader.locator('.sw-gauge[data-kind="foe"]')).toHaveText(/Keeper\s*−3\s*3 \/ 6/);
  await click("Trade blows");
  await at("3");
  await click(/^Call/);
  await click(/^Attempt/);
  await expect(reader.locator('.sw-gauge[data-kind="ritual"]')).toContainText("1 / 2");
  await expectWill(player, ada).toBe(4);
  await click(/^Attempt/);
  await at("4");
  await expectEndurance(player, ada).toBe(5);
  await expectWill(player, ada).toBe(6);
  await itemCount(player, ada).toBe(5);
  await click("Turn to 5");
  await expect(reader.locator('[data-ending="good"]')).toBeVisible();
  await reader.locator(".sw-ending button").click();
  await at("1");
  expect(await valueOf(player, ada, "system.wealth")).toBe(3);
});

test("a branch is taken once though the writer drops out, and an edited page is followed", async ({ world }) => {
  const { gm, player, ada, book } = await setUp(world);
  const { reader, at, click } = await openReader(player, book);
  await click("Begin");
  await at("1");
  await player.scriptFaces(d6(6, 6));
  // The choice, the card, and then the step into section 2, with its gear still to be given.
  const cut = world.traffic.cutAfterWrites("gm", 3);
  await click(/^Climb it/);
  await cut;
  await at("2");
  await itemCount(player, ada).toBe(6);
  await gm.reload();
  await gm.page.evaluate(async ({ uuid }) => {
    await fromUuidSync(uuid).pages.getName("2").update({ name: "20" });
  }, book);
  await at("20");
  await click(/^Stand/);
  await button(reader, "Yield").waitFor();
  await expectEndurance(gm, ada).toBe(3);
  await itemCount(gm, ada).toBe(6);
});

test("going back undoes the book's doing only, and a hero of the other game cannot read on", async ({ world }) => {
  const { gm, player, ada, book } = await setUp(world);
  const { reader, at, click } = await openReader(player, book);
  await click("Begin");
  await player.scriptFaces(d6(3, 4));
  await click(/^Climb it/);
  await click(/^raise/);
  await at("2");
  await expectEndurance(gm, ada).toBe(3);
  await update(gm, ada, { system: { ruleset: "kaboom", endurance: { value: 2 }, will: { value: 3 } } });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("wounded")
        .then(() => null),
    ada.uuid,
  );
  await click(/^Stand/);
  await expect(notices(player)).toContainText("The Trial belongs to the other game");
  await click("Restart");
  await button(player.page, "Go back").click();
  await at("1");
  await expect(reader.locator(".sw-gauge b")).toHaveText(["4 / 5", "4 / 6"]);
  await expectStatuses(gm, ada).toEqual(["wounded"]);
});

test("under the Hidden Hand a lone reader sees words, and waits for nobody", async ({ world }) => {
  const { gm, player, book } = await setUp(world);
  await setSetting(gm, "hiddenHand", true);
  await gm.leave();
  const { reader, at, click } = await openReader(player, book);
  await click("Begin");
  await player.scriptFaces(d6(1, 1));
  expect(await markupOf(button(reader, /^Climb it/))).not.toMatch(/2 dice|%/);
  await click(/^Climb it/);
  await expect(reader.locator(".sw-verdict")).toHaveText("Failure");
  await expect(reader.locator(".sw-die")).toHaveCount(0);
  await click("Accept");
  await at("6");
});

test.describe(() => {
  test.use({ sample: true, routePrefix: "vtt" });

  test("a lone player reads the system's own book to an ending, with a reload in the middle", async ({ world }) => {
    const player = await world.join("player1", { theme: "dark" });
    const hero = await player.page.evaluate(() => ({ uuid: game.user.character.uuid }));
    const sixes = () => player.page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.01));
    const { reader, click } = await openReader(player);
    await expectAccessible(reader.locator(".window-content"));
    await click(/^Mother Ballast/);
    await click("Begin");
    await sixes();

    const tried = new Map();
    const readerPage = reader.locator(".sw-reader-page");
    const next = reader.locator('.sw-choices button:enabled, [data-card="accept"], [data-action="throw"], .sw-ending');
    for (let turn = 0; (await reader.locator(".sw-ending").count()) === 0; turn++) {
      if (turn === 6) {
        const before = [await readerPage.textContent(), await valueOf(player, hero, "system")];
        await player.reload();
        await openReader(player);
        await click(/Continue at/);
        await readerPage.waitFor();
        expect([await readerPage.textContent(), await valueOf(player, hero, "system")]).toEqual(before);
        await expectAccessible(reader.locator(".window-content"));
        await sixes();
      }
      // The choices are disabled until the step that drew them has been answered.
      await next.first().waitFor();
      // Each return to a section takes its next choice, so that no loop is endless.
      const [step, key] = [await readerPage.getAttribute("data-step"), await readerPage.getAttribute("data-key")];
      tried.set(key, (tried.get(key) ?? -1) + 1);
      await next.nth(tried.get(key) % (await next.count())).click();
      await expect(readerPage).not.toHaveAttribute("data-step", step);
      await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
      await next.first().waitFor();
    }
    expect(tried.size).toBeGreaterThan(10);
    await expect(reader.locator(".sw-ending")).toHaveAttribute("data-ending", /good|bad/);
  });
});
