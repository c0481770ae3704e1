import { expect, test } from "./driver/index.ts";
import { messageData, notice, openAt } from "./support/desk.ts";
import {
  api,
  button,
  d10,
  d20,
  expectStatuses,
  expectValue,
  gear,
  makeActor,
  messageIds,
  posted,
  refusal,
  skill,
} from "./support/game.ts";

test("the party table awards advances and wealth, rolls the untrained, and says when nobody is ticked", async ({
  world,
}) => {
  const gm = await world.join("gm");
  const ada = await makeActor(gm, { ruleset: "kaboom", items: [skill("Noticing", 2), skill("Thieving", 1)] });
  const bo = await makeActor(gm, { name: "Bo", ruleset: "kaboom" });
  await gm.page.evaluate(() => game.system.api.open.party());
  const table = gm.page.locator("#sw-party");
  await table.getByLabel("Advances").fill("3");
  await table.getByLabel("Wealth").fill("2");
  await expect(gm.card(await posted(gm, () => button(table, "Award both").click()))).toContainText("+2 wealth");
  for (const hero of [ada, bo]) await expectValue(gm, hero, "system").toMatchObject({ advances: 3, wealth: 4 });

  const secret = await posted(gm, () => button(table, "Bo, Noticing untrained").click());
  expect(await messageData(gm, secret)).toMatchObject({ blind: true, system: { sides: [{ pool: 1 }] } });
  await table.getByLabel("Ask for a roll").check();
  const request = await posted(gm, () => button(table, "Stealth for everyone").click());
  expect((await messageData(gm, request)).system.heroes).toHaveLength(2);

  for (const name of ["Ada", "Bo"]) await table.getByLabel(`${name} is present`).uncheck();
  for (const name of ["Rest the party", "Award both", "Noticing for everyone"]) {
    await gm.page.evaluate(() => document.querySelector("#notifications").replaceChildren());
    await button(table, name).click();
    await notice(gm, "Nobody is ticked as present");
  }
  expect(await messageIds(gm)).toHaveLength(3);
});

test("conditions change the pools that they say, stop a flight, and end when they should @both", async ({ world }) => {
  const gm = await world.join("gm");
  const whip = gear("Whip", { kind: "weapon", skill: "whips" });
  const ada = await makeActor(gm, { ruleset: "kaboom", items: [skill("Whips", 2), skill("Letters", 2), whip] });
  const bo = await makeActor(gm, { name: "Bo", type: "creature", ruleset: "kaboom", items: [skill("Brawling", 1)] });
  const sheet = await openAt(gm, ada);
  const add = async (label) => {
    await sheet.getByLabel("Add a condition").selectOption({ label });
    await expect(button(sheet, label)).toHaveAttribute("title", /die/);
  };
  const poolOn = async (id) => (await messageData(gm, id)).system.sides[0].pool;

  await add("Hidden");
  expect(await poolOn(await api(gm, "test", ada, { skill: "letters" }))).toBe(2);
  await gm.scriptFaces([...d10(5, 5, 5), ...d20(10), ...d10(9), ...d20(10)]);
  const ambush = await api(gm, "fight", ada, bo);
  expect(await poolOn(ambush)).toBe(3);
  await expect(gm.card(ambush)).toContainText("no longer hidden");
  await expectStatuses(gm, ada).toEqual([]);

  for (const label of ["Frightened", "Prone"]) await add(label);
  expect(await poolOn(await api(gm, "test", ada, { skill: "letters" }))).toBe(1);
  expect(await refusal(gm, "flee", ada, bo)).toBe("cannotFlee");
  await button(sheet, "Prone").click();
  await expectStatuses(gm, ada).toEqual(["frightened"]);
  await api(gm, "rest", ada);
  await expectStatuses(gm, ada).toEqual([]);
});
