// What the system relies on in Foundry's windows and text. Each is a row of a table in docs/foundry.md.
import { SYSTEM_ID } from "../../platform/system.ts";
import { expectSame, expectSoon, find, required, skip } from "./check.ts";
import type { Check } from "./fixtures.ts";

const enrich = (text: string): Promise<string> => foundry.applications.ux.TextEditor.implementation.enrichHTML(text);

/** Presses a key whose code Foundry binds to nothing, and says whether Foundry heard it. */
function isHeard(target: HTMLElement): boolean {
  const key = { key: "Enter", code: "F19", bubbles: true };
  target.dispatchEvent(new KeyboardEvent("keydown", key));
  const heard = game.keyboard.downKeys.has(key.code);
  document.body.dispatchEvent(new KeyboardEvent("keyup", key));
  return heard;
}

/** What bare elements look like once our reset has undone Foundry's styles. */
const PLAIN = {
  "margin-top": "0px",
  "text-transform": "none",
  "text-shadow": "none",
  "box-shadow": "none",
  float: "none",
};

export const SCREEN_CHECKS = {
  async partsKept(make) {
    const sheet = await make.sheet(await make.actor());
    const part = find(sheet.element, "[data-application-part]");
    await sheet.render();
    expectSame(part.isConnected, true);
  },

  async dropOnce(make) {
    const [actor, item] = [await make.actor(), await make.item("gear")];
    const sheet = await make.sheet(actor);
    await sheet.render();
    let drops = 0;
    const hook = Hooks.on("dropActorSheetData", ({ id }) => {
      if (id === actor.id) drops++;
      return id !== actor.id;
    });
    make.afterwards(() => Hooks.off("dropActorSheetData", hook));
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
    find(sheet.element, ".sw-page").dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
    await expectSoon(() => drops > 0, true);
    expectSame(drops, 1);
  },

  async formSaves(make) {
    const item = await make.item("gear");
    const { element } = await make.sheet(item);
    find(element, '[data-action="toggleEditing"]').click();
    await expectSoon(() => element.querySelector("prose-mirror") !== null, true);
    Object.assign(find(element, 'input[name="system.cost"]'), { value: "3" }).dispatchEvent(
      new Event("change", { bubbles: true }),
    );
    await expectSoon(() => foundry.utils.getProperty(item, "system.cost"), 3);
    Object.assign(find(element, "prose-mirror"), { value: "<p>Saved</p>" });
    await expectSoon(() => foundry.utils.getProperty(item, "system.description"), "<p>Saved</p>");
  },

  async windowIds(make) {
    const sheet = await make.sheet(await make.item("gear"));
    expectSame(foundry.applications.instances.get(sheet.element.id) === sheet, true);
  },

  async journalSheet(make) {
    const journal = required(await JournalEntry.create(make.named), "JournalEntry");
    let hasFired = false;
    const hook = Hooks.on("renderJournalEntrySheet", ({ document }) => void (hasFired ||= document === journal));
    make.afterwards(() => Hooks.off("renderJournalEntrySheet", hook));
    const sheet = await make.sheet(journal);
    await sheet.close({ animate: false });
    const level = Number(foundry.utils.getProperty(sheet.options, "viewPermission"));
    expectSame([hasFired, level <= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED, sheet.rendered], [true, true, false]);
  },

  async keysStopped(make) {
    const { element } = await make.sheet(await make.actor());
    if (!isHeard(document.body)) skip("noKeys");
    expectSame(isHeard(find(element, ".sw-page")), false);
  },

  async worker(make) {
    const address = URL.createObjectURL(new Blob(["postMessage(1)"], { type: "text/javascript" }));
    make.afterwards(() => URL.revokeObjectURL(address));
    const worker = new Worker(address);
    make.afterwards(() => worker.terminate());
    const event = await new Promise<Event>((resolve) =>
      Object.assign(worker, { onmessage: resolve, onerror: resolve }),
    );
    expectSame(event.type, "message");
  },

  async ownLinks() {
    const links = await Promise.all(["[[/best2 3 7]]", "[[/gain codeword Heron]]"].map(enrich));
    expectSame(
      links.map((html) => html.includes("sw-link")),
      [true, true],
    );
  },

  async embeds(make) {
    expectSame((await enrich(`@Embed[${(await make.item("gear")).uuid}]`)).includes("sw-embed"), true);
  },

  sidebarButtons() {
    const directory = document.querySelector("#actors:has(.directory-list)") ?? skip("notDrawn");
    find(directory, ".header-actions + .sw-launchers");
  },

  async styles(make) {
    const { element } = await make.sheet(await make.actor());
    const probe = document.createElement("div");
    probe.innerHTML =
      "<h3>.</h3><p>.</p><ul><li>.</li></ul><button>.</button><label>.</label><table><tr><td>.</td></tr></table>";
    find(element, ".window-content").append(probe);
    const changed = [...probe.querySelectorAll("*")].flatMap((bare) =>
      Object.entries(PLAIN).flatMap(([name, value]) =>
        getComputedStyle(bare).getPropertyValue(name) === value ? [] : `${bare.localName} ${name}`,
      ),
    );
    expectSame([getComputedStyle(probe).fontFamily.includes("SW Text"), changed], [true, []]);
  },

  tours() {
    const tabs = ["chat", "combat", "actors", "journal", "compendium", "settings"];
    const missing = tabs.filter((tab) => !document.querySelector(`#${tab}, #sidebar [data-tab="${tab}"]`));
    expectSame([game.tours.has(`${SYSTEM_ID}.gm`), missing], [true, []]);
  },

  dice3dMark: () => skip("eyes"),
} satisfies Record<string, Check>;
