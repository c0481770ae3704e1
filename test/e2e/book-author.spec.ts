import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";
import { beginReading, downloaded, importBook, journals, openCheck, openImport, pick } from "./support/author.ts";
import { expectAccessible } from "./support/axe.ts";
import { button, makeActor, skill, update, valueOf } from "./support/game.ts";

const numbered = (title, ...bodies) =>
  `# ${title}\n\n${bodies.map((body, at) => `## ${at + 1}\n\n${body}\n`).join("\n")}`;

const SCRIPT = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>';

test("a file is previewed, imported as text, and kept from players' sidebars @both", async ({ world }) => {
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const window = await openImport(gm);
  const status = window.getByRole("status");

  await pick(window, "book.pdf", "%PDF-1.7");
  await expect(status).toContainText("This is a PDF file. Save it as plain text");
  const drop = (name, make) =>
    window.evaluate(
      (element, [name, { text, size }]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text ?? new Uint8Array(size)], name));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, make],
    );
  await drop("vast.txt", { size: 20 * 2 ** 20 + 1 });
  await expect(status).toContainText("larger than 20 MB");
  await drop("long.txt", { text: Array.from({ length: 50_001 }, (_, at) => `${at}\n.\n`).join("") });
  await expect(status).toContainText("more than 50,000 sections");
  await expect(button(window, "Import")).toBeHidden();

  const asText = (words) => words.replaceAll("<", "&lt;");
  const prose = `${SCRIPT} Roll [[1d6]] or press @UUID[Macro.abcdefghabcdefgh]{this}.`;
  await drop("ford.md", {
    text: numbered(
      `Ford ${asText(SCRIPT)}`,
      `${asText(prose)}\n\nTurn to 2 or turn to 9.<script>window.ran=1</script>`,
      "[[/end good]]",
    ),
  });
  await expect(window.locator("[data-kind=faults] li")).toHaveText(/Section 1 It leads to 9, but .*\s+line 7/);
  await expect(window.locator("[data-kind=doubts] li").first()).toContainText("“<script>” is not part of the story");
  expect(await journals(gm)).toEqual([]);
  await expectAccessible(window.locator(".sw-sheet"));

  await button(window, "Import").dblclick();
  await expect(status).toContainText("is in the journals");
  const [journal, ...others] = await journals(gm);
  expect(others).toEqual([]);
  expect(journal).toMatchObject({ name: `Ford ${SCRIPT}`, flags: { book: true } });
  expect(journal.pages.map(({ name }) => name)).toEqual([journal.name, "1", "2"]);

  await button(window, "Check it").click();
  await button(gm.page.locator("#sw-book-check"), /It leads to 9/).click();
  const page = gm.page.locator(".journal-page-content");
  await expect(page).toContainText(SCRIPT);
  expect((await page.innerText()).replaceAll("\u2060", "")).toContain(prose);
  expect(await gm.page.evaluate(() => [globalThis.ran, document.querySelector("img[src=x]")])).toEqual([
    undefined,
    null,
  ]);

  const scripts = [];
  player.page.on("response", (response) => response.url().endsWith(".mjs") && scripts.push(response.text()));
  const reader = await beginReading(player, journal, await makeActor(gm, { owner: "player1" }));
  await expect(reader.locator(".sw-prose")).toContainText(prose);
  // Words that only the Markdown parser and the graph library hold: the import has them, and the reader must not.
  const libraries = async () => (await Promise.all(scripts)).join("").match(/lexInline|nodesep/g) ?? [];
  expect(await libraries()).toEqual([]);

  const asPlayer = await player.page.evaluate(async (uuid) => {
    const { open } = game.system.api;
    const levels = ["LIMITED", "OBSERVER"].map((level) => fromUuidSync(uuid).testUserPermission(game.user, level));
    const refusals = await Promise.all([open.bookImport(), open.bookCheck(uuid)].map((one) => one.catch((e) => e)));
    return { levels, refusals: refusals.map(({ code, message }) => `${code}: ${message}`) };
  }, journal.uuid);
  expect(asPlayer).toEqual({
    levels: [true, false],
    refusals: [
      expect.stringMatching(/^cannotCreateJournal: .*may not create journals/),
      expect.stringMatching(/^cannotInspectBook: .*every path/),
    ],
  });
  expect(new Set(await libraries())).toEqual(new Set(["lexInline", "nodesep"]));
});

