import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { foe, lastRound, muster, trackerRound, warrior } from "./support/board.ts";
import { messageData, rollDialog } from "./support/desk.ts";
import { beginCombat } from "./support/fights.ts";
import {
  ability,
  api,
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  expectStatuses,
  expectValue,
  joinAll,
  makeActor,
  makeTokens,
  markupOf,
  posted,
  refusal,
  sees,
  setSetting,
  skill,
  tools,
  update,
} from "./support/game.ts";

const adding = (key, value, transfer) => ({ name: "Effect", transfer, changes: [{ key, mode: 2, value }] });
const spell = (name, system, effects = []) => ({ type: "spell", name, system: { skill: "fire", ...system }, effects });
const SCORCH = spell("Scorch", { power: 3, harm: 3, resist: "athletics", targets: 2, duration: "rounds", rounds: 1 }, [
  adding("system.poolBonus", "-1", false),
]);
SCORCH.system.description = '<p>It gets <em>warm</em>.</p><section class="secret">Hush</section><hr><p>A hook</p>';

const expectPenalty = (seat, actor) => expectValue(seat, actor, "system.poolBonus");
const cast = (seat, caster, name, targets) =>
  api(seat, "cast", caster, name, { targets: targets.map(({ uuid }) => uuid) });
const onCombat = (gm, method) => gm.page.evaluate((method) => game.combat[method]().then(() => null), method);
const SUCCESS = [...d10(9, 9, 9), ...d20(10)];

test("a spell harms two targets of whom one resists, and its effect ends with its rounds @both", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const ada = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items: [skill("Fire", 3), SCORCH] });
  const items = [skill("Athletics", 2)];
  const tough = await makeActor(gm, { name: "Tough", type: "creature", ruleset: "kaboom", endurance: 9, items });
  const [one, two, three] = await makeTokens(gm, tough, ["One", "Two", "Three"]);
  await gm.page.evaluate(async () => {
    for (const token of canvas.scene.tokens) await token.toggleCombatant();
  });
  await beginCombat(gm);
  await sees(player, three);
  const all = { targets: [one.uuid, two.uuid, three.uuid] };
  expect(await refusal(player, "cast", ada, "Scorch", all)).toBe("tooManyTargets");

  await player.page.evaluate((id) => canvas.tokens.get(id).setTarget(true), one.id);
  await player.page.evaluate((uuid) => game.system.api.macros.useItem(uuid), `${ada.uuid}.Item.${ada.items.Scorch}`);
  await expect(rollDialog(player).getByRole("checkbox", { name: "One" })).toBeChecked();
  await rollDialog(player).getByRole("checkbox", { name: "Two" }).check();
  await expectAccessible(rollDialog(player).locator(".sw-sheet"));
  await player.scriptFaces(SUCCESS);
  // The second target gets to 12 only by the second chance, which is taken for them.
  await gm.scriptFaces([...d10(5, 6), ...d20(10), ...d10(3, 3), ...d20(20), ...d10(3, 3)]);
  const id = await posted(player, () => button(rollDialog(player), "Roll").click());
  await expectEndurance(gm, one).toBe(6);
  await expectEndurance(gm, two).toBe(8);
  await expect(player.card(id)).toContainText("It gets warm.");
  await expect(player.card(id)).toContainText("Two resists: 3, 3, 3, 3, total 12");
  expect(await markupOf(player.card(id))).not.toMatch(/Hush|A hook/);
  await expectPenalty(gm, one).toBe(-1);
  await expectPenalty(gm, two).toBe(0);

  await onCombat(gm, "nextRound");
  await expectPenalty(gm, one).toBe(-1);
  await onCombat(gm, "nextRound");
  await expectPenalty(gm, one).toBe(0);
  await onCombat(gm, "previousRound");
  await expectPenalty(gm, one).toBe(-1);
  await button(await tools(gm.card(id)), /^Reverse/).click();
  await expectPenalty(gm, one).toBe(0);
  await expectEndurance(gm, one).toBe(9);

  // Cast twice, it is there once, and it ends with the combat.
  for (const left of [6, 3]) {
    await gm.scriptFaces([...SUCCESS, ...d10(1, 1).slice(left === 6 ? 0 : 1), ...d20(10)]);
    await cast(gm, ada, "Scorch", [three]);
    await expectEndurance(gm, three).toBe(left);
    await expectPenalty(gm, three).toBe(-1);
  }
  await onCombat(gm, "delete");
  await expectPenalty(gm, three).toBe(0);
});

