// Source: types client/applications/sidebar/tabs/compendium-directory and client/applications/sidebar/apps/compendium.
import { asText, type Data } from "../../common/objects.ts";
import { PlainWindow } from "../applications/application.ts";
import { setDragEventData } from "../applications/drag-drop.ts";
import { getDocumentClass } from "../core/config.ts";
import { button, h, type Child } from "../core/dom.ts";
import { game, ui, worldCollection } from "../core/game.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { makeDraggable } from "../screens/directory.ts";
import { registerSidebarTab } from "../screens/shell.ts";
import { note } from "./controls.ts";

const byName = (a: { name?: unknown }, b: { name?: unknown }): number => asText(a.name).localeCompare(asText(b.name));

function entryRow(pack: CompendiumCollection, entry: Data): HTMLElement {
  const [id, name] = [asText(entry._id), asText(entry.name)];
  const open = async () => (await pack.getDocument(id))?.sheet?.render({ force: true });
  const bringIn = async () => {
    if (await worldCollection(pack.documentName)?.importFromCompendium(pack, id))
      ui.notifications.info(`Imported ${name}.`);
  };
  const row = h(
    "li",
    { class: "directory-item", "data-entry-id": id, draggable: "true" },
    typeof entry.img === "string" && h("img", { src: entry.img, alt: "", draggable: "false" }),
    button(name, open, { class: "entry-name" }),
    getDocumentClass(pack.documentName).canUserCreate(game.user) &&
      button("Import", bringIn, { class: "chip", "aria-label": `Import ${name}` }),
  );
  row.addEventListener("dragstart", (event) =>
    setDragEventData(event, { type: pack.documentName, uuid: pack.getUuid(id) }),
  );
  return row;
}

function listOf(pack: CompendiumCollection, folderId: string | null): HTMLElement {
  const isInside = ({ folder }: Data) => (pack.folders.get(asText(folder))?.id ?? null) === folderId;
  const folders = pack.folders
    .filter(({ _source }) => isInside(_source))
    .sort(byName)
    .map((folder) => {
      const header = makeDraggable(h("div", { class: "folder-header" }, h("strong", {}, folder.name)), folder);
      return h("li", { class: "folder", "data-folder-id": folder.id }, header, listOf(pack, folder.id));
    });
  const entries = pack.index.filter(isInside).sort(byName);
  return h("ul", { class: "directory-list" }, ...folders, ...entries.map((entry) => entryRow(pack, entry)));
}

class Compendium extends PlainWindow {
  constructor(readonly collection: CompendiumCollection) {
    super({
      id: `compendium-${collection.collection.replace(".", "_")}`,
      classes: ["plain-sheet", "compendium-directory"],
      window: { title: collection.title },
      position: { width: 320, height: 600, left: 258, top: 48 },
    });
  }

  _content(): Node[] {
    return [h("div", { class: "plain-body" }, listOf(this.collection, null))];
  }
}

const viewers = new Map<CompendiumCollection, Compendium>();

async function openPack(pack: CompendiumCollection): Promise<void> {
  if (!pack.visible) return void ui.notifications.warn("You may not view this compendium.");
  const viewer = viewers.get(pack) ?? new Compendium(pack);
  viewers.set(pack, viewer);
  await viewer.render({ force: true });
}

function packList(): Child[] {
  const rows = game.packs
    .filter(({ visible }) => visible)
    .map((pack) =>
      h(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        button(pack.title, () => pack.render(true), { class: "entry-name" }),
        h("small", {}, pack.documentName),
      ),
    );
  return [rows.length ? h("ul", { class: "directory-list" }, ...rows) : note("No compendia.")];
}

export function installCompendia(): void {
  CompendiumCollection.viewer = openPack;
  registerSidebarTab({ id: "compendium", label: "Compendia", order: 80, watches: [], render: packList });
}
