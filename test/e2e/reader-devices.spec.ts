import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";
import { expectAccessible } from "./support/axe.ts";
import {
  ability,
  button,
  d6,
  expectEndurance,
  expectWill,
  gear,
  joinAll,
  makeActor,
  notices,
  sees,
  skill,
} from "./support/game.ts";
import { makeBook, openReader } from "./support/reader.ts";

const fixture = (name) => readFileSync(new URL(`../book/fixtures/${name}`, import.meta.url));
const CLOCK = `data:image/svg+xml;base64,${fixture("clock.svg").toString("base64")}`;

const itemsOf = (seat, { uuid }) =>
  expect.poll(() =>
    seat.page.evaluate(
      (uuid) =>
        Object.fromEntries(
          fromUuidSync(uuid).items.map(({ name, system }) => [name, system.quantity ?? system.level ?? system.effect]),
        ),
      uuid,
    ),
  );

test("a reader meets every device, and a restart takes back all that the book did", async ({ world }) => {
  const [gm] = await joinAll(world, "gm");
  const items = [
    skill("Combat", 2),
    skill("Lore", 1),
    ability("recover"),
    { type: "gear", name: "Rations", system: { quantity: 5 } },
  ];
  const ada = await makeActor(gm, { items });
  const book = await makeBook(gm, String(fixture("devices.md")).replaceAll("clock.svg", CLOCK));
  const { reader, at, click } = await openReader(gm, book, ada);
  await expect(reader.locator(".sw-cover")).toHaveJSProperty("naturalWidth", 360);
  await click("Begin");
  await itemsOf(gm, ada).toMatchObject({ Rations: 4, Lore: 2, "Sea Legs": "rerollOne" });
  await expect(reader).toContainText("You have food to spare.");
  expect(await reader.innerHTML()).not.toMatch(/hungry|the tide/);
  await expectAccessible(reader.locator(".window-content"));
  const field = reader.getByLabel("What comes twice a day");
  await field.fill("the post");
  await click("Answer");
  await expect(notices(gm)).toContainText("That is not the answer");
  await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
  await field.fill("The Tide");
  await field.press("Enter");
  await at("2");

  await gm.scriptFaces(d6(5, 6, 6, 6, 1, 6, 6, 1, 1));
  await click("Throw the dice");
  await expect(reader).toContainText(/−5 endurance\s*There are 6 hours left/);
  await click(/^recover/);
  await expectEndurance(gm, ada).toBe(10);
  await click(/^Take any turning/);
  await click("Fight them all at once");
  await click(/^Trade blows With Crab/);
  await button(reader, /Eel, who has a die more/).waitFor();
  await click(/^Trade blows With Eel/);
  await expect(reader.locator(".sw-ending")).toContainText(/Dry Feet.*1 of 2/s);
  await expectEndurance(gm, ada).toBe(9);
  await click("Look back");
  await expect(reader.locator(".sw-folio > span")).toHaveText(["1", "2", "3"]);
  await click("Read on");
  await reader.locator(".sw-ending button").click();
  await at("1");
  await expectWill(gm, ada).toBe(6);
  await itemsOf(gm, ada).toMatchObject({ Rations: 4, Lore: 2, "Sea Legs": "rerollOne" });
  await expect(reader.locator(".sw-endings")).toHaveText("Dry Feet");
});

const FORK = `---\ntitle: Fork\n---\n## 1\n[[/test lore 2 pass=2 fail=3]]{Easy} [[/test lore 11 pass=2 fail=3]]{Hard}\n## 2\n[[/end good]]\n## 3\n[[/end bad]]`;

test("a hero who is exported and imported again gets no use from a card thrown in between", async ({ world }) => {
  const [gm] = await joinAll(world, "gm");
  const [ada, book] = [await makeActor(gm, { items: [skill("Lore", 2)] }), await makeBook(gm, FORK)];
  const { reader, at, click } = await openReader(gm, book, ada);
  await click("Begin");
  await at("1");
  const exported = await gm.page.evaluate((uuid) => fromUuidSync(uuid).toObject().system, ada.uuid);
  await gm.scriptFaces(d6(3, 3, 3, 3));
  await click(/^Easy/);
  await at("2");
  await gm.page.evaluate(
    ([uuid, system]) =>
      fromUuidSync(uuid)
        .update({ system })
        .then(() => null),
    [ada.uuid, exported],
  );
  await click(/^Hard/);
  await expect(reader.locator(".sw-ending")).toHaveAttribute("data-ending", "bad");
});

