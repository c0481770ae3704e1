import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { ability, button, gear, makeActor, sees, setSetting, skill, update } from "./support/game.ts";

/** Opens the builder, and gives the code with which that was refused, if it was. */
const open = (seat, hero) =>
  seat.page.evaluate(
    (uuid) => game.system.api.open.builder(uuid).catch((error) => error.code ?? Promise.reject(error)),
    hero?.uuid,
  );

const builderOf = (seat) => seat.page.locator(".sw-builder");
const rowOf = (builder, name) => builder.getByRole("listitem").filter({ hasText: name });
const finish = (builder) => builder.getByRole("button", { name: "Finish", exact: true });

async function raise(builder, name, times) {
  await builder.getByLabel(`Raise ${name}`).focus();
  for (let time = 0; time < times; time++) await builder.page().keyboard.press("Enter");
}

/** Every actor of that name, with its items as text. */
const heroesNamed = (seat, name) =>
  seat.page.evaluate(
    (name) =>
      game.actors
        .filter((actor) => actor.name === name)
        .map((actor) => {
          const of = (type) => actor.items.filter((item) => item.type === type);
          const names = (type) => of(type).map((item) => item.name);
          return {
            ruleset: actor.system.ruleset,
            token: actor.prototypeToken.name,
            owners: game.users
              .filter((user) => !user.isGM && actor.testUserPermission(user, 3))
              .map(({ name }) => name),
            skills: of("skill").map(({ key, system }) => [key, system.level]),
            livings: names("living"),
            abilities: names("ability"),
            gear: names("gear"),
            spells: names("spell"),
            playedBy: game.users.filter((user) => user.character === actor).map(({ name }) => name),
          };
        }),
    name,
  );

/** The builder gives way to the hero's sheet, which would otherwise open late, over whatever comes next. */
async function expectSheet(seat, name) {
  await expect(builderOf(seat)).toHaveCount(0);
  await expect(seat.page.locator("h2.sw-name").getByText(name, { exact: true })).toBeVisible();
}

const levelsIn = ({ skills }) => skills.reduce((total, [, level]) => total + level, 0);

test("a player who may not create actors builds their blank hero, with live odds", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { theme: "dark" })]);
  expect(await open(player)).toBe("noBlankHero");
  const hero = await makeActor(gm, { name: "Blank", owner: "player1" });
  const [others, wolf] = [await makeActor(gm, {}), await makeActor(gm, { type: "creature", owner: "player1" })];
  await sees(player, hero, others, wolf);
  await gm.leave();
  expect([await open(player, others), await open(player, wolf)]).toEqual(["notOwner", "notAHero"]);

  await open(player);
  const builder = builderOf(player);
  await expect(builder).toContainText("6 points left");
  await expect(builder).toContainText(/One die can never beat 6.*Combat/);
  await expect(rowOf(builder, "Combat")).toContainText("0%");
  await raise(builder, "Combat", 4);
  await expect(rowOf(builder, "Combat")).toContainText("83%");
  await expect(builder).toContainText("3 points left");
  await expect(builder.locator(".sw-warning")).not.toContainText("Combat");
  await builder.getByLabel("Chances against difficulty").fill("9");
  await builder.getByLabel("When their living fits").check();
  await expect(rowOf(builder, "Lore")).toContainText("17%");
  await expectAccessible(builder.locator(".sw-sheet"), "skills, dark");
  await raise(builder, "Lore", 2);
  await raise(builder, "Social", 2);
  await expect(builder).toContainText("All spent");

  await finish(builder).click();
  await expect(player.page.getByText("The hero is not finished")).toBeVisible();
  await button(builder, "Next: Living").press("Enter");
  for (const name of [/^Smith/, /^Sailor/, "Next: Abilities", /^Eager/, /^Lucky/, /^Drilled/]) {
    await button(builder, name).press("Space");
  }
  const name = 'Thief\'s "Luck" <b>&</b>';
  await builder.getByLabel("Name", { exact: true }).fill(name);
  await finish(builder).dblclick();
  await expectSheet(player, name);
  expect(await heroesNamed(player, name)).toMatchObject([
    {
      token: name,
      skills: Object.entries({ combat: 4, athletics: 1, lore: 3, roguery: 1, survival: 1, social: 2 }),
      playedBy: ["player1"],
      livings: ["Sailor"],
      abilities: ["Drilled", "Lucky"],
    },
  ]);
  expect([await open(player, hero), await open(player)]).toEqual(["alreadyBuilt", "noBlankHero"]);
});