test.describe("under a route prefix", () => {
  test.use({ routePrefix: "games" });

  test("the check follows the journal and the hero, and its exports import again", async ({ world }) => {
    const gm = await world.join("gm", { theme: "dark" });
    const hero = await makeActor(gm, { items: [skill("Lore", 2)] });
    const source = numbered("Riddle", "[[/test lore 5 pass=2 fail=3]]", "Yes. [[/end good]]", "No. [[/end bad]]");
    const journal = await importBook(gm, "riddle.md", source);
    const check = await openCheck(gm, journal.uuid);
    const figure = (name) => check.locator(`[data-figure=${name}]`);
    await expect(check).toContainText("The check finds nothing wrong.");
    // Two dice beat 5 in 26 throws of 36.
    await expect(figure("exact").locator("b")).toHaveText("72%");
    await expect(figure("exact")).toContainText("Exact, with the best choices.");
    await expect(check.locator(".sw-costs li")).toHaveText(/Lore against 5 Section 1\s+\+27\.8/);
    await update(gm, { uuid: `${hero.uuid}.Item.${hero.items.Lore}` }, { "system.level": 3 });
    await expect(figure("exact").locator("b")).toHaveText("89%");

    await check.getByRole("button", { name: "1: the start and test" }).press("ArrowDown");
    await expect(check.locator(".sw-node:focus")).toHaveAccessibleName(/ending/);
    await expect(check.locator(".sw-glimpse")).toContainText(/Yes|No/);

    const exported = await downloaded(gm, () => button(check, "Export as Markdown").click());
    const printed = await downloaded(gm, () => button(check, "Export shuffled").click());
    expect([exported.name, printed.name]).toEqual(["riddle.md", "riddle-for-print.md"]);
    expect(printed.text).toMatch(/pass=(\d)[^]*## \1\n\nYes/);

    await update(gm, journal.pages[3], { name: "2", "text.content": "<p>No. Turn to 7.</p>" });
    await expect(check.locator("[data-kind=faults] li")).toHaveText([/same number or name/, /It leads to 7/]);
    await expect(check.locator(".sw-node")).toHaveCount(2);
    await expectAccessible(gm.page.locator(".sw-author .sw-sheet"));
    await button(check, /same number or name/).click();
    await expect(gm.page.locator(".journal-page-content")).toHaveText("No. Turn to 7.");

    const again = await importBook(gm, exported.name, exported.text);
    const texts = ({ pages }) => pages.map(({ name, html }) => [name, html]);
    expect(texts(again)).toEqual(texts(journal));
  });
});

test("the check of the system's own book gives a ready hero's chances", async ({ world }) => {
  const gm = await world.join("gm");
  const check = await openCheck(gm);
  const sections = readFileSync("packs/books/mother-ballast-sits-down.md", "utf8").match(/^## /gm).length;
  await expect(check.locator(".sw-node")).toHaveCount(sections);
  await expect(check.locator("[data-figure=exact] b")).toHaveText(/^\d+%$/, { timeout: 30_000 });
  await expect(check.locator("optgroup[label='Ready heroes']")).toContainText("Odile Tarpenny");
  await check.locator(".sw-costs button").first().click();
  await expect(check.locator(".sw-node[aria-pressed=true]")).toBeInViewport();
  await expect(button(check, "Import a new draft")).toBeHidden();
  await expectAccessible(check.locator(".sw-sheet"));

  const detached = await gm.detach(check);
  await detached.locator('.sw-node[data-section="1"]').press("ArrowDown");
  await expect(detached.locator(".sw-glimpse")).toContainText("The bell ropes");
});

test("a new draft that is cut off loses nothing, and importing it again finishes it", async ({ world }) => {
  const gm = await world.join("gm");
  const first = await importBook(
    gm,
    "mill.md",
    numbered("Mill", "The gate. Turn to 2.", "The yard. [[/go 3]] [[/go 4]]", "The loft. [[/end good]]", "The pit."),
  );
  const [, gate, yard, loft] = first.pages;
  const noted = `${loft.html}<section class="secret"><p>Add an owl.</p></section>`;
  await update(gm, loft, { "text.content": noted });
  const readers = {};
  for (const [name, choices] of Object.entries({ Bo: [0, 1], Ada: [0] })) {
    readers[name] = await makeActor(gm, { name });
    const reader = await beginReading(gm, first, readers[name]);
    for (const [at, choice] of choices.entries()) {
      await expect(reader.locator(".sw-folio")).toHaveText(String(at + 1));
      await reader.locator(`[data-choice="${choice}"]`).first().click();
    }
    await expect(reader.locator(".sw-prose")).toContainText(name === "Bo" ? "The pit." : "The yard.");
  }
  const opening = numbered("Mill", "The gate. Turn to 2.", "A dog. Turn to 3.", "The yard. [[/go 5]] [[/go 1]]");
  const second = `${opening}\n## 5\n\nThe loft. [[/end good]]\n`;

  const offer = async () => {
    const window = await openImport(gm);
    await pick(window, "mill.md", second);
    await expect(window.getByLabel("Import as")).toHaveValue(first.uuid);
    return window;
  };
  const cut = world.traffic.cutAfterWrites("gm", 3);
  await button(await offer(), "Replace the draft").click();
  await cut;
  await gm.reload();
  const [, copy] = await journals(gm);
  expect(copy.pages.map(({ html }) => html)).toEqual(first.pages.map(({ html }) => html).with(3, noted));

  const check = await openCheck(gm);
  await check.locator("[name=book]").selectOption(copy.uuid);
  await expect(check).toContainText("Section 4 There is no way on.");

  const window = await offer();
  await expect(window).toContainText("The last import into this book was cut off.");
  await window.getByLabel("Keep a copy").uncheck();
  await button(window, "Replace the draft").click();
  await expect(window.getByRole("status")).toHaveText(/Kept their place: Ada\.\s*Put back .*: Bo\./);
  for (const hero of Object.values(readers))
    expect(await valueOf(gm, hero, "system.readings.0.progress.section")).toBe("3");
  const [book, ...others] = await journals(gm);
  expect(others).toEqual([]);
  expect(book.pages).toMatchObject([
    { id: first.pages[0].id },
    { name: "1", id: gate.id },
    { name: "2", html: expect.stringContaining("A dog.") },
    { name: "3", id: yard.id },
    { name: "5", id: loft.id, html: noted },
  ]);
});

test("a large book is mapped in part, and wealth without end does not stop its chance", async ({ world }) => {
  const gm = await world.join("gm");
  const rooms = Array.from({ length: 150 }, (_, at) => `Turn to ${at + 2}.`);
  const gamble = "[[/gain wealth 1]] [[/go 1]] [[/go 2 if=wealth:9]]";
  const journal = await importBook(gm, "long.md", numbered("Long", ...rooms.with(0, gamble), "[[/end good]]"));
  const check = await openCheck(gm, journal.uuid);
  await expect(check).toContainText("31 sections are off this map");
  await check.getByRole("button", { name: "120: leads off the map" }).press("Enter");
  await expect(check.getByRole("button", { name: "151: good ending" })).toBeAttached();
  await expect(check.locator(".sw-node:focus")).toHaveText("120");
  await expect(check.getByRole("status")).toContainText(/100%\s+Exact/, { timeout: 30_000 });
});
