import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { closeWindows, makeJournal, messageData, openAt, rollDialog } from "./support/desk.ts";
import { beginCombat, deleteCard } from "./support/fights.ts";
import {
  api,
  attempt,
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  gear,
  joinAll,
  makeActor,
  makeTokens,
  markupOf,
  posted,
  refusal,
  sees,
  skill,
} from "./support/game.ts";

const TOUGH = "Dock Tough: combat 2, athletics 3, endurance 5, weapon light";
const fighters = (seat) =>
  expect.poll(() => seat.page.evaluate(() => game.combat?.combatants.map(({ name }) => name).sort()));
const numbered = (name, count) => Array.from({ length: count }, (_, index) => `${name} (${index + 1})`);

test("typed foes join a fight, numbered, and a link brings more @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1" });
  await makeActor(gm, { name: "Bo", owner: "player1" });
  expect(await refusal(player, "creature", TOUGH)).toBe("gmOnly");
  expect((await attempt(gm, "creature", `${TOUGH}\nEel: comabt 2`)).message).toContain("Line 2: “comabt”");

  await gm.page.evaluate(() => game.system.api.open.foes());
  const window = gm.page.locator("#sw-foes");
  await window.getByLabel("Type or paste").fill("Dock Tough: athletcs 3");
  await expect(window).toContainText("Did you mean “athletics”?");
  await expect(button(window, "Create and add")).toBeDisabled();
  await window.getByLabel("Type or paste").fill(`${TOUGH}\n<b>Boss</b>: combat 4, will 3, plate`);
  await window.getByLabel("How many of Dock Tough").fill("6");
  await expectAccessible(window.locator(".sw-sheet"));
  await button(window, "Create and add").click();
  await fighters(player).toEqual(["<b>Boss</b>", "Ada", "Bo", ...numbered("Dock Tough", 6)]);
  const made = await gm.page.evaluate(() => canvas.scene.toObject());
  expect(made.tokenVision, "heroes with no token can see the foes").toBe(false);
  expect(made.levels?.length).toBe(world.generation < 14 ? undefined : 1);
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(4);

  await button(await player.openSheet(ada.uuid), /^Fight/).click();
  await expect(rollDialog(player)).toBeVisible();
  const offered = await rollDialog(player).getByLabel("Opponent").locator("option").allTextContents();
  expect(offered.sort()).toEqual(["<b>Boss</b>", ...numbered("Dock Tough", 6)]);

  const eel = await makeActor(gm, { name: "Mud Eel", type: "creature" });
  const lurking = await makeTokens(gm, eel, ["Mud Eel", "Mud Eel"]);
  await gm.page.evaluate((id) => canvas.scene.tokens.get(id).update({ hidden: true }), lurking[0].id);
  const packed = await gm.page.evaluate(() => game.packs.get("shattered-worlds.gods").index.contents[0].name);
  const journal = await makeJournal(gm, { Quay: `<p>[[/foes 3 mud eel, "${packed}"]]{Ambush} [[/foes Nobody]]</p>` });
  expect(await markupOf(await openAt(player, journal))).not.toMatch(/eel|Nobody/i);
  await closeWindows(gm);
  const page = await openAt(gm, journal);
  await expect(page.locator(".sw-link-fault")).toContainText("no creature or god called “Nobody”");
  for (const _twice of [1, 2]) {
    await button(page, /Ambush/).dispatchEvent("click");
    await expect.poll(() => gm.page.evaluate(() => game.combat.flags["shattered-worlds"]?.foeLinks?.length)).toBe(1);
    await fighters(gm).toEqual(expect.arrayContaining([packed, ...numbered("Mud Eel", 3)]));
  }
  await fighters(gm).toHaveLength(13);
  await expect(gm.page.locator("#sw-board")).toContainText(packed);
  expect(await gm.page.evaluate(() => canvas.scene.tokens.filter(({ hidden }) => hidden).length)).toBe(0);

  await gm.page.evaluate(async (actorId) => {
    await game.combat.delete();
    const [cellar, loft] = ["cellar", "loft"].map((name) => ({ _id: name.padEnd(16, "0"), name }));
    const levels = [cellar, { ...loft, elevation: { bottom: 20 } }];
    const tokens = [{ actorId, actorLink: true, x: 400, y: 0, level: loft._id }];
    // A wall is to her left, and an open door below her.
    const walls = [{ c: [400, 0, 400, 200] }, { c: [400, 100, 500, 100], door: 1, ds: 1 }, { c: [400, 200, 500, 200] }];
    const tower = { name: "Tower", width: 500, height: 500, padding: 0, levels, tokens, walls };
    await (await Scene.create(tower)).activate();
    await game.system.api.open.foes();
  }, ada.id);
  await window.getByLabel("Type or paste").fill("Bat: combat 1");
  await button(window, "Create and add").click();
  await fighters(gm).toEqual(["Ada", "Bat (1)"]);
  expect(await gm.page.evaluate(() => canvas.scene.tokens.getName("Bat (1)").toObject())).toMatchObject({
    x: 400,
    y: 100,
    ...(world.generation >= 14 && { level: "loft000000000000", elevation: 20 }),
  });
});

