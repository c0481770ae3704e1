// What a user does with windows, the hotbar and the mouse.
import { expect } from "../driver/index.ts";
import { button, sees } from "./game.ts";

/** Opens a document's sheet at a place of its own, so that two can be reached at once. */
export async function openAt(seat, { uuid }, position = {}) {
  if (!uuid.startsWith("Compendium.")) await sees(seat, { uuid });
  const sheet = await seat.openSheet(uuid);
  await seat.page.evaluate(
    async ([uuid, position]) => void (await fromUuid(uuid)).sheet.setPosition({ top: 50, ...position }),
    [uuid, position],
  );
  return sheet;
}

export const closeWindows = (seat) =>
  seat.page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.hasFrame && app.element.matches(".sw, .sheet")) await app.close();
  });

export const itemOf = (actor, name) => ({ uuid: `${actor.uuid}.Item.${actor.items[name]}` });

export const row = (sheet, name) =>
  sheet.locator(".sw-row").filter({ has: sheet.page().getByText(name, { exact: true }) });

export const slot = (seat, number) => seat.page.locator(`#hotbar [data-slot="${number}"]`);

export const rollDialog = (seat) => seat.page.locator(".sw-roll-dialog");

export const notice = (seat, text) =>
  expect(seat.page.locator(".notification", { hasText: text }).first()).toBeVisible();

export const edit = async (sheet) => {
  await sheet.locator(".sw-mode").click();
  await expect(button(sheet, "Done")).toBeVisible();
};

export const namesOf = (seat, { uuid }, kind) =>
  expect.poll(() =>
    seat.page.evaluate(
      ([uuid, kind]) =>
        fromUuidSync(uuid)
          .owned(kind)
          .map(({ name }) => name),
      [uuid, kind],
    ),
  );

export const messageData = (seat, id) => seat.page.evaluate((id) => game.messages.get(id).toObject(), id);

/** Makes a journal that every player can read, from its pages' HTML by name. */
export const makeJournal = (gm, pages) =>
  gm.page.evaluate(async (pages) => {
    const data = Object.entries(pages).map(([name, content], sort) => ({
      name,
      sort,
      type: "text",
      text: { content },
    }));
    const { uuid } = await JournalEntry.create({ name: "Notes", pages: data, ownership: { default: 2 } });
    return { uuid };
  }, pages);
