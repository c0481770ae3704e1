// A correction leaves the figures that play would have reached without the thing corrected, or is refused.
import { expect, test } from "./driver/index.ts";
import { notice } from "./support/desk.ts";
import { deleteCard, exchange, fighter, isDefeated, startFight } from "./support/fights.ts";
import {
  ability,
  api,
  attempt,
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  expectReading,
  expectStatuses,
  expectValue,
  expectWill,
  joinAll,
  makeActor,
  messageIds,
  notices,
  refusal,
  roll,
  sees,
  setSetting,
  skill,
  update,
  use,
  valueOf,
} from "./support/game.ts";

const REVERSE = { move: "reverse" };
const creature = (gm, name, more = {}) => fighter(gm, name, { type: "creature", will: 0, ...more });
const setEndurance = (gm, actor, value) => update(gm, actor, { system: { endurance: { value } } });
const ritual = { type: "spell", name: "Rite", system: { kind: "ritual", cost: 1, difficulty: 7, stages: 1 } };
const mage = (gm, more) =>
  makeActor(gm, {
    ruleset: "kaboom",
    items: [
      skill("Fire", 1),
      ability("rerollAll"),
      { type: "spell", name: "Blaze", system: { skill: "fire", power: 1 } },
    ],
    ...more,
  });

test("deleting an open card returns its will, and a GM is asked first when something hangs on it @both @table", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const items = [ability("raise"), ability("maximise")];
  const [ada, wolf] = [await fighter(gm, "Ada", { owner: "player1", will: 16 }, items), await creature(gm, "Wolf")];
  const plain = async () => {
    const id = await roll(player, ada, { skill: "combat", difficulty: 9 }, d6(3, 3));
    await api(player, "play", id, use(ada, "raise"));
    return id;
  };
  const open = async () => {
    const id = await exchange(player, ada, wolf, 3, 3, 4, 4);
    await api(player, "play", id, use(ada, "raise"));
    return id;
  };
  await deleteCard(player, await plain());
  await expectWill(gm, ada).toBe(16);
  const accepted = await plain();
  await api(player, "play", accepted, { move: "accept" });
  await deleteCard(player, accepted);

  const id = await open();
  await button(gm.card(id), "Delete message").click();
  await button(gm.page, "Keep it").click();
  expect(await valueOf(gm, ada, "system.will.value")).toBe(14);
  await button(gm.card(id), "Delete message").click();
  await button(gm.page, "Cancel and delete it").click();
  await expectWill(player, ada).toBe(15);

  await plain();
  await open();
  await expectWill(gm, ada).toBe(13);
  await button(gm.page, "Clear the log").click();
  await expect(notices(gm)).toContainText(/2 open cards were cancelled.* Combat \(Ada\) and Exchange \(Ada and Wolf\)/);
  await expectWill(player, ada).toBe(15);
  expect(await valueOf(gm, ada, "system.endurance.value")).toBe(12);
});

test("reversing the first of three losses passes on the drain, and puts the hero back in the fight @both", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const actors = [await fighter(gm, "Ada", { endurance: 6 })];
  for (const name of ["Ash", "Elm", "Oak"]) actors.push(await creature(gm, name));
  const [ada, ash, elm, oak] = await startFight(gm, ...actors);
  const first = await exchange(gm, ash, ada, 6, 6, 1, 1);
  const second = await exchange(gm, elm, ada, 6, 6, 6, 1, 1);
  const third = await exchange(gm, oak, ada, 6, 6, 6, 1, 1);
  await expectStatuses(gm, ada).toEqual(["exhausted"]);
  await api(gm, "play", first, REVERSE);
  await expectEndurance(gm, ada).toBe(1);
  await expectStatuses(gm, ada).toEqual([]);
  expect(await isDefeated(gm, ada)).toBe(false);
  expect(await refusal(gm, "play", third, { move: "blow" })).toBe("noFinalBlow");

  await deleteCard(gm, second);
  expect(await refusal(gm, "fight", elm, ada)).toBe("alreadyFought");
  await api(gm, "play", third, REVERSE);
  await expectEndurance(gm, ada).toBe(3);
});

test("a loss before a rest is reversed without touching later ones, and what a death depends on is not", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const [ada, wolf] = [await fighter(gm, "Ada", { endurance: 6 }), await creature(gm, "Wolf")];
  const lose = () => exchange(gm, wolf, ada, 6, 6, 1, 1);
  const first = await lose();
  const rest = await api(gm, "rest", ada);
  const second = await lose();
  expect(await attempt(gm, "play", rest, REVERSE)).toMatchObject({
    refused: "dependedOn",
    message: expect.stringMatching(/Ada.*Exchange against Wolf/),
  });
  await api(gm, "play", first, REVERSE);
  await expectEndurance(gm, ada).toBe(3);
  await expectEndurance(gm, wolf).toBe(11);

  const third = await lose();
  await gm.scriptFaces(d6(6, 6));
  await api(gm, "play", third, { move: "blow" });
  expect(await refusal(gm, "play", second, REVERSE)).toBe("dependedOn");
  for (const id of [third, second]) await api(gm, "play", id, REVERSE);
  await expectEndurance(gm, ada).toBe(6);
  await expectStatuses(gm, ada).toEqual([]);
});