test("a hero resists with will, and healing, rests, lone exchanges and rituals do their part", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  const knit = spell("Knit", { power: 3, heal: 3, closesWound: true, duration: "rest" });
  const items = [skill("Fire", 3), SCORCH, knit];
  const witch = await makeActor(gm, { name: "Witch", type: "creature", ruleset: "kaboom", items });
  const own = [skill("Athletics", 2), ability("maximise", "Grit")];
  const ada = await makeActor(gm, { owner: "player1", ruleset: "kaboom", items: own });
  const effects = () =>
    expect.poll(() => gm.page.evaluate((id) => game.actors.get(id).effects.map((e) => e.name), ada.id));

  await gm.scriptFaces(SUCCESS);
  const first = await cast(gm, witch, "Scorch", [ada]);
  await player.scriptFaces([...d10(2, 5), ...d20(10)]);
  const resisting = await posted(player, () => button(player.card(first), "Resist for Ada").click());
  await button(player.card(resisting), /^Grit/).click();
  await expectEndurance(gm, ada).toBe(11);
  await expect(player.card(first)).toContainText("Ada resists");
  await button(await tools(gm.card(first)), /^Reverse/).click();
  await expectEndurance(gm, ada).toBe(12);
  await expectValue(gm, ada, "system.will.value").toBe(6);

  // Deleting the card of a resistance does not bring its button back.
  await gm.scriptFaces([...SUCCESS, ...d10(9, 9), ...d20(10)]);
  const second = await cast(gm, witch, "Scorch", [ada]);
  const gone = await posted(gm, () => button(gm.card(second), "Resist for Ada").click());
  await expectEndurance(gm, ada).toBe(11);
  await gm.page.evaluate((id) => void game.messages.get(id).delete(), gone);
  await expect(gm.card(second)).not.toContainText(/Ada resists|Resist for/);

  await update(gm, ada, { "system.will.value": 0 });
  await setSetting(gm, "hiddenHand", true);
  await gm.scriptFaces([...SUCCESS, ...d10(2, 5), ...d20(10)]);
  const hidden = await cast(gm, witch, "Scorch", [ada]);
  await api(gm, "play", hidden, { move: "release" });
  await expect(player.card(hidden)).toContainText("Ada does not resist");
  await expect(player.card(hidden)).not.toContainText("total");
  await setSetting(gm, "hiddenHand", false);
  await effects().toEqual(["Scorch"]);
  await gm.scriptFaces([...d10(4), ...d20(10), ...d10(4), ...d20(10)]);
  const exchange = await api(gm, "fight", ada, witch);
  await effects().toEqual([]);
  await api(gm, "play", exchange, { move: "reverse" });
  await effects().toEqual(["Scorch"]);
  await api(player, "test", ada, { skill: "athletics" });
  await effects().toEqual([]);

  await gm.page.evaluate((id) => game.actors.get(id).toggleStatusEffect("wounded"), ada.id);
  await update(gm, ada, { "system.endurance.value": 2 });
  await gm.scriptFaces([...d10(9, 9, 9), ...d20(20)]);
  await cast(gm, witch, "Knit", [ada]);
  await expectEndurance(gm, ada).toBe(7);
  await expectStatuses(gm, ada).toEqual([]);
  await api(gm, "rest", ada);
  await effects().toEqual([]);

  const rite = {
    kind: "ritual",
    stages: 2,
    difficulty: 3,
    harm: 5,
    duration: "lifted",
    description: "<p>It rains.</p>",
  };
  const inspiring = { name: "Effect", transfer: false, statuses: ["inspired"] };
  const bo = await makeActor(gm, { name: "Bo", items: [skill("Lore", 1), spell("Rain", rite, [inspiring])] });
  await gm.scriptFaces(d6(6, 6));
  await expect(gm.card(await cast(gm, bo, "Rain", [ada]))).not.toContainText("It rains.");
  await expect(gm.card(await cast(gm, bo, "Rain", [ada]))).toContainText("It rains.");
  await api(gm, "rest", ada);
  await effects().toEqual(["Rain"]);
  await expectStatuses(gm, ada).toEqual(["inspired"]);
  await expectEndurance(gm, ada).toBe(12);
});

