import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { itemOf, openAt } from "./support/desk.ts";
import { ability, api, button, d6, d10, d20, gear, makeActor, roll, sees, skill, use } from "./support/game.ts";
import { contrastsIn, layoutOf, overflowing } from "./support/looks.ts";

const NAME = "Wilhelmina Featherstonehaugh-Cholmondeley";
const effects = [{ name: "Keen", changes: [{ key: "system.skills.combat", mode: 2, value: "1" }] }];
const description = "<p>A <em>long</em> story. [[/test lore 7]]</p>";
const ITEMS = [
  skill("Combat", 2, { description }),
  skill("Lore", 3, { divine: true }),
  { type: "living", name: "Sailor" },
  ability("raise", "Stubborn"),
  ability("recover", "Second Wind"),
  { type: "spell", name: "The Calling", system: { kind: "ritual", progress: 1 } },
  { type: "spell", name: "Ember", system: { skill: "lore", power: 2 } },
  { ...gear("Sword", { kind: "weapon", cost: 1 }), effects },
];

async function cast(gm) {
  const make = (data) => makeActor(gm, { items: ITEMS, ...data, system: { description, advances: 4 } });
  return {
    hero: await make({ name: NAME, owner: "player1" }),
    mage: await make({ name: "Mab", ruleset: "kaboom", ownership: { default: 1 } }),
    god: await make({ name: "Heron", type: "god", endurance: 40, will: 12, ownership: { default: 2 } }),
    foe: await make({ name: "Bandit", type: "creature", endurance: 2, will: 0 }),
    blank: await makeActor(gm, { name: "Nobody" }),
  };
}

/** Posts one card of each kind. */
async function postCards(gm, { hero, mage, foe }) {
  const spent = await roll(gm, hero, { skill: "lore", difficulty: 9 }, d6(1, 3, 5));
  await api(gm, "play", spent, use(hero, "Stubborn"));
  await roll(gm, mage, { skill: "lore", difficulty: 3 }, [...d10(4, 5, 1), ...d20(20)]);
  await gm.scriptFaces([...d10(1, 1, 2), ...d20(1)]);
  await api(gm, "cast", mage, "Ember");
  await gm.scriptFaces(d6(1, 3, 4, 4, 4, 1));
  await api(gm, "oppose", hero, foe, { skill: "lore" });
  await gm.scriptFaces(d6(6, 6, 1, 1, 1, 2));
  await api(gm, "fight", hero, foe);
  await api(gm, "request", [hero], { skill: "lore", difficulty: 7 });
  await api(gm, "award", [hero], 2);
  await gm.page.evaluate(() =>
    new game.system.api.dice.KaboomRoll("9d10", {}, { difficulty: 3 }).toMessage().then(() => {}),
  );
  await expect(gm.page.locator("#chat .sw-card")).toHaveCount(8);
  await gm.page.locator("#chat details summary").first().click();
}

/** Opens sheets, and presses some of the buttons of each. */
async function openAll(seat, sheets, position = {}) {
  await sees(seat, ...sheets.map(([document]) => document));
  await seat.page.evaluate(
    async ([sheets, position]) => {
      for (const [{ uuid }, ...buttons] of sheets) {
        const sheet = await fromUuidSync(uuid).sheet.render({ force: true, position });
        for (const selector of buttons) {
          const drawn = new Promise((resolve) => sheet.addEventListener("render", resolve, { once: true }));
          sheet.element.querySelector(selector).click();
          await drawn;
        }
      }
      await document.fonts.ready;
    },
    [sheets, position],
  );
}

const setTheme = (locator, theme) =>
  locator.evaluateAll((all, theme) => {
    for (const { classList } of all) {
      classList.remove("theme-light", "theme-dark");
      classList.add("themed", `theme-${theme}`);
    }
  }, theme);