test("endurance set by hand marks someone out and back, and a lapsed blow stays lapsed @both", async ({ world }) => {
  const gm = await world.join("gm");
  const [ada, wolf] = await startFight(gm, await fighter(gm, "Ada", { endurance: 3 }), await creature(gm, "Wolf"));
  const id = await exchange(gm, wolf, ada, 6, 6, 1, 1);
  const setDead = (active) =>
    gm.page.evaluate(
      async ([uuid, active]) => {
        await fromUuidSync(uuid).toggleStatusEffect("dead", { active });
      },
      [wolf.uuid, active],
    );
  await setDead(true);
  expect(await refusal(gm, "play", id, { move: "blow" })).toBe("noFinalBlow");
  await gm.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleStatusEffect("wounded");
  }, ada.uuid);
  expect(await refusal(gm, "treat", wolf, ada)).toBe("outOfFight");
  await setDead(false);

  await setEndurance(gm, ada, 2);
  await expectStatuses(gm, ada).toEqual(["wounded"]);
  await expect.poll(() => isDefeated(gm, ada)).toBe(false);
  await gm.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).modifyTokenAttribute("endurance", -5, true);
  }, ada.uuid);
  await expectStatuses(gm, ada).toEqual(["exhausted", "wounded"]);
  await expect.poll(() => isDefeated(gm, ada)).toBe(true);
  expect(await refusal(gm, "play", id, { move: "blow" })).toBe("noFinalBlow");
});

test("an open spell, ritual or exchange is settled before the next that it could stop", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const caster = await mage(gm, { endurance: 1 });
  await gm.scriptFaces([...d10(1), ...d20(7)]);
  const failed = await api(gm, "cast", caster, "Blaze");
  await expectReading(gm, failed).toMatchObject({ settled: false });
  expect(await refusal(gm, "cast", caster, "Blaze")).toBe("outOfFight");
  await expectReading(gm, failed).toMatchObject({ settled: true });

  const sage = await makeActor(gm, { items: [skill("Lore", 2), ability("maximise"), ritual] });
  await gm.scriptFaces(d6(2, 2));
  const first = await api(gm, "cast", sage, "Rite");
  await gm.scriptFaces(d6(2, 2));
  await api(gm, "cast", sage, "Rite");
  await expectReading(gm, first).toMatchObject({ settled: true });

  await setSetting(gm, "playersRest", true);
  const ada = await fighter(gm, "Ada", { owner: "player1", endurance: 3 }, [ability("maximise")]);
  const bo = await fighter(gm, "Bo", { owner: "player2" }, [ability("maximise")]);
  const wolf = await creature(gm, "Wolf");
  const duel = await exchange(player, ada, bo, 4, 4, 3, 3);
  expect(await attempt(player, "rest", ada)).toMatchObject({
    refused: "opponentToAnswer",
    message: expect.stringMatching(/Bo has yet/),
  });
  expect(await refusal(player, "flee", ada, wolf)).toBe("opponentToAnswer");
  await deleteCard(gm, duel);
  await expect.poll(() => messageIds(player)).not.toContain(duel);
  const other = await creature(gm, "Bear");
  await exchange(player, ada, other, 3, 3, 4, 4);
  expect(await refusal(player, "flee", ada, wolf)).toBe("outOfFight");
});

