// What the board must keep: secrets, will that is spent once, and a round through lost connections.
import { expect, test } from "./driver/index.ts";
import {
  boardOf,
  cardsOfType,
  expectReserves,
  fighterOn,
  foe,
  lastRound,
  lineOn,
  muster,
  openBoard,
  trackerRound,
  usualAbilities,
  warrior,
} from "./support/board.ts";
import { deleteCard, exchange } from "./support/fights.ts";
import {
  api,
  button,
  d6,
  exportedLog,
  joinAll,
  markupOf,
  notices,
  refusal,
  sees,
  setMode,
  setSetting,
  update,
  use,
} from "./support/game.ts";

/** Ada, whom player1 plays, against two bandits. The second has a third die for ganging up. */
async function outnumbered(gm, more = []) {
  const ada = await warrior(gm, "Ada", 2, { owner: "player1", endurance: 20, items: usualAbilities() });
  const bandit = await foe(gm, "Bandit", 2, { endurance: 12 });
  const tokens = await muster(gm, [ada, [bandit, { count: 2 }], ...more]);
  return { ada, first: tokens["Bandit 1"], second: tokens["Bandit 2"], tokens };
}

/** Ada is 1 behind on the first line and level on the second. */
async function throwClose(gm) {
  await gm.scriptFaces(d6(3, 4, 4, 4, 4, 4, 4, 4, 1));
  await api(gm, "round");
  return lastRound(gm);
}

test("will is one purse across lines, and comes back on undo, reversal and deletion", async ({ world }) => {
  const [gm, player, other] = await joinAll(world, "gm", "player1", "player2");
  const { ada, first, second } = await outnumbered(gm);
  await update(gm, ada, { "system.will.value": 2 });
  let card = await throwClose(gm);
  await sees(other, card);
  expect(await refusal(other, "play", card, use(ada, "Stubborn", { line: 0 }))).toBe("notOwner");
  expect(await refusal(player, "play", card, { move: "settle" })).toBe("gmOnly");
  expect(await refusal(player, "round")).toBe("gmOnly");
  expect(await refusal(player, "read", card, { line: 2 })).toBe("badLine");
  for (const move of ["accept", "undo"]) expect(await refusal(player, "play", card, { move, line: 2 })).toBe("badLine");
  expect(await refusal(gm, "round")).toBe("roundOpen");
  expect(await refusal(player, "order", ada, "attack", { target: ada.uuid })).toBe("sameActor");
  expect(await refusal(player, "order", ada, "shoot", { target: first.uuid })).toBe("noRangedWeapon");
  expect(await refusal(player, "yield", ada)).toBe("testOpen");
  expect(await refusal(player, "fight", ada, first)).toBe("alreadyFought");

  const [one, two] = ["Bandit 1", "Bandit 2"].map((name) => lineOn(boardOf(player), `Ada against ${name}`));
  await button(two, /^Stubborn/).dblclick();
  await expectReserves(gm, ada).toEqual(["20/1"]);
  await button(two, "Undo").click();
  await expectReserves(gm, ada).toEqual(["20/2"]);
  await button(two, /^Stubborn/).click();
  await expectReserves(gm, ada).toEqual(["20/1"]);
  // With her last will spent she has nothing left to decide, so the round settles.
  await gm.scriptFaces(d6(6));
  await button(player.card(card), /^Try again/).click();
  await expectReserves(gm, ada, first, second).toEqual(["19/0", "9/0", "9/0"]);
  await expect(one).toContainText("Try again");

  // The drain was put down to the first line, and is still due for the second.
  await api(gm, "play", card, { move: "reverse", line: 0 });
  await expectReserves(gm, ada, first, second).toEqual(["19/1", "12/0", "9/0"]);
  await api(gm, "play", card, { move: "reverse" });
  await expectReserves(gm, ada, first, second).toEqual(["20/2", "12/0", "12/0"]);
  expect(await refusal(gm, "play", card, { move: "reverse" })).toBe("notReversible");

  for (const cancel of [(id) => api(gm, "play", id, { move: "reverse" }), (id) => deleteCard(gm, id)]) {
    card = await throwClose(gm);
    await api(gm, "play", card, use(ada, "Stubborn", { line: 1 }));
    await expectReserves(gm, ada).toEqual(["20/1"]);
    await cancel(card);
    await expectReserves(gm, ada, first, second).toEqual(["20/2", "12/0", "12/0"]);
  }

  // A single exchange in the same round takes the drain, is not fought again, and leaves her engaged.
  await update(gm, ada, { "system.will.value": 0 });
  await exchange(gm, ada, second, 6, 6, 1, 1);
  await gm.scriptFaces(d6(6, 6, 1, 1, 1));
  await api(gm, "round");
  expect(await gm.facesLeft()).toBe(0);
  await expectReserves(gm, ada, first, second).toEqual(["19/0", "9/0", "9/0"]);
  await trackerRound(gm).toBe(2);
});