test("one piece of gear stays equipped in each slot, as a book gives, takes and goes back", async ({ world }) => {
  const [gm] = await joinAll(world, "gm");
  const items = [gear("Sword", { kind: "weapon" }), gear("Jerkin", { kind: "armour" })];
  const gifts =
    "[[/gain gear Hook weapon=light]] [[/gain gear Mail plate]] [[/gain gear Lid shield]] [[/gain gear Tray shield]]";
  const source = `---\ntitle: Kit\n---\n## 1\n[On](#2)\n## 2\n${gifts} [Next](#3)\n## 3\n[[/lose gear sword]] [[/end bad]]`;
  const [ada, book] = [await makeActor(gm, { items }), await makeBook(gm, source)];
  const { reader, click } = await openReader(gm, book, ada);
  const equipped = () =>
    gm.page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.filter(({ system }) => system.equipped)
          .map(({ name }) => name)
          .sort(),
      ada.uuid,
    );
  await click("Begin");
  for (const [choice, names] of [
    ["On", ["Lid", "Mail", "Sword"]],
    ["Next", ["Hook", "Lid", "Mail"]],
    ["Restart", ["Jerkin", "Sword"]],
  ]) {
    await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
    await button(reader.locator(".sw-reader-page"), choice).click();
    await expect.poll(equipped).toEqual(names);
  }
});

test("a loss in one book and a rest in another are both undone, whichever is restarted first", async ({ world }) => {
  const [gm] = await joinAll(world, "gm");
  const bookWith = (title, mark) =>
    makeBook(gm, `---\ntitle: ${title}\n---\n## 1\n[On](#2)\n## 2\n${mark} [[/end bad]]`);
  const [fall, inn] = [await bookWith("Fall", "[[/lose endurance 8]]"), await bookWith("Inn", "[[/rest]]")];
  const ada = await makeActor(gm, {});
  await sees(gm, ada);
  async function inBook(book, name, section) {
    const { reader, at } = await openReader(gm, book, ada);
    await expect(reader.locator(".sw-sheet")).toHaveAttribute("aria-busy", "false");
    await button(reader.locator(".sw-reader-page"), name).click();
    await at(section);
  }
  for (const book of [fall, inn]) await inBook(book, "Begin", "1");
  for (const order of [
    [fall, inn],
    [inn, fall],
  ]) {
    for (const book of [fall, inn]) await inBook(book, "On", "2");
    for (const book of order) await inBook(book, "Restart", "1");
    await expectEndurance(gm, ada).toBe(12);
  }
});

test("a reading that was saved in format 1 goes on in mid-fight, and its bookmark gives back a whole stack", async ({
  world,
}) => {
  const [gm] = await joinAll(world, "gm");
  const fight = "[[/lose gear Rations]] [[/foe Dog dice=1 endurance=6]] [[/fight win=3 lose=3]]";
  const book = await makeBook(gm, `---\ntitle: Old\n---\n## 1\n[On](#2)\n## 2\n${fight}\n## 3\n[[/end good]]`);
  const source = JSON.stringify({ type: "gear", name: "Rations", system: { quantity: 5 } });
  const vitals = { endurance: 12, will: 6, conditions: [] };
  const place = {
    section: "1",
    previous: "",
    forced: "",
    skipped: [],
    engaged: -1,
    awaiting: "none",
    foe: 0,
    foeEndurance: 0,
    codewords: [],
    rituals: [],
    wealth: 0,
    advances: 0,
    gearGiven: [],
    gearTaken: [],
  };
  const progress = {
    ...place,
    section: "2",
    previous: "1",
    engaged: 0,
    foeEndurance: 3,
    gearTaken: [{ key: "rations", name: "Rations", kind: "kit", weapon: "ordinary", source }],
    step: 5,
    trail: ["1", "2"],
    bookmarks: [{ ...place, ...vitals }],
    firstEndurance: 12,
    firstWill: 6,
  };
  const readings = [{ book: book.uuid, progress, left: vitals }];
  const ada = await makeActor(gm, { items: [skill("Combat", 2)], system: { format: 1, readings } });
  const { at, click } = await openReader(gm, book, ada);
  await gm.scriptFaces(d6(6, 6, 1));
  await click("Trade blows");
  await at("3");
  await click(/^Section 1/);
  await at("1");
  await itemsOf(gm, ada).toMatchObject({ Rations: 5 });
  await expectEndurance(gm, ada).toBe(12);
});
