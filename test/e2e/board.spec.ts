import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  boardOf,
  bow,
  cardsOfType,
  expectReserves,
  fighterOn,
  foe,
  lastRound,
  lineOn,
  muster,
  seedDice,
  trackerRound,
  usualAbilities,
  warrior,
} from "./support/board.ts";
import {
  api,
  button,
  d10,
  d20,
  d6,
  expectStatuses,
  heightOf,
  joinAll,
  messageIds,
  sees,
  skill,
} from "./support/game.ts";

const PLAYERS = ["player1", "player2", "player3", "player4"];
const statusOn = (board) => board.locator(".sw-banner [role=status]");

/** Waits until a seat's world has this round, settled or not, and gives what is then true of it. */
const roundAt = async (seat, number, settled = false) =>
  (
    await seat.page.waitForFunction(
      ([number, settled]) => {
        const card = game.messages.find(({ type, system }) => type === "round" && system.number === number);
        return card && (!settled || game.combat.round > number) && { id: card.id, settled: card.system.settled };
      },
      [number, settled],
    )
  ).jsonValue();

for (const [ruleset, heroDice, foeDice] of [
  ["bestTwo", 3, 3],
  ["kaboom", 4, 4],
]) {
  test(`four against six in ${ruleset}, to the end, in at most 35 clicks`, async ({ world }) => {
    const [gm, ...players] = await joinAll(world, "gm", ...PLAYERS);
    const names = ["Ada", "Bo", "Cy", "Di"];
    const heroes = [];
    for (const [index, name] of names.entries()) {
      heroes.push(await warrior(gm, name, heroDice, { ruleset, owner: PLAYERS[index], items: usualAbilities() }));
    }
    await muster(gm, [...heroes, [await foe(gm, "Bandit", foeDice, { ruleset }), { count: 6 }]], { start: false });
    await seedDice(gm, 20_261_225);

    let clicks = 0;
    const click = (locator) => locator.click().then(() => clicks++);
    await click(button(gm.page, /^Combat$/));
    await click(button(gm.page, "Begin Combat"));
    const board = boardOf(gm);
    await expect(board.locator(".sw-pairing")).toHaveCount(6);

    let [rounds, asked] = [0, 0];
    const tallest = { open: 0, folded: 0 };
    while ((await cardsOfType(gm, "fightEnd")).length === 0) {
      await click(button(board, "Throw the round"));
      const { id, settled } = await roundAt(gm, ++rounds);
      if (!settled) {
        await expect(statusOn(board)).toContainText("Waiting for");
        const status = await statusOn(board).textContent();
        const waitedFor = players.filter((_, index) => status.includes(names[index]));
        for (const player of players) {
          await expect(statusOn(boardOf(player))).toHaveText(status);
          await expect(button(boardOf(player), "Accept")).toHaveCount(Number(waitedFor.includes(player)));
          await expect(player.card(id).locator(".sw-bout").first()).toBeVisible();
          tallest.open = Math.max(tallest.open, await heightOf(player.card(id)));
        }
        await Promise.all(waitedFor.map((player) => click(button(boardOf(player), "Accept"))));
        asked += waitedFor.length;
      }
      await roundAt(gm, rounds, true);
      for (const seat of [gm, players[0]]) {
        await expect(seat.card(id).locator("[data-folded]")).toBeVisible();
        tallest.folded = Math.max(tallest.folded, await heightOf(seat.card(id)));
      }
    }

    test.info().annotations.push({ type: "measured", description: JSON.stringify({ rounds, clicks, ...tallest }) });
    expect(rounds).toBeGreaterThan(2);
    expect(asked).toBeGreaterThan(0);
    expect(asked).toBeLessThan(4 * rounds);
    expect(clicks).toBeLessThanOrEqual(35);
    expect(tallest.open).toBeLessThanOrEqual(900);
    expect(tallest.folded).toBeLessThanOrEqual(200);
    expect(await messageIds(gm)).toHaveLength(rounds + 1);
    const closing = gm.card((await cardsOfType(gm, "fightEnd"))[0]);
    await expect(closing).toContainText(`After ${rounds} rounds`);
    await expect(closing.locator("[data-ended=foes] [data-fate=out]")).toContainText("Bandit 1, Bandit 2, Bandit 3");
    await button(closing, "Rest").click();
    await expectReserves(gm, ...heroes).toEqual(Array(4).fill("12/6"));
    await button(closing, "Award").click();
    await expect(button(closing, "Award another")).toBeVisible();
  });
}

