import { expect, test } from "./driver/index.ts";
import { downloaded } from "./support/author.ts";
import { expectAccessible } from "./support/axe.ts";
import { api, button, d6, d10, d20, makeActor, posted, sees, setMode, setSetting, skill } from "./support/game.ts";

async function openLab(seat) {
  await seat.page.evaluate(() => game.system.api.open.lab());
  const lab = seat.page.locator(".sw-lab");
  return { lab, left: lab.locator(".sw-panel").nth(0), right: lab.locator(".sw-panel").nth(1) };
}

const square = (panel, row, column) => panel.locator(`[data-row="${row}"][data-column="${column}"]`);
const answer = (panel) => panel.locator(".sw-panel-answer strong");

async function copied(seat, within) {
  await seat.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await seat.page.evaluate(() => navigator.clipboard.writeText(""));
  await button(within, "Copy as CSV").click();
  const read = () => seat.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return (await read()).trimEnd().split(/\r?\n/);
}

test.describe(() => {
  test.use({ routePrefix: "games" });

  test("the lab is fetched on demand, and charts both games side by side", async ({ world }) => {
    const gm = await world.join("gm");
    const fetched = () =>
      gm.page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /\/lab-/.test(name)).length);
    expect(await fetched()).toBe(0);
    const { lab, left, right } = await openLab(gm);
    expect(await fetched()).toBe(1);

    await expect(square(left, 1, 6)).toHaveText("0");
    await expect(square(left, 6, 2)).toHaveText(">99.9");
    await square(right, 5, 5).click();
    await expect(answer(right)).toHaveText("41%");
    await expect(right.getByLabel("Task level")).toHaveValue("5");
    await right.getByLabel("Skill").fill("30");
    await right.getByLabel("Task level").fill("30");
    await expect(right.locator("[aria-current]")).toHaveText("22");
    const csv = await copied(gm, right);
    expect(csv).toHaveLength(31);
    expect(csv[5]).toMatch(/,"Kaboom"$/);
    expect(Number(csv[5].split(",")[5])).toBeCloseTo(0.412092, 6);

    await right.getByLabel("Skill").fill("31");
    await expect(right.getByRole("alert")).toContainText("from 1 to 30");
    await right.getByLabel("Skill").fill("2");

    await button(lab, "Totals").click();
    await expect(left.locator("rect")).toHaveCount(11);
    await expect(left.locator("rect[data-succeeds]")).toHaveCount(5);
    await expect(left.getByRole("img")).toHaveAccessibleName("From 2 to 12, and 8.46 on average");
    await button(lab, "As tables").click();
    await expect(left.getByRole("row").last()).toHaveText(/12\s*7.41%\s*7.41%\s*100.00%/);

    await button(lab, "Opposed").click();
    await right.getByLabel("Against").fill("1");
    await expect(right).toContainText("Draw 4%, loss 13%");
    await expect(right.getByRole("row", { name: /^2 1 / })).toHaveText(/82.54%\s*4.39%\s*13.07%/);
    await expectAccessible(left, "a table, light");
    await button(lab, "As tables").click();
    await expect(square(right, 9, 8)).toHaveText("65");

    await button(lab, "Compare another").click();
    await expect(lab.locator(".sw-panel").nth(2).getByLabel("Mechanic")).toBeFocused();
    await button(left, "Put this one away").click();
    await expect(lab.locator(".sw-panel")).toHaveCount(2);
    await expect(left).toHaveAccessibleName("Kaboom");

    const detached = (await gm.detach(lab)).locator(".sw-panel").first();
    await detached.getByLabel("Skill").fill("1");
    await expect(answer(detached)).toHaveText("45%");
  });
});

