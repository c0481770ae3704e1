import { expect, test } from "./driver/index.ts";
import { openAt } from "./support/desk.ts";
import { button, gear, makeActor, skill } from "./support/game.ts";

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

  const html = await frame.locator("html").evaluate(({ outerHTML }) => `<!doctype html>${outerHTML}`);
  const copy = await gm.page.context().newPage();
  await copy.goto(new URL("systems/shattered-worlds/system.json", gm.page.url()).href);
  await copy.setContent(html);
  for (const format of ["A4", "Letter"]) {
    const pdf = await copy.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await copy.close();
});