test("the GM makes one Kaboom hero for a player, from the compendia, the world and thin air", async ({ world }) => {
  const gm = await world.join("gm");
  const ofWorld = [skill("Falconry", 9), { type: "living", name: "Lamplighter" }, ability("flip", "Lucky")];
  await gm.page.evaluate((items) => Item.createDocuments(items).then(() => {}), ofWorld);
  await open(gm);
  const builder = builderOf(gm);
  await builder.getByLabel("Kaboom").check();
  await expect(builder).toContainText("20 points left");
  await expect(button(builder, "Raise Roguery")).toHaveCount(0);
  await builder.getByLabel("Any other skill").fill("Sky <i>fishing");
  await builder.getByLabel("Any other skill").press("Enter");
  await expect(button(builder, "Raise Sky <i>fishing")).toBeFocused();
  await raise(builder, "Sky <i>fishing", 3);
  for (const name of ["Falconry", "Swords", "Archery", "Healing"]) await raise(builder, name, 4);
  await expect(rowOf(builder, "Swords")).toContainText("97%");
  await builder.getByLabel("Any other skill").fill("Juggling");
  await button(builder, "Take it up").click();
  await expect(gm.page.getByText("Every point is spent")).toBeVisible();
  await builder.getByLabel("Raise Swords").press("Escape");
  await expect(builder).toHaveCount(0);
  await open(gm);
  await expect(builder).toContainText("All spent");
  for (const name of ["Next: Living", /^Lamplighter/, "Next: Abilities", /^Lucky Turn a die over/, /^Eager/]) {
    await button(builder, name).press("Enter");
  }
  await builder.getByLabel("Played by").selectOption("player2");
  await finish(builder).click();
  await expect(gm.page.getByText("It needs a name.")).toBeVisible();
  await gm.page.keyboard.type("Wren");
  await finish(builder).evaluate((element) => [element.click(), element.click()]);
  await expectSheet(gm, "Wren");

  const heroes = await heroesNamed(gm, "Wren");
  expect(heroes).toMatchObject([
    {
      ruleset: "kaboom",
      owners: ["player2"],
      playedBy: ["player2"],
      livings: ["Lamplighter"],
      abilities: ["Eager", "Lucky"],
    },
  ]);
  expect(Object.fromEntries(heroes[0].skills)).toEqual({
    swords: 4,
    archery: 4,
    healing: 4,
    falconry: 4,
    "sky-i-fishing": 4,
  });
});

test("a random hero keeps what they had, and a change of game doubles no skill", async ({ world }) => {
  const gm = await world.join("gm");
  const builder = builderOf(gm);
  async function finishAtRandom(name) {
    await button(builder, "Random hero").click();
    await finish(builder).click();
    await expectSheet(gm, name);
    const [hero] = await heroesNamed(gm, name);
    expect([hero.livings.length, new Set(hero.abilities).size]).toEqual([1, 2]);
    expect(new Map(hero.skills).size).toBe(hero.skills.length);
    return hero;
  }

  const items = [skill("Swords", 3), ability("raise", "Stubborn"), gear("Heirloom", {})];
  const half = await makeActor(gm, { name: "Half", ruleset: "kaboom", items });
  await open(gm, half);
  await expect(builder).toContainText("17 points left");
  await expect(button(builder, "Lower Swords")).toBeDisabled();
  await expect(builder.getByRole("radio")).toHaveCount(0);
  await button(builder, /^Abilities/).click();
  await expect(button(builder, /^Stubborn/)).toBeDisabled();
  await expectAccessible(builder.locator(".sw-steps, .sw-foot, .sw-pick:nth-child(-n + 2)"), "abilities, light");
  const finished = await finishAtRandom("Half");
  expect([levelsIn(finished), finished.gear, finished.abilities.length]).toEqual([20, ["Heirloom"], 2]);
  const kept = (ids) => gm.page.evaluate((ids) => ids.every((id) => game.actors.getName("Half").items.has(id)), ids);
  expect(await kept(Object.values(half.items))).toBe(true);

  for (const [from, ruleset, label, levels] of [
    ["bestTwo", "kaboom", "Kaboom", 20],
    ["kaboom", "bestTwo", "Best Two", 12],
  ]) {
    await open(gm, await makeActor(gm, { name: label, ruleset: from }));
    await builder.getByRole("radio", { name: label }).check();
    const hero = await finishAtRandom(label);
    expect([hero.ruleset, levelsIn(hero)]).toEqual([ruleset, levels]);
  }

  const overtaken = await makeActor(gm, {});
  await open(gm, overtaken);
  await update(gm, { uuid: `${overtaken.uuid}.Item.${overtaken.items.Lore}` }, { system: { level: 6 } });
  await expect(builder.getByRole("alert")).toContainText("Ada is already built");
});