test("a reload, a drop or a change of GM in mid-round loses nothing", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const { ada, first, second } = await outnumbered(gm);
  const card = await throwClose(gm);
  await sees(player, card);
  await api(player, "play", card, use(ada, "Stubborn", { line: 1 }));
  await gm.leave();
  await player.reload();
  await openBoard(player);
  await expect(boardOf(player)).toContainText("No GM is online");
  await button(boardOf(player), "Accept").click();
  await expect(notices(player)).toContainText("This needs a GM online");

  // The next GM is cut off once the settled card is written, and before anyone has paid.
  const next = await world.join("gm2");
  await world.traffic.idle();
  const cut = world.traffic.cutAfterWrites("gm2", 1);
  await player.page.keyboard.press("Shift+Y");
  await cut;
  await expectReserves(player, ada, first, second).toEqual(["20/5", "12/0", "12/0"]);
  await next.reload();
  await trackerRound(player).toBe(2);
  await expectReserves(player, ada, first, second).toEqual(["17/5", "11/0", "9/0"]);
  expect(await cardsOfType(player, "round")).toEqual([card]);
});

test("a fight goes on for a foe who joins in mid-round, and can be summed up when it ends between rounds", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const { first, second, tokens } = await outnumbered(gm, [[await foe(gm, "Latecomer", 2), { hidden: true }]]);
  for (const bandit of [first, second]) await update(gm, bandit, { "system.endurance.value": 1 });
  const board = boardOf(gm);
  await throwClose(gm);
  await gm.reload();
  await openBoard(gm);
  await expect(board.locator(".sw-forecast-chance")).toContainText("%");
  await fighterOn(board, "Ada").click();
  await expect(board.locator(".sw-order")).toContainText("for the next round");
  await gm.page.evaluate(async (id) => {
    await canvas.scene.tokens.get(id).update({ hidden: false });
    await game.combat.combatants.getName("Latecomer").update({ hidden: false });
  }, tokens.Latecomer.id);
  await button(board, "Accept").click();
  await trackerRound(gm).toBe(2);
  expect(await cardsOfType(gm, "fightEnd")).toEqual([]);
  await expect(board.locator(".sw-pairing")).toHaveText([/Latecomer/]);
  await expect(button(board, "Sum up")).toHaveCount(0);

  await api(gm, "harm", tokens.Latecomer, 6);
  const other = await world.join("gm2");
  await openBoard(other);
  // Neither GM has heard of the other's click.
  await expect(button(board, "Sum up the fight")).toBeVisible();
  await expect(button(boardOf(other), "Sum up the fight")).toBeVisible();
  for (const user of ["gm", "gm2"]) world.traffic.hold(user, "up");
  for (const seat of [gm, other]) await button(boardOf(seat), "Sum up the fight").dblclick();
  for (const user of ["gm", "gm2"]) world.traffic.release(user);
  await world.traffic.idle();
  await expect(board.locator("[data-ended=foes] dd")).toHaveText("Bandit 1, Bandit 2, and Latecomer");
  expect(await cardsOfType(gm, "fightEnd")).toHaveLength(1);
  await expect(button(board, "Sum up")).toHaveCount(0);
});