test("orders by click, drag, keyboard and target, at 1280 × 720 with 4 against 12 @both", async ({ world }) => {
  const viewport = { width: 1280, height: 720 };
  const [gm, player] = await Promise.all([
    world.join("gm", { viewport, theme: "dark" }),
    world.join("player1", { viewport, theme: "light" }),
  ]);
  const heroes = [await warrior(gm, "Ada", 2, { owner: "player1", items: usualAbilities() })];
  for (const name of ["Bo", "Cy", 'Di <b>"&']) heroes.push(await warrior(gm, name, 3));
  const ally = await foe(gm, "Mule", 1);
  const tokens = await muster(gm, [...heroes, [ally, { disposition: 1 }], [await foe(gm, "Bandit", 2), { count: 12 }]]);
  const [ours, theirs] = [boardOf(player), boardOf(gm)];
  await expect(ours.locator("[data-team=party] .sw-fighter-name b")).toHaveText([
    "Ada",
    "Bo",
    "Cy",
    'Di <b>"&',
    "Mule",
  ]);
  await expect(ours.locator("[data-team=foes] > li")).toHaveText([/Bandit\s+12 of 12 standing/]);
  const expectOrder = (name, text) => expect(fighterOn(theirs, name).locator(".sw-fighter-order")).toHaveText(text);

  await fighterOn(ours, "Bandit 7").click();
  await expectOrder("Ada", "Attacks Bandit 7");
  await fighterOn(ours, "Ada").dragTo(fighterOn(ours, "Bandit 8"));
  await expectOrder("Ada", "Attacks Bandit 8");
  await player.page.evaluate((id) => canvas.scene.tokens.get(id).object.setTarget(true), tokens["Bandit 9"].id);
  await expectOrder("Ada", "Attacks Bandit 9");
  await expect(fighterOn(ours, "Bo")).toHaveAttribute("aria-disabled", "true");

  const press = (key) => player.page.keyboard.press(key);
  await fighterOn(ours, "Ada").focus();
  await press("Enter");
  await expect(button(ours, /^Attack$/)).toBeFocused();
  await press("Tab");
  await press("Space");
  await expectOrder("Ada", "Flees");
  await press("Shift+Tab");
  await press("Space");
  await button(ours.locator(".sw-order"), "Bandit 12").press("Enter");
  await expectOrder("Ada", "Attacks Bandit 12");
  await fighterOn(theirs, "Bo").click();
  await fighterOn(theirs, "Bandit 12").click();
  await expectOrder("Bo", "Attacks Bandit 12");

  // 2d6 beat 2d6 in 575 throws of 1,296. A player is not told, since that would give the bandits' skill away.
  await expect(theirs.locator(".sw-pairing", { hasText: "Bandit 12" }).first()).toHaveText(/Bandit 12\s+44%/);
  await expect(ours.locator(".sw-chance, .sw-forecast")).toHaveCount(0);
  await expect(theirs.locator(".sw-forecast")).toContainText(/An estimate, within [12] point/);

  await gm.scriptFaces(d6(3, 3));
  await seedDice(gm, 7_777_777);
  await button(theirs, "Throw the round").press("Enter");
  await expect(button(ours, "Accept")).toBeInViewport({ ratio: 1 });
  await expect(ours).toBeInViewport({ ratio: 1 });
  const overflowing = (board) =>
    board
      .locator(".sw-page, .sw-bout")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  expect(await overflowing(ours)).toBe(0);
  const card = await lastRound(gm);
  expect(await heightOf(player.card(card))).toBeLessThanOrEqual(900);
  await expect(player.page.locator(".sw-announcer")).toContainText(/Round 1\s+Ada/);
  if (world.generation === 14)
    await expectAccessible(ours.locator(".window-content").or(player.card(card).locator(".sw-card")));
  await button(ours, "Accept").press("Enter");
  await trackerRound(gm).toBe(2);
  await expect(ours.locator("[data-actions]")).toBeFocused();
  await expect(button(theirs, "Throw the round")).toBeFocused();
  if (world.generation === 14) await expectAccessible(theirs.locator(".window-content"));

  // An order opens in view, however far the lines have been scrolled.
  await theirs.locator(".sw-bout").last().scrollIntoViewIfNeeded();
  await fighterOn(theirs, "Cy").click();
  await expect(theirs.locator(".sw-order")).toBeInViewport({ ratio: 0.9 });

  // Orders outlast the chat log and a reload, and the tracker opens the board again.
  await gm.page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
  await player.reload();
  await button(player.page, /^Combat$/).click();
  await button(player.page, "Fight board").click();
  await expect(fighterOn(ours, "Ada")).toContainText("Attacks Bandit 12");
});