test("under the Hidden Hand a player builds with words alone, and a declined write loses nothing", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  await setSetting(gm, "hiddenHand", true);
  const begun = await makeActor(gm, { name: "Begun", owner: "player1", items: [skill("Lore", 3)] });
  const hero = await makeActor(gm, { owner: "player1" });
  await sees(player, begun, hero);
  expect(await open(player, begun)).toBe("alreadyBuilt");

  await open(player);
  const builder = builderOf(player);
  await raise(builder, "Lore", 3);
  await expect(rowOf(builder, "Lore")).toContainText("Expert");
  await expect(rowOf(builder, "Combat")).toContainText("Poor");
  expect(await builder.locator(".sw-page").innerHTML()).not.toMatch(/\d/);
  await expect(button(builder, /^Skills/)).toHaveText(/^\s*Skills\s*More to learn\s*$/);

  await button(builder, "Random hero").click();
  await gm.page.evaluate(() => Hooks.once("preCreateItem", () => false));
  await finish(builder).click();
  await expect(player.page.getByText("could not be saved")).toBeVisible();
  await finish(builder).click();
  await expectSheet(player, "Ada");
  const [built] = await heroesNamed(player, "Ada");
  expect([levelsIn(built), built.livings.length, built.abilities.length]).toEqual([12, 1, 2]);

  await gm.page.evaluate(() =>
    game.settings.set("core", "permissions", { ...game.permissions, ACTOR_CREATE: [1, 2, 3, 4] }).then(() => {}),
  );
  await player.page.waitForFunction(() => game.user.can("ACTOR_CREATE"));
  await open(player);
  await builder.getByLabel("Name", { exact: true }).fill("Second");
  await button(builder, "Random hero").click();
  await finish(builder).click();
  await expect.poll(() => heroesNamed(player, "Second")).toMatchObject([{ owners: ["player1"] }]);
});

test("a caster is given a weapon, kit and spells, once though two finish them at the same instant", async ({
  world,
}) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const levels = { Cudgels: 4, Mending: 2, Sailing: 4, Music: 4, Letters: 4, Stealth: 1 };
  const items = [
    ...Object.entries(levels).map(([name, level]) => skill(name, level)),
    { type: "living", name: "Sailor" },
    ability("raise"),
    ability("flip"),
  ];
  const hero = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items });
  await sees(player, hero);
  for (const seat of [gm, player]) {
    await open(seat, hero);
    await raise(builderOf(seat), "Noticing", 1);
  }
  const builder = builderOf(gm);
  await button(builder, "Next: Gear").click();
  await expect(button(builder, /^Rivet Hammer/)).toHaveAttribute("aria-pressed", "true");
  await expect(button(builder, /^(Teeth|Full Plate|Chip)/)).toHaveCount(0);
  for (const name of [/^Staff/, /^Round Shield/, /^Pull Yourself Together/]) await button(builder, name).click();

  await world.traffic.idle();
  for (const { user } of [gm, player]) world.traffic.hold(user);
  for (const seat of [gm, player]) {
    await finish(builderOf(seat)).click();
    await expect.poll(() => world.traffic.waiting(seat.user, "up")).toBeGreaterThan(0);
  }
  for (const { user } of [gm, player]) world.traffic.release(user);
  await expectSheet(gm, "Ada");
  await world.traffic.idle();
  expect((await heroesNamed(gm, "Ada"))[0].skills).toHaveLength(7);
  await expect(player.page.locator("#notifications")).toContainText("Ada is already built");
  const [built] = await heroesNamed(gm, "Ada");
  expect(built).toMatchObject({ gear: ["Staff", "Round Shield", expect.any(String), expect.any(String)] });
  expect(built.spells).toEqual(["Tack", "Pull Yourself Together"]);
  await expect(button(gm.page, "Attack with Staff")).toBeVisible();
});