const EDIT = ".sw-mode";
const turnTo = (page) => `[data-page="${page}"]`;
const windows = (seat) => seat.page.locator(".sw > .window-content");

test("every sheet passes axe in both themes, fits 320 px, and ignores the host's styles", async ({ world }) => {
  const [gm, bare] = await Promise.all([world.join("gm"), world.join("gm2", { coreCss: false, theme: "dark" })]);
  const { hero, mage, god, foe, blank } = await cast(gm);
  const types = ["Combat", "Sailor", "Stubborn", "The Calling", "Ember", "Sword"];
  const sheets = [
    [hero],
    [mage, turnTo("gear")],
    [god, EDIT],
    [foe],
    [blank],
    ...types.map((name) => [itemOf(hero, name)]),
    ...["Lore", "Stubborn", "Sword"].map((name) => [itemOf(god, name), EDIT]),
  ];
  await Promise.all([gm, bare].map((seat) => openAll(seat, sheets, { width: 320 })));
  expect(await overflowing(windows(gm))).toEqual([]);
  expect(await layoutOf(windows(bare))).toEqual(await layoutOf(windows(gm)));
  await Promise.all([gm, bare].map((seat) => expectAccessible(windows(seat))));
});

test("a player's views, the roll dialog and the party table pass axe in both themes", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const { hero, mage, god, foe } = await cast(gm);
  await openAll(player, [[mage], [god], [hero, EDIT, turnTo("effects")]]);
  await openAll(gm, [[foe, EDIT], [hero]]);
  await button(gm.page.locator(".sw-skill"), "Lore").click();
  await gm.page.getByLabel("Difficulty", { exact: true }).fill("12");
  await gm.page.evaluate(() => game.system.api.open.party());
  await expect(windows(gm)).toHaveCount(4);
  for (const theme of ["light", "dark"]) {
    for (const seat of [gm, player]) await setTheme(seat.page.locator("body"), theme);
    await Promise.all([gm, player].map((seat) => expectAccessible(windows(seat), theme)));
  }
});

test("cards fit 270 px and pass axe, and all text is legible in every pairing of themes", async ({ world }) => {
  const gm = await world.join("gm", { viewport: { width: 1060, height: 2500 } });
  const actors = await cast(gm);
  await postCards(gm, actors);
  const sheet = await openAt(gm, actors.hero, { left: 0 });
  const [cards, log] = [gm.page.locator("#chat .sw-card"), gm.page.locator(".chat-log")];
  await cards.evaluateAll((all) => all.forEach(({ style }) => (style.width = "270px")));
  expect(await overflowing(cards)).toEqual([]);

  for (const page of ["light", "dark"]) {
    await setTheme(gm.page.locator("body"), page);
    // A sheet and the chat are never inside each other, so these two cover all four of their pairings.
    for (const own of ["light", "dark"]) {
      await setTheme(sheet.or(log), own);
      const texts = await contrastsIn(cards.or(windows(gm)));
      expect(texts.length).toBeGreaterThan(100);
      expect(
        texts.filter(({ ratio }) => !(ratio >= 4.5)),
        `${own} on a ${page} page`,
      ).toEqual([]);
      if (own === page) await expectAccessible(cards, own);
    }
  }

  const looks = (selector) =>
    cards
      .locator(selector)
      .first()
      .evaluate((die) => {
        const body = die.querySelector(".sw-die-body");
        return { outline: body.outerHTML, dashes: getComputedStyle(body).strokeDasharray, label: die.ariaLabel };
      });
  const [kept, dropped] = [await looks('[data-state="kept"]'), await looks('[data-state="dropped"]')];
  expect(dropped.dashes).not.toBe(kept.dashes);
  expect([kept.label, dropped.label]).toEqual([expect.stringContaining("counts"), expect.stringContaining("dropped")]);
  expect((await looks(".sw-kaboom .sw-die")).outline).not.toBe((await looks('.sw-die[data-shape="kite"]')).outline);
});
