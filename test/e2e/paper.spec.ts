import { expect, test } from "./driver/index.ts";
import { openAt } from "./support/desk.ts";
import { button, gear, joinAll, makeActor, skill } from "./support/game.ts";

async function expectOnePage({ page }) {
  const html = await page
    .frameLocator("#sw-paper")
    .locator("html")
    .evaluate(({ outerHTML }) => `<!doctype html>${outerHTML}`);
  const copy = await page.context().newPage();
  await copy.goto(new URL("systems/shattered-worlds/system.json", page.url()).href);
  await copy.setContent(html);
  for (const format of ["A4", "Letter"]) {
    const pdf = await copy.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await copy.close();
}

test("a hero with a great deal on their sheet prints on one page, with no secrets", async ({ world }) => {
  const gm = await world.join("gm");
  const many = (make) => Array.from({ length: 25 }, (_, index) => make(index));
  const description = `${"<p>She went a long way round, and then further.</p>".repeat(8)}<section class="secret"><p>A spy.</p></section>`;
  const items = [...many((at) => skill(`Skill ${at}`, 2)), ...many((at) => gear(`Thing ${at}`))];
  const sheet = await openAt(
    gm,
    await makeActor(gm, { name: "Ada <b>", ruleset: "kaboom", items, system: { description } }),
  );
  await button(sheet, "Story").click();
  await button(sheet, "Print this sheet").click();
  const frame = gm.page.frameLocator("#sw-paper");
  await expect(frame.locator(".sw-paper")).toHaveAttribute("style", /zoom/);
  await expect(frame.locator("h1")).toHaveText("Ada <b>");
  await expect(frame.locator("body")).toContainText(/Skill 24.*Thing 24.*a long way round/s);
  await expect(frame.locator("body")).not.toContainText("A spy");

  await expectOnePage(gm);
});

test("the GM's screen and the players' aid print on one page, at full size", async ({ world }) => {
  const [gm, player] = await joinAll(world, "gm", "player1");
  for (const [seat, pack, name, words] of [
    [gm, "guides", "The GM's Screen", /Desperate.*You stop/s],
    [player, "rules", "At a glance", /Say what you do.*Advances/s],
  ]) {
    await seat.page.evaluate(
      async ([pack, name]) => {
        const [journal] = await game.packs.get(`shattered-worlds.${pack}`).getDocuments();
        await journal.sheet.render({ force: true, pageId: journal.pages.getName(name).id });
      },
      [pack, name],
    );
    await button(seat.page, "Print this page").click();
    const paper = seat.page.frameLocator("#sw-paper").locator(".sw-printed");
    await expect(paper.locator("h1")).toHaveText(name);
    await expect(paper).toContainText(words);
    await expect(paper).not.toContainText("Print this page");
    await expectOnePage(seat);
    await expect(paper).not.toHaveAttribute("style", /zoom/);
  }
});
