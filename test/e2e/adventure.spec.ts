import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { boardOf, cardsOfType, seedDice } from "./support/board.ts";
import { followEveryLink } from "./support/follow-links.ts";
import { button, joinAll, makeActor, notices, posted, setSetting, tools } from "./support/game.ts";

test.use({ actionTimeout: 20_000 });

const journalOn = (seat) => seat.page.locator(".journal-entry-page .sw-journal").last();

async function runAdventure(gm) {
  await gm.page.evaluate(() => game.system.api.open.welcome());
  await button(gm.page.locator(".sw-welcome"), "Run an adventure").press("Enter");
}

const closeWindows = (seat) =>
  seat.page.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    await Promise.all(windows.map((app) => app.close({ animate: false })));
  });

async function turnTo(gm, name) {
  await closeWindows(gm);
  await gm.page.evaluate(async (name) => {
    const page = game.journal.contents.flatMap(({ pages }) => pages.contents).find((one) => one.name === name);
    await page.parent.sheet.render({ force: true, pageId: page.id });
  }, name);
}

const askFor = (gm, label) =>
  posted(gm, () =>
    journalOn(gm)
      .locator(".sw-link", { hasText: label })
      .locator("[data-sw-ask]")
      .click({ modifiers: ["Shift"] }),
  );

const tokensOn = (seat) =>
  seat.page.evaluate(() => game.scenes.active.tokens.filter(({ hidden }) => !hidden).map(({ name }) => name));

for (const [ruleset, climber, spell] of [
  ["bestTwo", "Odile Tarpenny", "The Short Riveting"],
  ["kaboom", "Hesper Clinker", null],
]) {
  test(`the adventure for ${ruleset} imports, plays its first scene and fight, and has no dead link @both @table`, async ({
    world,
  }) => {
    test.slow();
    const [gm, player] = await joinAll(world, "gm", "player1");
    await setSetting(gm, "ruleset", ruleset);
    await runAdventure(gm);
    await expect(journalOn(gm)).toContainText("To begin in two minutes");

    const maps = await gm.page.evaluate(() =>
      Promise.all(
        game.scenes.map(async (scene) => {
          const { background, levels } = scene.toObject();
          const { src } = game.release.generation >= 14 ? levels[0].background : background;
          return (await (await fetch(src)).text()).includes(`width="${scene.width}" height="${scene.height}"`);
        }),
      ),
    );
    expect(maps).toEqual(Array(6).fill(true));
    expect(await tokensOn(gm)).toHaveLength(6);
    await expect(gm.page.locator(".sw-welcome")).toHaveCount(0);
    await journalOn(gm).getByText("Give each player a hero").click();
    const players = gm.page.locator("#sw-players");
    await expect(players.getByLabel("player1").locator(":checked")).toHaveText(climber);
    for (const [index, label] of ["player2", "player3", "player4"].entries())
      await players.getByLabel(label).selectOption({ index: index + 2 });
    await button(players, "Give them out").click();
    await player.page.waitForFunction((name) => game.user.character?.name === name, climber);
    await expect(players).toHaveCount(0);
    expect(
      await player.page.evaluate(() => game.journal.filter(({ visible }) => visible).map(({ name }) => name)),
    ).toEqual(["The Broken World"]);

    for (const seat of [gm, player]) await seedDice(seat, 20_261_225);
    await journalOn(gm).getByText("Three Lamps").click();
    await expect(journalOn(gm).locator("blockquote").first()).toContainText("It is dusk");
    const docket = await posted(gm, () => journalOn(gm).getByText("Give them their copy").click());
    await expect(player.card(docket)).toContainText("One rivet");
    const request = await askFor(gm, "Something is wrong with those lamps");
    await button(player.card(request), `Roll for ${climber}`).click({ modifiers: ["Shift"] });
    await expect(button(gm.card(request), `Roll for ${climber}`)).toHaveCount(0);
    await button(await tools(gm.card(request)), "Roll for the rest").click();
    await expect(player.card(request).locator(".sw-group-verdict strong")).toHaveText(/The group (succeeds|fails)/);

    await turnTo(gm, "Boarders");
    await journalOn(gm).getByText("The wreckers come aboard").click();
    const board = boardOf(gm);
    await expect(boardOf(player), "a player can give orders before the first round").toContainText("Round 1");
    await expect
      .poll(() => tokensOn(player))
      .toEqual(expect.arrayContaining(["Lamp Boy", expect.stringMatching(/Wrecker.*4/)]));
    expect(await gm.page.evaluate(() => game.scenes.active.tokens.size), "the map's own tokens are used").toBe(13);
    for (let round = 1; (await cardsOfType(gm, "fightEnd")).length === 0; round++) {
      await button(board, "Throw the round").click();
      const stateOf = (round) =>
        game.messages.find(({ type, system }) => type === "round" && system.number === round)?.system;
      const { settled } = await (
        await gm.page.waitForFunction(stateOf, round)
      ).evaluate(({ settled }) => ({ settled }));
      if (!settled) await button(board, "Settle now").click();
      await gm.page.waitForFunction(
        (round) => game.combat?.round !== round || game.messages.some(({ type }) => type === "fightEnd"),
        round,
      );
    }
    const closing = gm.card((await cardsOfType(gm, "fightEnd"))[0]);
    await expect(closing.locator("[data-fate=out]")).toContainText("Wrecker");
    await button(closing, "Rest").click();

    await closeWindows(gm);
    await player.leave();
    await gm.page.evaluate(
      async ([name, spell]) => {
        const hero = game.actors.getName(name);
        if (spell) await hero.createEmbeddedDocuments("Item", [game.items.getName(spell).toObject()]);
      },
      [climber, spell],
    );
    const { counts, faults } = await gm.page.evaluate(followEveryLink);
    expect(faults).toEqual([]);
    expect(counts).toMatchObject({ foes: 16, cast: 1, scene: 5, handout: 4 });
    expect(Math.min(counts.document, counts.test)).toBeGreaterThan(40);
  });
}

