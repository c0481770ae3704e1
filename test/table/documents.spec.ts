import { createHero, expect, test } from "./fixtures/index.ts";

test("documents reach every user, survive a reload, and send only what changed @both", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  await createHero(gm, { ownership: { [player.userId]: 3 }, items: [{ name: "Rope", type: "tool" }] });
  await player.page.waitForFunction(() => game.actors.size);
  const seen = await player.page.evaluate(async () => {
    const [hero] = game.actors;
    const changes = [];
    Hooks.on("updateActor", (_actor, { system }) => changes.push(system));
    await hero.update({ "system.might": 4, "system.mood": "calm", "system.marks.a": 1 });
    const unchanged = await hero.update({ "system.might": 4 });
    await hero.update(game.release.generation < 14 ? { "system.marks.-=a": null } : { "system.marks.a": _del });
    await hero.items.getName("Rope").update({ name: "Cord" });
    const [lamp] = await hero.createEmbeddedDocuments("Item", [
      { name: "Lamp", type: "tool" },
      { name: "Map", type: "tool" },
    ]);
    await lamp.delete();
    return { first: changes[0], unchanged };
  });
  expect(seen).toEqual({ first: { might: 4, marks: { a: 1 } }, unchanged: undefined });
  const read = () =>
    game.actors.map(({ system, items }) => [system.power, system.marks, items.map(({ name }) => name)]);
  await expect.poll(() => gm.page.evaluate(read)).toEqual([[4, {}, ["Cord", "Map"]]]);
  await gm.reload();
  expect(await gm.page.evaluate(read)).toEqual([[4, {}, ["Cord", "Map"]]]);

  await gm.page.evaluate(() => game.settings.set("fixture", "pace", 3));
  await expect.poll(() => player.page.evaluate(() => fixture.pace)).toBe(3);
  await gm.leave();
  await expect.poll(() => player.page.evaluate(() => game.users.activeGM)).toBeNull();
});

test("effects, statuses and unlinked tokens keep their own state @both", async ({ world }) => {
  const gm = await world.join("gm");
  const effects = [{ name: "Keen", changes: [{ key: "system.bonus", mode: 2, value: "2" }] }];
  await createHero(gm, { items: [{ name: "Axe", type: "tool", effects }] });
  await gm.page.evaluate(async () => {
    const scene = await Scene.create({ name: "Field", tokens: [{ actorId: hero.id }, { actorId: hero.id }] });
    const [one, two] = scene.tokens.map(({ actor }) => actor);
    await one.update({ "system.health.value": 2 });
    await one.toggleStatusEffect("dead");
    await one.items.contents[0].effects.contents[0].update({ disabled: true });
    await two.items.contents[0].delete();
    await hero.update({ "system.might": 5 });
  });
  const read = () =>
    [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)].map(({ system, statuses, items }) => [
      system.health.value,
      system.power,
      [...statuses],
      items.size,
    ]);
  const expected = [
    [5, 7, [], 1],
    [2, 5, ["dead"], 1],
    [5, 5, [], 0],
  ];
  expect(await gm.page.evaluate(read)).toEqual(expected);
  await gm.reload();
  expect(await gm.page.evaluate(read)).toEqual(expected);
});

test("combat, roll tables and macros run @both", async ({ world }) => {
  const gm = await world.join("gm");
  await createHero(gm);
  await gm.scriptFaces([
    [2, 6],
    [5, 6],
    [2, 2],
  ]);
  const result = await gm.page.evaluate(async () => {
    const scene = await Scene.create({
      name: "Field",
      tokens: ["Slow", "Quick"].map((name) => ({ name, actorId: hero.id })),
    });
    for (const token of scene.tokens) await token.toggleCombatant();
    const { combat } = game;
    await combat.rollAll();
    await combat.startCombat();
    await combat.nextTurn();
    await combat.nextTurn();
    const table = await RollTable.create({
      name: "Weather",
      results: [
        { name: "Sun", range: [1, 1] },
        { name: "Rain", range: [2, 2] },
      ],
    });
    const macro = await Macro.create({ name: "Sum", type: "script", command: "return scope.n + 1;" });
    await game.user.assignHotbarMacro(macro, 3);
    const drawn = (await table.draw()).results[0].name;
    return [
      combat.round,
      combat.combatant.name,
      drawn,
      await game.user.getHotbarMacros()[2].macro.execute({ n: 1 }),
      game.messages.size,
    ];
  });
  expect(result).toEqual([2, "Quick", "Rain", 2, 3]);
});

test.describe("a sample world under a route prefix", () => {
  const actor = (_id: string, ruleset: string, items: string[] = []) => ({
    _id,
    name: ruleset,
    type: "hero",
    system: { ruleset },
    items,
  });
  const entries = {
    "!actors!AAAAAAAAAAAAAAAA": actor("AAAAAAAAAAAAAAAA", "kaboom"),
    "!actors!BBBBBBBBBBBBBBBB": actor("BBBBBBBBBBBBBBBB", "bestTwo", ["CCCCCCCCCCCCCCCC"]),
    "!actors.items!BBBBBBBBBBBBBBBB.CCCCCCCCCCCCCCCC": { _id: "CCCCCCCCCCCCCCCC", name: "Rope", type: "tool" },
  };
  test.use({ sample: true, routePrefix: "games/one", variant: { packs: { heroes: { type: "Actor", entries } } } });

  test("has heroes from the packs, whose entries can be read but not changed", async ({ world }) => {
    const player = await world.join("player1");
    const sheet = await player.openSheet(await player.page.evaluate(() => game.user.character.uuid));
    await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);
    expect(await player.page.evaluate(() => canvas.scene.tokens.map(({ name, isOwner }) => [name, isOwner]))).toEqual([
      ["bestTwo", true],
      ["kaboom", false],
    ]);
    const uuid = "Compendium.fixture.heroes.Actor.BBBBBBBBBBBBBBBB";
    await expect((await player.openSheet(uuid)).getByLabel("Might")).toBeDisabled();
    await expect(
      player.page.evaluate(async (id) => (await fromUuid(id)).update({ name: "Mine" }), uuid),
    ).rejects.toThrow("locked");
  });
});

test("an invalid update is refused, and invalid stored data is set aside without being lost", async ({ world }) => {
  const gm = await world.join("gm");
  await createHero(gm);
  world.expectError(/mood: livid is not a valid choice/);
  expect(await gm.page.evaluate(() => hero.update({ name: "Birch", "system.mood": "livid" }))).toBeUndefined();
  await gm.page.evaluate(async () => {
    fixture.HeroData.schema.fields.mood.choices.push("sly");
    await hero.update({ "system.mood": "sly" });
  });
  world.expectError(/Failed to initialise Actor/);
  await gm.reload();
  const found = await gm.page.evaluate(async () => {
    const before = game.actors.size;
    await game.actors.getInvalid([...game.actors.invalidDocumentIds][0]).update({ "system.mood": "calm" });
    return [before, game.actors.map(({ name }) => name)];
  });
  expect(found).toEqual([0, ["Ash"]]);
});
