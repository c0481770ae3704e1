import fc from "fast-check";
import { PROTECTIONS, WEAPON_CLASSES } from "../../src/rules/final-blow.ts";
import { expect, test } from "./driver/index.ts";
import { ability, gear, makeActor, skill } from "./support/game.ts";

const weapon = fc.constantFrom(...WEAPON_CLASSES);
const fighter = fc.record({
  level: fc.integer({ min: 1, max: 4 }),
  endurance: fc.integer({ min: 1, max: 5 }),
  shield: fc.boolean(),
  wounded: fc.boolean(),
  protection: fc.constantFrom(...PROTECTIONS),
  weapons: fc.tuple(weapon, weapon),
});
const exchange = fc.record({
  ruleset: fc.constantFrom("bestTwo", "kaboom"),
  fighters: fc.tuple(fighter, fighter),
  dice: fc.array(fc.integer({ min: 0, max: 59 }), { minLength: 14, maxLength: 14 }),
});

/** Runs in the page: fights an exchange to its end and reverses it, once with each pair of weapons. */
async function fightTwice([uuids, { ruleset, fighters, dice }]) {
  const { api } = game.system;
  const actors = uuids.map((uuid) => fromUuidSync(uuid));
  const state = () =>
    actors.map(({ system, statuses }) => [
      system.endurance.value,
      system.will.value,
      ...[...statuses].map(String).sort(),
    ]);
  for (const [side, { level, endurance, shield, wounded, protection }] of fighters.entries()) {
    const actor = actors[side];
    const item = (name, system) => ({ _id: actor.items.getName(name).id, system });
    await actor.update({ system: { ruleset, endurance: { value: endurance } } });
    await actor.toggleStatusEffect("wounded", { active: wounded });
    const armour = { kind: protection === "none" ? "kit" : protection };
    await actor.updateEmbeddedDocuments("Item", [
      item("Combat", { level }),
      item("Shield", { equipped: shield }),
      item("Mail", armour),
    ]);
  }
  const runs = [];
  for (const run of [0, 1]) {
    for (const [side, { weapons }] of fighters.entries()) {
      await actors[side].items.getName("Blade").update({ system: { lethality: weapons[run] } });
    }
    const faces = [...dice];
    CONFIG.Dice.randomUniform = () => (faces.shift() + 0.5) / 60;
    const before = state();
    const card = await api.fight(...actors);
    if (!card.system.settled) await api.play(card, { move: "ability", ability: actors[0].items.getName("raise").id });
    if (!card.system.settled) await api.play(card, { move: "settle" });
    if (card.system.settlement.blow.stage === "offered") await api.play(card, { move: "blow" });
    const during = state();
    await api.play(card, { move: "reverse" });
    runs.push({ before, during, after: state(), fate: card.system.settlement.blow.fate });
    await card.delete();
  }
  return runs;
}

test("a weapon never changes the endurance lost, and reversing restores exactly what changed", async ({ world }) => {
  const gm = await world.join("gm");
  const skills = ["Combat", "Athletics", "Lore", "Roguery", "Survival", "Social"].map((name) => skill(name, 1));
  const kit = [
    gear("Blade", { kind: "weapon", skill: "combat" }),
    gear("Shield", { kind: "shield" }),
    gear("Mail", {}),
  ];
  const items = [...skills, ...kit, ability("raise")];
  const uuids = [(await makeActor(gm, { items })).uuid, (await makeActor(gm, { type: "creature", items })).uuid];
  const seen = new Set();
  const property = fc.asyncProperty(exchange, async (given) => {
    const runs = await gm.page.evaluate(fightTwice, [uuids, given]);
    const [first, second] = runs.map(({ during }) => during.map(([endurance]) => endurance));
    expect(second).toEqual(first);
    for (const { before, during, after, fate } of runs) {
      expect(during).not.toEqual(before);
      expect(after).toEqual(before);
      seen.add(fate).add(during[0][1] < before[0][1] && "will spent");
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 12, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining([null, "exhausted", "wounded", "dead", "will spent"]));
});