test("importing again asks first, and heroes who are being played take the ready ones' places @both @table", async ({
  world,
}) => {
  const [gm] = await joinAll(world, "gm");
  await makeActor(gm, { name: "Ada", owner: "player1" });
  await runAdventure(gm);
  await expect(journalOn(gm)).toBeVisible();
  await expectAccessible(journalOn(gm), "light");
  expect(await tokensOn(gm)).toEqual(["Ada", "Master Hobday", "Wick"]);
  const named = () =>
    gm.page.evaluate(() =>
      ["Wick", "Candle", "Spout", "Ada", "Nan Sorrel"].filter((name) => game.actors.getName(name)),
    );
  await gm.page.evaluate(async () => {
    await game.actors.getName("Wick").update({ name: "Candle" });
    await game.actors.getName("Spout").delete();
  });

  await turnTo(gm, "The Throwing Room");
  await expect(journalOn(gm).locator(".sw-link-fault").first()).toHaveText(
    /^\s*Spout, and the things.*import that again/,
  );

  const warning = gm.page.locator(".application", { hasText: "in this world already" });
  await closeWindows(gm);
  await runAdventure(gm);
  await warning.locator('[data-action="close"]').click();
  await expect(warning).toHaveCount(0);
  expect(await named()).toEqual(["Candle", "Ada"]);

  for (const [answer, names] of [
    ["Keep mine", ["Candle", "Spout", "Ada"]],
    ["Overwrite", ["Wick", "Spout", "Ada"]],
  ]) {
    await closeWindows(gm);
    await runAdventure(gm);
    await button(warning, answer).click();
    await expect(journalOn(gm)).toBeVisible();
    expect(await named()).toEqual(names);
  }
  expect(await tokensOn(gm)).toEqual(["Ada", "Master Hobday", "Wick"]);

  await setSetting(gm, "ruleset", "kaboom");
  await makeActor(gm, { name: "Bea", ruleset: "kaboom" });
  await journalOn(gm).getByText("Give each player a hero").click();
  const offered = gm.page.locator("#sw-players").getByLabel("player1");
  await expect(offered.locator(":checked"), "a change of game offers new heroes").toHaveText("Bea");
  await expect(offered).toContainText("Ada (Best Two)");
});