test("hidden fighters, a blind round and the Hidden Hand give nothing away", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const { ada, tokens } = await outnumbered(gm, [[await foe(gm, "Assassin", 2), { hidden: true }]]);
  const board = boardOf(player);
  const allSeen = async () =>
    [await markupOf(board), await exportedLog(player), await markupOf(player.page.locator(".sw-announcer"))]
      .concat(await player.page.locator("sw-card").evaluateAll((all) => all.map(({ innerHTML }) => innerHTML)))
      .join();
  await api(gm, "order", tokens.Assassin, "attack", { target: tokens.Ada.uuid });
  await expect(boardOf(gm).locator(".sw-pairing")).toHaveCount(3);
  await expect(board.locator(".sw-pairing")).toHaveText([/Bandit/, /Bandit/]);
  await gm.scriptFaces(d6(...Array(14).fill(6)));
  await update(gm, ada, { "system.will.value": 0 });
  await api(gm, "round");
  await expect(lineOn(board, "Ada against Someone unseen")).toBeVisible();
  expect(await allSeen()).not.toContain("Assassin");
  await gm.page.evaluate(() =>
    game.combat.combatants
      .find(({ hidden }) => hidden)
      .delete()
      .then(() => null),
  );
  await update(gm, ada, { "system.will.value": 6 });

  await setMode(gm, "blind");
  const blind = await throwClose(gm);
  await expect(board).toContainText("The GM throws this round in secret.");
  await expect(board.locator(".sw-die, [data-card]")).toHaveCount(0);
  expect(await refusal(player, "play", blind, { move: "accept" })).toBe("hiddenRoll");
  await button(lineOn(boardOf(gm), "Ada against Bandit 2"), /^Stubborn/).click();
  await expect(button(boardOf(gm), "Undo")).toBeVisible();
  await button(boardOf(gm), "Accept").click();
  await trackerRound(player).toBe(3);

  await setMode(gm, "gm");
  await setSetting(gm, "hiddenHand", true);
  const card = await throwClose(gm);
  await expect(board).toContainText("The GM is reading the dice");
  await expect(board.locator(".sw-hand-verdict")).toHaveCount(0);
  await button(boardOf(gm), "Rule on Ada against Bandit 1").click();
  await button(boardOf(gm), /^Wins$/).click();
  await expect(button(boardOf(gm), /^Rule on Ada against Bandit 1/)).toHaveAttribute("aria-expanded", "false");
  await button(boardOf(gm), "Release").click();
  await expect(board.locator(".sw-hand-verdict")).toHaveText(["Wins", "Loses", "Draw", "Draw"]);
  await expect(button(player.card(card), /^Stubborn/)).toBeVisible();
  for (const place of [board, player.card(card)]) {
    await expect(place.locator(".sw-die, .sw-hand-total, .sw-chance")).toHaveCount(0);
    expect(await markupOf(place)).not.toMatch(/Combat \d|By the dice|Ganging/);
  }
  expect(await player.page.evaluate((id) => game.messages.get(id).rolls.length, card)).toBe(0);
});

test("players throw their own dice, physical ones included, and they land one at a time", async ({ world }) => {
  const [gm, player] = await Promise.all([
    world.join("gm", { reducedMotion: "no-preference" }),
    world.join("player1", { physicalDice: true }),
  ]);
  await setSetting(gm, "ownDice", true);
  const ada = await warrior(gm, "Ada", 2, { owner: "player1", items: usualAbilities() });
  const { Bandit } = await muster(gm, [ada, await foe(gm, "Bandit", 2, { endurance: 3 })]);
  const [ours, theirs] = [boardOf(player), boardOf(gm)];
  await gm.scriptFaces(d6(4, 4));
  await button(theirs, "Throw the round").click();
  await expect(theirs).toContainText("Waiting for Ada to throw.");

  // Every drawing of the GM's board from here on: how many dice show a face, and whether it tells who is out.
  await theirs.evaluate((board) => {
    const note = () =>
      `${board.querySelectorAll(".sw-hand .sw-die[data-face]").length} ${/\bOut\b|prevails/.test(board.textContent)}`;
    window.drawings = new Set();
    new MutationObserver(() => drawings.add(note())).observe(board, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  async function enter(...faces) {
    const prompt = player.page.locator(".roll-resolver");
    await expect(prompt.locator("input")).toHaveCount(faces.length);
    for (const [index, face] of faces.entries()) await prompt.locator("input").nth(index).fill(String(face));
    await prompt.locator("button").last().click();
  }
  await button(ours, "Throw the dice").click();
  await enter(6, 1);
  await expect(theirs).toContainText("Waiting for Ada.");
  await button(ours, /^Try again/).click();
  await enter(5);
  await expectReserves(gm, ada, Bandit).toEqual(["11/5", "0/0"]);
  await expect(theirs).toContainText("The party prevails");
  const drawings = await gm.page.evaluate(() => [...drawings]);
  expect(drawings).toEqual(expect.arrayContaining(["3 false", "4 false", "4 true"]));
  expect(drawings).not.toContain("3 true");

  // With two lines, the first throw is on the card before the second is asked for.
  await muster(gm, [ada, [await foe(gm, "Thug", 2), { count: 2 }]]);
  await button(theirs, "Throw the round").click();
  await button(ours, "Throw the dice").click();
  await enter(6, 5);
  await expect(lineOn(theirs, "Ada against Thug 1").locator(".sw-hand").first()).toContainText("Total 11");
  await expect(theirs).toContainText("Waiting for Ada to throw.");
});