test("every mechanic rolls to chat, for the audience that the chat is set to", async ({ world }) => {
  const player = await world.join("player1");
  const { left } = await openLab(player);
  async function rolled(mechanic, faces) {
    await left.getByLabel("Mechanic").selectOption(mechanic);
    await player.scriptFaces(faces);
    return posted(player, () => button(left, "Roll to chat").click());
  }

  for (const [mechanic, faces, total, outcome] of [
    ["kaboom", [...d10(4, 4, 4), ...d20(20)], 12, "criticalSuccess"],
    ["bestTwo", d6(1, 3, 4), 7, "failure"],
    ["bestThree", d6(4, 1, 4, 4), 12, "success"],
    ["bestFour", d6(4, 4, 1, 4, 3), 15, "failure"],
  ]) {
    expect(await api(player, "read", await rolled(mechanic, faces))).toMatchObject({ total, outcome });
  }
  for (const [mechanic, faces, total, outcome] of [
    ["d20Under", d20(12), "12", "Success"],
    ["d100Under", [[61, 100]], "61", "Failure"],
    ["highestOfThree", [1, 4, 2].map((face) => [face, 4]), "5", "Success"],
    ["highestDie", d6(3, 1, 2), "3", "Failure"],
  ]) {
    const card = player.card(await rolled(mechanic, faces));
    await expect(card.locator(".dice-total")).toHaveText(total);
    await expect(card).toContainText(outcome);
  }

  await setMode(player, "blind");
  for (const mechanic of ["d20Under", "bestTwo"]) {
    const id = await rolled(mechanic, []);
    expect(await player.page.evaluate((id) => game.messages.get(id).isContentVisible, id)).toBe(false);
    await expect(player.card(id)).not.toContainText(/Success|Failure/);
  }
});

test("the lab finds a hero's difficulty, but never gives a hidden skill away", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm", { theme: "dark" }), world.join("player1")]);
  const odd = '=Thief\'s "Luck" <b>&</b>';
  const items = [skill("Lore", 3), skill(odd, 2), { type: "living", name: "Sailor" }];
  const hero = await makeActor(gm, { owner: "player1", items });
  await sees(player, hero, await makeActor(gm, { name: "Bandit", type: "creature" }));

  const { lab, right } = await openLab(gm);
  await right.getByLabel("Mechanic").selectOption("highestDie");
  await expectAccessible(right, "a heat map, dark");
  await button(lab, "Find a difficulty").click();
  const nearest = (name) => lab.getByRole("row", { name }).getByRole("cell").nth(1);
  await expect(nearest("Lore")).toHaveText("8 52%");
  await expect(nearest(odd)).toHaveText("6 58%");
  await expect(nearest("Highest d6")).toHaveText("4 70%");
  await lab.getByLabel("Their living fits").check();
  await lab.getByRole("slider").fill("80");
  await expect(nearest("Lore")).toHaveText("7 83%");
  expect((await copied(gm, lab))[2]).toMatch(/^"'=Thief's ""Luck"" <b>&<\/b>","Best 2 of 3d6",5,0\.89\d+,6,/);
  const file = await downloaded(gm, () => button(lab, "Save as CSV").click());
  expect(file).toMatchObject({
    name: "find-a-difficulty-ada.csv",
    text: expect.stringMatching(/\n"Lore".*,"Ada","Best Two"\r/),
  });
  await button(lab, "Roll Lore against 7").click();
  await expect
    .poll(() =>
      gm.page.evaluate(() => game.messages.contents.map(({ system }) => [system.difficulty, system.sides[0].pool])),
    )
    .toEqual([[7, 4]]);

  const { lab: theirs } = await openLab(player);
  await button(theirs, "Find a difficulty").click();
  await expect(theirs.getByLabel("For whom").locator("option")).toHaveText(["Ada"]);
  for (const [key, hiding, usual] of [
    ["hiddenHand", true, false],
    ["odds", "gm", "everyone"],
  ]) {
    await expect(theirs).toContainText("Lore");
    await setSetting(gm, key, hiding);
    await expect(theirs).toContainText("keep a hero's odds from you");
    expect((await theirs.innerHTML()) + (await copied(player, theirs)).join()).not.toMatch(/Lore|Ada/);
    await expect(nearest("Lore")).toBeVisible();
    await setSetting(gm, key, usual);
  }
});