test("the maps follow who is playing, and a fight's link begins a fight of its own @table", async ({ world }) => {
  const [gm] = await joinAll(world, "gm");
  await runAdventure(gm);
  const heroesOn = () =>
    expect.poll(() =>
      gm.page.evaluate(() =>
        game.scenes.active.tokens
          .filter(({ actor }) => actor.type === "hero")
          .map(
            ({ actor }) =>
              `${actor.name} ${game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ name }) => name)}`,
          )
          .sort(),
      ),
    );
  const players = gm.page.locator("#sw-players");
  async function give(choices) {
    await gm.page.evaluate(() => game.system.api.open.players());
    for (const [user, label] of Object.entries(choices)) await players.getByLabel(user).selectOption({ label });
    await expectAccessible(players.locator(".sw-sheet"), "light");
    await button(players, "Give them out").click();
    await expect(players).toHaveCount(0);
  }
  await expect(journalOn(gm)).toBeVisible();
  await give({ player4: "No hero" });
  await heroesOn().toEqual(["Barnaby Quoin player2", "Nan Sorrel player3", "Odile Tarpenny player1"]);
  await makeActor(gm, { name: "Ada" });
  await give({ player1: "Barnaby Quoin", player3: "Ada", player4: "No hero" });
  const party = ["Ada player3", "Barnaby Quoin player1", "Odile Tarpenny player2"];
  await heroesOn().toEqual(party);

  await turnTo(gm, "Down the Well");
  await button(journalOn(gm), "The Old Kiln").click();
  await gm.page.waitForFunction(() => game.scenes.active.name === "The Old Kiln");
  await heroesOn().toEqual(party);
  await journalOn(gm).getByText("A lower note").click();
  const asking = gm.page.locator(".sw-ask-dialog");
  await expect(asking, "a GM who has no hero asks").toContainText("Ada");
  await asking.getByLabel("Bonus dice").fill("2");
  await expect(asking.locator(".sw-asked")).toContainText("Barnaby Quoin 68%");
  await expectAccessible(asking.locator(".sw-sheet"), "light");
  const request = await posted(gm, () => button(asking, "Ask only Barnaby Quoin").click());
  expect(await gm.page.evaluate((id) => game.messages.get(id).system.toObject(), request)).toMatchObject({
    bonus: 2,
    heroes: [{ name: "Barnaby Quoin" }],
  });

  await turnTo(gm, "The Heap");
  await button(journalOn(gm), "6 harm").click();
  await expect(notices(gm), "the boar's harm does not fall on the party").toContainText("Target a token first");

  const foes = () =>
    expect.poll(() =>
      gm.page.evaluate(() =>
        game.combats.map(({ combatants }) =>
          combatants
            .filter(({ token }) => token.disposition < 0)
            .map(({ name }) => name)
            .join(),
        ),
      ),
    );
  async function follow(page, label, answer) {
    await turnTo(gm, page);
    await journalOn(gm).getByText(label).click();
    if (answer) await button(gm.page, answer).click();
    await expect(boardOf(gm)).toBeVisible();
  }
  await follow("The Throwing Room", "For three heroes");
  await foes().toEqual(["Spout,Crockling (12)"]);
  await follow("The Heap", "The boar wakes", "They join it");
  await foes().toEqual(["Spout,Crockling (12),Kiln Boar"]);
  await follow("The Throwing Room", "Spout, and the things", "End it");
  await foes().toEqual(["Spout,Crockling (12),Crockling (11)"]);
  await gm.page.evaluate(async () => {
    for (const { actor } of game.combat.combatants)
      if (actor.type !== "hero") await actor.update({ "system.endurance.value": 0 });
  });
  await follow("The Heap", "The boar wakes");
  await foes().toEqual(["Kiln Boar"]);
  await turnTo(gm, "The Throwing Room");
  await journalOn(gm).getByText("Spout, and the things").click();
  await button(gm.page, "End it").click();
  await expect(notices(gm), "a beaten foe is not copied").toContainText("Spout is dead or has no endurance left");
  await foes().toEqual(["Kiln Boar"]);
});