test("a settled spell, ritual, treatment, rest, purchase and raise can each be reversed", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const caster = await mage(gm, { will: 0 });
  const items = [skill("Lore", 2), skill("Survival", 2), ritual];
  const ada = await makeActor(gm, {
    owner: "player1",
    items,
    system: { advances: 3, endurance: { value: 5, max: 12 } },
  });
  const rope = await gm.page.evaluate(async () => {
    await game.actors.contents[1].toggleStatusEffect("wounded");
    return { uuid: (await Item.create({ type: "gear", name: "Rope", system: { cost: 1 } })).uuid };
  });
  const state = () =>
    gm.page.evaluate(() =>
      game.actors.map(({ system: { endurance, will, wealth, advances, treated }, items, statuses }) =>
        JSON.stringify([
          endurance,
          will,
          wealth,
          advances,
          treated,
          [...statuses],
          items.map(({ system }) => [system.level, system.progress]),
        ]),
      ),
    );
  const doings = [
    [[...d10(1), ...d20(7)], "cast", caster, "Blaze"],
    [d6(6), "rest", ada],
    [d6(6), "buy", ada, rope],
    [d6(6), "raise", ada, "Lore"],
    [d6(6), "award", ada, 2],
  ];
  await update(gm, { uuid: `${ada.uuid}.Item.${ada.items.Survival}` }, { system: { level: 3 } });
  await update(gm, { uuid: `${ada.uuid}.Item.${ada.items.Rite}` }, { system: { difficulty: 5 } });
  for (const [faces, ...call] of [[d6(6, 6), "treat", ada], [d6(6), "cast", ada, "Rite"], ...doings]) {
    const before = await state();
    if (["cast", "treat"].includes(call[0])) await gm.scriptFaces(faces);
    const id = await api(gm, ...call);
    expect(await state()).not.toEqual(before);
    await api(gm, "play", id, REVERSE);
    expect(await state()).toEqual(before);
    expect(await refusal(gm, "play", id, REVERSE)).toBe("notReversible");
  }

  const award = await api(gm, "award", ada, 1);
  await api(gm, "raise", ada, "Survival");
  await button(gm.card(award), "Reverse").click();
  await notice(gm, /Ada depends on it: Skill raised/);
  await expect(button(player.card(award), "Reverse")).toHaveCount(0);
  expect(await refusal(player, "play", award, REVERSE)).toBe("gmOnly");
});

test("a deleted token loses its turn and its open card, and a reversed flight tells no tale @both", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const hero = await fighter(gm, "Ada", {}, [ability("raise"), ability("maximise")]);
  const [ada, wolf, bear] = await startFight(gm, hero, await creature(gm, "Wolf"), await creature(gm, "Bear"));
  const id = await exchange(gm, ada, wolf, 3, 3, 4, 4);
  await api(gm, "play", id, use(ada, "raise"));
  await gm.page.evaluate(async (id) => {
    await game.scenes.active.tokens.get(id).delete();
  }, wolf.id);
  await expectReading(gm, id).toMatchObject({ settled: true });
  await expectValue(gm, ada, "system").toMatchObject({ endurance: { value: 12 }, will: { value: 6 } });
  await expect.poll(() => gm.page.evaluate(() => game.combat.turns.length)).toBe(2);

  await gm.scriptFaces(d6(6, 6, 1, 1));
  const flight = await api(gm, "flee", ada, bear);
  await expect(gm.card(flight)).toContainText("gets away");
  await api(gm, "play", flight, REVERSE);
  await expect(gm.card(flight)).not.toContainText("gets away");
  expect(await isDefeated(gm, ada)).toBe(false);
});

test("the settled hook sees the new figures, and neither a full will nor an effect is lost or stored", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const effects = [{ name: "Credit", changes: [{ key: "system.wealth", mode: 2, value: "3" }] }];
  const ada = await fighter(gm, "Ada", { owner: "player1", effects, system: { will: { value: 7, max: 6 } } }, [
    ability("flip"),
  ]);
  const wolf = await creature(gm, "Wolf");
  await sees(player, ada);
  await player.page.evaluate((uuid) => {
    window.heard = [];
    Hooks.on("shattered-worlds.settled", () => heard.push(fromUuidSync(uuid).system.endurance.value));
  }, ada.uuid);
  await api(gm, "play", await exchange(gm, ada, wolf, 6, 6, 1, 1), REVERSE);
  await expect.poll(() => player.page.evaluate(() => heard)).toEqual([11]);

  const id = await roll(player, ada, { skill: "combat", difficulty: 9 }, d6(1, 2));
  await api(player, "play", id, use(ada, "flip"));
  await api(player, "play", id, { move: "undo" });
  await expectWill(gm, ada).toBe(7);

  const rope = await gm.page.evaluate(async () => ({
    uuid: (await Item.create({ type: "gear", name: "Rope", system: { cost: 1 } })).uuid,
  }));
  await api(player, "buy", ada, rope);
  await expectValue(gm, ada, "_source.system.wealth").toBe(1);
});

test("a wrong clock closes no card, and only a combat in view stops a ritual, by name", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Lore", 2), ability("raise"), ritual] });
  await gm.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 25 * 3_600_000;
  });
  const id = await roll(player, ada, { skill: "lore", difficulty: 8 }, d6(3, 5));
  await api(player, "play", id, use(ada, "raise"));
  await expectReading(gm, id).toMatchObject({ outcome: "success", settled: false });

  await startFight(gm, ada);
  expect(await attempt(gm, "cast", ada, "Rite")).toMatchObject({
    refused: "inFight",
    message: expect.stringMatching(/scene “Road”/),
  });
  await gm.page.evaluate(async () => {
    await (await Scene.create({ name: "Inn" })).activate();
  });
  expect(await refusal(gm, "cast", ada, "Rite")).toBeUndefined();
});