test("a shot costs the shooter only the drain, and takes its range from the map", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const bow = gear("Bow", { kind: "weapon", lethality: "heavy", ranged: true, reach: 20 });
  const ada = await makeActor(gm, { owner: "player1", items: [skill("Combat", 4), bow] });
  const wolf = await makeActor(gm, { name: "Wolf", type: "creature", endurance: 3, items: [skill("Athletics", 1)] });
  const [, target] = [...(await makeTokens(gm, ada, ["Ada"])), ...(await makeTokens(gm, wolf, ["Wolf"]))];
  const moveTo = async (x) => {
    await gm.page.evaluate(([id, x]) => void canvas.scene.tokens.get(id).update({ x }), [target.id, x]);
    await player.page.waitForFunction(([id, x]) => canvas.scene?.tokens.get(id)?._source.x === x, [target.id, x]);
  };
  await gm.page.evaluate(() => void canvas.scene.update({ grid: { size: 100, distance: 5, units: "ft" } }));
  await moveTo(1500);
  expect((await attempt(player, "shoot", ada, target)).message).toContain("Wolf is 25 paces away");
  expect(await refusal(gm, "shoot", target, ada)).toBe("noRangedWeapon");

  await moveTo(900);
  await button(await player.openSheet(ada.uuid), /^Shoot/).click();
  await expect(rollDialog(player).getByLabel("Long range")).toBeChecked();
  await rollDialog(player).getByLabel("In cover").check();
  await player.scriptFaces(d6(1, 1, 6));
  const miss = await posted(player, () => button(rollDialog(player), "Roll").click());
  await expectEndurance(gm, ada).toBe(11);
  await expectEndurance(gm, target).toBe(3);

  await moveTo(300);
  await player.scriptFaces(d6(6, 6, 6, 1));
  const hit = await posted(player, () => button(player.card(miss), "Shoot again").click());
  await expectEndurance(gm, target).toBe(0);
  expect((await messageData(gm, hit)).system.sides[0]).toMatchObject({ pool: 3, weapon: "heavy" });
  await expect(button(player.card(hit), "Final blow")).toBeVisible();
  await api(gm, "play", hit, { move: "reverse" });
  await expectEndurance(gm, target).toBe(3);

  await gm.page.evaluate(async () => {
    for (const token of canvas.scene.tokens) await token.toggleCombatant();
  });
  await beginCombat(gm);
  await gm.scriptFaces(d6(1, 1, 1, 1, 6));
  // The round remembers a shot even without its card.
  await deleteCard(gm, await api(gm, "shoot", ada, target));
  expect([await refusal(gm, "shoot", ada, target), await refusal(gm, "fight", ada, target)]).toEqual([
    "alreadyShot",
    "alreadyShot",
  ]);
  await gm.page.evaluate(() => game.combat.nextRound().then(() => null));
  await gm.scriptFaces(d6(1, 1, 1, 1, 1, 1));
  await gm.page.evaluate((uuid) => void fromUuidSync(uuid).update({ "system.endurance.value": 9 }), target.uuid);
  await api(gm, "fight", target, ada);
  expect(await refusal(gm, "shoot", ada, target)).toBe("inExchange");
});

test("a nameless foe takes its second chance unasked and is simply out; only the latest card offers a way out", async ({
  world,
}) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items: [skill("Brawling", 1)] });
  const [one, two] = await gm.page.evaluate(async () => {
    const made = await game.system.api.creature("Rat: combat 1, endurance 4\nDog: combat 1", { ruleset: "kaboom" });
    return made.map(({ uuid }) => ({ uuid }));
  });
  await sees(player, two);
  await player.scriptFaces([...d10(5), ...d20(10), ...d10(2), ...d20(20)]);
  await gm.scriptFaces(d10(6));
  const first = await api(player, "fight", ada, one);
  expect(await api(player, "read", first, 1)).toMatchObject({ total: 8, outcome: "success", settled: true });
  await expect(button(player.card(first), "Flee")).toBeVisible();

  await player.scriptFaces([...d10(5), ...d20(10), ...d10(5), ...d20(10)]);
  const second = await api(player, "fight", ada, two);
  await expect(button(player.card(second), "Yield")).toBeVisible();
  await expect(button(player.card(first), /Flee|Yield/)).toHaveCount(0);

  await player.scriptFaces([...d10(9), ...d20(10), ...d10(5), ...d20(10)]);
  const last = await api(player, "fight", ada, one);
  await expectEndurance(gm, one).toBe(0);
  expect((await messageData(gm, last)).system.settlement.blow.stage).toBe("none");
});
