import { expect, test } from "./driver/index.ts";
import { api, button, d10, d20, expectReading, expectWill, makeActor, refusal, skill } from "./support/game.ts";

/** A caster with the compendium's Stubborn and Eager, who has thrown 2 and 3 at a spell that needs 12. */
async function failedSpell(gm) {
  const spell = { type: "spell", name: "Spark", system: { skill: "kilncraft", power: 2 } };
  const abilities = await gm.page.evaluate(async () => {
    const all = await game.packs.get("shattered-worlds.abilities").getDocuments();
    return all.filter(({ name }) => ["Stubborn", "Eager"].includes(name)).map((item) => item.toObject());
  });
  const bo = await makeActor(gm, { ruleset: "kaboom", items: [skill("Kilncraft", 2), spell, ...abilities] });
  await gm.scriptFaces([...d10(2, 3), ...d20(9)]);
  return { bo, id: await api(gm, "cast", bo, "Spark") };
}

test("a new world allows one ability on a spell, at Kaboom's price", async ({ world }) => {
  const gm = await world.join("gm");
  const { bo, id } = await failedSpell(gm);
  await expect(button(gm.card(id), /^Eager/)).toContainText("2 will");
  await button(gm.card(id), /^Stubborn Raise the 2 by 3/).click();
  await expectReading(gm, id).toMatchObject({ faces: [5, 3], settled: true });
  await expectWill(gm, bo).toBe(5);
});

test.describe(() => {
  test.use({ savedWorld: "test/e2e/fixtures/worlds/format-1" });

  test("a format 1 world allows as many as before, until its GM says otherwise", async ({ world }) => {
    const gm = await world.join("gm");
    const oneAbility = () => gm.page.evaluate(() => game.settings.get("shattered-worlds", "oneAbility"));
    await expect.poll(oneAbility).toBe(false);
    const { bo, id } = await failedSpell(gm);
    await gm.page.evaluate(() => game.settings.set("shattered-worlds", "oneAbility", true));
    await gm.scriptFaces(d10(4));
    for (const name of ["Stubborn", "Eager"]) {
      expect(await refusal(gm, "play", id, { move: "ability", ability: bo.items[name] })).toBeUndefined();
    }
    await expectReading(gm, id).toMatchObject({ total: 12, outcome: "success" });
    await gm.reload();
    await expectWill(gm, bo).toBe(3);
    expect(await oneAbility()).toBe(true);
  });
});
