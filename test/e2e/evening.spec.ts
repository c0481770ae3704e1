// Four ready heroes, two to a player. After the set-up, everything is done by clicks.
import { expect, test } from "./driver/index.ts";
import { closeWindows, makeJournal, openAt, rollDialog } from "./support/desk.ts";
import {
  button,
  d6,
  d10,
  d20,
  expectEndurance,
  expectWill,
  joinAll,
  makeActor,
  makeTokens,
  posted,
  sees,
  skill,
  tools,
  valueOf,
  verdictOn,
} from "./support/game.ts";

async function castAtTwo({ gm, heroes }) {
  const items = [skill("Noticing", 1)];
  const tough = await makeActor(gm, { name: "Tough", type: "creature", ruleset: "kaboom", endurance: 5, items });
  const [one, two] = await makeTokens(gm, tough, ["One", "Two"]);
  const ferris = heroes.find(({ name }) => name === "Ferris Lull");
  const { seat } = ferris;
  await sees(seat, two);
  await button(await openAt(seat, { uuid: ferris.uuid }), "Cast Box the Ears").click();
  for (const name of ["One", "Two"]) await rollDialog(seat).getByRole("checkbox", { name, exact: true }).check();
  await seat.scriptFaces([...d10(6, 6, 6, 6), ...d20(10)]);
  await gm.scriptFaces([...d10(2), ...d20(10), ...d10(9), ...d20(10)]);
  const id = await posted(seat, () => button(rollDialog(seat), /^Roll$/).click());
  await expect(seat.card(id)).toContainText("Two resists");
  await expectEndurance(gm, one).toBe(3);
  await expectEndurance(gm, two).toBe(4);
  await closeWindows(seat);
}

/** Best Two has no spell that harms or is resisted, so its magic is a ritual, worked to the end. */
async function workARitual({ gm, heroes }) {
  const nan = heroes.find(({ name }) => name === "Nan Sorrel");
  await gm.page.evaluate(async (uuid) => {
    const [ritual] = await game.packs.get("shattered-worlds.rituals").getDocuments({ name: "The Lightening" });
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [ritual.toObject()]);
  }, nan.uuid);
  const sheet = await openAt(nan.seat, nan);
  for (const said of ["stage 1 complete", "The Lightening is complete"]) {
    await nan.seat.scriptFaces(d6(6, 6, 6));
    await button(sheet, "Attempt The Lightening").click();
    const id = await posted(nan.seat, () => button(rollDialog(nan.seat), /^Roll$/).click());
    await expect(nan.seat.card(id)).toContainText(said);
  }
  await closeWindows(nan.seat);
}

const GAMES = {
  kaboom: {
    notice: "Noticing",
    hazard: 2,
    throwOf: (dice, good) => [...d10(...Array(dice).fill(good ? 9 : 3)), ...d20(10)],
    helpersDie: d10(10),
    magic: castAtTwo,
  },
  bestTwo: {
    notice: "Survival",
    hazard: 7,
    throwOf: (dice, good) => d6(...Array(dice).fill(good ? 6 : 3)),
    helpersDie: d6(6),
    magic: workARitual,
  },
};

async function seatTheParty(world, ruleset) {
  const [gm, ...players] = await joinAll(world, "gm", "player1", "player2");
  const heroes = await gm.page.evaluate(async (ruleset) => {
    const ready = await game.packs.get("shattered-worlds.heroes").getDocuments();
    const ours = ready.filter(({ system }) => system.ruleset === ruleset).sort((a, b) => a.name.localeCompare(b.name));
    const data = ours.map((hero, at) => ({
      ...game.actors.fromCompendium(hero),
      ownership: { [game.users.getName(`player${(at % 2) + 1}`).id]: 3 },
    }));
    return (await Actor.createDocuments(data)).map(({ uuid, name }) => ({ uuid, name }));
  }, ruleset);
  return { gm, heroes: heroes.map((hero, at) => ({ ...hero, seat: players[at % 2] })) };
}

for (const [ruleset, { notice, hazard, throwOf, helpersDie, magic }] of Object.entries(GAMES)) {
  test(`an evening for four heroes in ${ruleset} @table`, async ({ world }) => {
    test.slow();
    const { gm, heroes } = await seatTheParty(world, ruleset);
    expect(heroes).toHaveLength(4);
    const [first, second, third, fourth] = heroes.map(({ uuid }) => ({ uuid }));
    const notes = await makeJournal(gm, {
      Road: `<p>[[/test athletics ${hazard} group=half harm=3]]{The rope bridge} [[/heal 2 party]]{The spring}</p>`,
    });
    const ask = () => posted(gm, () => button(gm.page.locator(".sw-ask-dialog"), /^Ask$/).click());
    const groupVerdict = (id) => expect(heroes[0].seat.card(id).locator(".sw-group-verdict strong"));
    async function everyoneRolls(id, key, good) {
      for (const [at, { seat, name, uuid }] of heroes.entries()) {
        await seat.scriptFaces(throwOf(await valueOf(gm, { uuid }, `system.skills.${key}`), good[at]));
        await button(seat.card(id), `Roll for ${name}`).click({ modifiers: ["Shift"] });
        await expect(gm.card(id).locator("[data-line] .sw-verdict")).toHaveCount(at + 1);
      }
    }

    await button(gm.page, "The party").click();
    const table = gm.page.locator("#sw-party");
    await table.getByLabel("Group test").check();
    await button(table, `${notice} for everyone`).click();
    await gm.page.getByLabel("Who must succeed").selectOption("Any one");
    await expect(gm.page.locator(".sw-ask-dialog .sw-odds")).toContainText("%");
    const ambush = await ask();
    await everyoneRolls(ambush, notice.toLowerCase(), [true, false, false, false]);
    await groupVerdict(ambush).toHaveText("The group succeeds");
    await closeWindows(gm);

    const journal = await gm.openSheet(notes.uuid);
    await button(journal, /^The rope bridge/).click();
    const bridge = await ask();
    await everyoneRolls(bridge, "athletics", [false, true, false, false]);
    await groupVerdict(bridge).toHaveText("The group fails");
    const lineOf = (seat, at) => seat.card(bridge).locator("[data-line]").nth(at);
    const friend = heroes[1];
    await friend.seat.scriptFaces(helpersDie);
    await button(lineOf(friend.seat, 0), `Help ${friend.name}`).click();
    await expect(verdictOn(lineOf(gm, 0))).toHaveText("Success");
    await groupVerdict(bridge).toHaveText("The group succeeds");
    await button(lineOf(heroes[2].seat, 2), "Accept").click();
    await expectEndurance(gm, third).toBe(9);
    await button(await tools(gm.card(bridge)), "Settle all now").click();
    await expectEndurance(gm, fourth).toBe(9);
    await expectEndurance(gm, first).toBe(12);
    await expectWill(gm, second).toBe(5);

    await magic({ gm, heroes });

    await button(journal, /^The spring/).click();
    await expectEndurance(gm, third).toBe(11);
    await closeWindows(gm);
    await button(gm.page, "The party").click();
    await button(table, "Rest the party").click();
    await expectEndurance(gm, third).toBe(12);
    await expectWill(gm, second).toBe(6);

    await table.getByLabel("Advances").press("ArrowUp");
    await table.getByLabel("Advances").press("ArrowUp");
    await button(table, "Award 3 advances").click();
    const sheet = await openAt(heroes[0].seat, first);
    await button(sheet, "Raise Athletics for 3 advances").click();
    await expect.poll(() => valueOf(gm, first, "system.skills.athletics")).toBe(3);
  });
}