test("a shot, a spell, a flight and a surrender in one round, and its reversal", async ({ world }) => {
  const gm = await world.join("gm");
  const ruleset = "kaboom";
  const cinder = { type: "spell", name: "Cinder", system: { skill: "fire", power: 1, harm: 2, targets: 1 } };
  const longbow = { ...bow(20), system: { ...bow(20).system, skill: "archery" } };
  const ada = await warrior(gm, "Ada", 1, { ruleset, items: [longbow, skill("Archery", 3)] });
  const bo = await warrior(gm, "Bo", 1, { ruleset, items: [cinder, skill("Fire", 1)] });
  const cy = await warrior(gm, "Cy", 1, { ruleset });
  const [ogre, thief] = [await foe(gm, "Ogre", 1, { ruleset, endurance: 5 }), await foe(gm, "Thief", 1, { ruleset })];
  // At 5 ft to the 100 px, the ogre is 15 paces from Ada.
  const { Ogre, Thief } = await muster(gm, [ada, bo, [cy, { x: 900 }], [ogre, { x: 900 }], thief]);
  const board = boardOf(gm);
  await api(gm, "order", Thief, "yield");
  await api(gm, "order", cy, "flee");
  await fighterOn(board, "Bo").click();
  await button(board.locator(".sw-order"), "Cinder").click();
  await expect(fighterOn(board, "Bo")).toContainText("Casts Cinder on Ogre");
  await expect(fighterOn(board, "Ada")).toContainText("Shoots at Ogre");

  // Long range takes one of Ada's three dice. The ogre's second chance is taken for it, and is not enough.
  const plain = d20(5);
  await gm.scriptFaces([...d10(9, 9), ...plain, ...d10(1, 1), ...d20(20), ...d10(7), ...plain]);
  await gm.scriptFaces([...d10(8, 8), ...plain, ...d10(2, 2), ...plain, ...d10(5, 5)]);
  await button(board, "Throw the round").click();
  await expect(statusOn(board)).toHaveText("After 1 round");
  expect(await gm.facesLeft()).toBe(0);
  await expectReserves(gm, ada, bo, cy, Ogre, Thief).toEqual(["11/6", "12/6", "12/6", "0/0", "6/0"]);
  await expect(board.locator(".sw-board-tale")).toHaveText("Ogre is out. Cy gets away. Thief yields.");

  await gm.scriptFaces(d6(6, 6));
  await button(board, "Ada strikes a final blow at Ogre").click();
  await expectStatuses(gm, Ogre).toEqual(["dead"]);
  const [closing] = await cardsOfType(gm, "fightEnd");
  await sees(gm, closing);
  await expect(gm.card(closing).locator("[data-fate=dead] dd")).toHaveText("Ogre");

  await button(lineOn(board, "Ada shoots at Ogre"), /^Reverse/).click();
  await expectReserves(gm, ada, Ogre).toEqual(["12/6", "3/0"]);
  await expectStatuses(gm, Ogre).toEqual([]);
  await expect(gm.card(closing)).toHaveCount(0);
  await button(board, "Reverse the round").click();
  await trackerRound(gm).toBe(1);
  await expectReserves(gm, Ogre).toEqual(["5/0"]);
  expect(await gm.page.evaluate(() => game.combat.combatants.filter(({ defeated }) => defeated).length)).toBe(0);
});