test("on the board nobody is awaited, and an effect follows the rounds and their reversal", async ({ world }) => {
  const gm = await world.join("gm");
  const dust = spell("Dust", { power: 3, resist: "noticing", duration: "rounds" }, [
    { name: "Dust", transfer: false, statuses: ["blind"] },
  ]);
  const ada = await warrior(gm, "Ada", 4, { ruleset: "kaboom", items: [ability("raise")] });
  const witch = await foe(gm, "Witch", 1, { ruleset: "kaboom", endurance: 30, items: [skill("Fire", 30), dust] });
  const { Witch } = await muster(gm, [ada, witch]);
  // Every die shows its middle face, so Ada's one die cannot resist.
  await gm.page.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.5));
  await api(gm, "order", Witch, "cast", { spell: "Dust", target: [ada.uuid] });
  await api(gm, "round");
  await expectStatuses(gm, ada).toEqual(["blind"]);
  await api(gm, "order", Witch, "other");
  await api(gm, "round");
  await trackerRound(gm).toBe(3);
  await expectStatuses(gm, ada).toEqual([]);
  const second = await lastRound(gm);
  const { lines } = (await messageData(gm, second)).system;
  expect(lines[0].sides.find(({ name }) => name === "Ada").pool).toBe(2);
  await api(gm, "play", second, { move: "reverse" });
  await expectStatuses(gm, ada).toEqual(["blind"]);
});

test.describe(() => {
  const folder = join(tmpdir(), `sw-spell-effects-${process.pid}`);
  test.use({ savedWorld: folder });
  test.afterAll(() => rmSync(folder, { recursive: true, force: true }));
  test.beforeAll(() => {
    cpSync("test/e2e/fixtures/worlds/format-1", folder, { recursive: true });
    const actors = JSON.parse(readFileSync(join(folder, "actors.json"), "utf8"));
    const blaze = actors.flatMap(({ items }) => items).find(({ name }) => name === "Blaze");
    blaze.effects = [
      { _id: "transferred00000", ...adding("system.will.max", "2", true) },
      { _id: "untransferred000", ...adding("system.poolBonus", "1", false) },
    ];
    writeFileSync(join(folder, "actors.json"), JSON.stringify(actors));
  });

  test("a format 1 spell's effect still works on whoever knows it @both", async ({ world }) => {
    const gm = await world.join("gm");
    const [ada, bo] = await gm.page.evaluate(() =>
      ["Ada", "Bo"].map((name) => ({ uuid: game.actors.getName(name).uuid })),
    );
    const gained = (actor) =>
      gm.page.evaluate(({ uuid }) => {
        const { system } = fromUuidSync(uuid);
        return [system.will.max - system._source.will.max, system.poolBonus];
      }, actor);
    const before = await gained(ada);
    await gm.scriptFaces([...d10(9, 9), ...d20(10), ...d10(9, 9), ...d20(10)]);
    await cast(gm, bo, "Blaze", []);
    expect(await gained(bo)).toEqual([2, 0]);
    // Only a named target gets the effect that did nothing in format 1.
    await cast(gm, bo, "Blaze", [ada]);
    expect([await gained(bo), await gained(ada)]).toEqual([
      [2, 0],
      [before[0], before[1] + 1],
    ]);
  });
});
