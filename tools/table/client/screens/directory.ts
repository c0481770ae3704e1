// The sidebar's lists of world documents.
import { asData, asText } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { getDragEventData, setDragEventData } from "../applications/drag-drop.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { button, closest, h, select, type Child } from "../core/dom.ts";
import { game, world, worldCollection } from "../core/game.ts";
import { i18n } from "../core/i18n.ts";
import type { BaseDocument } from "../documents/base.ts";
import type { Folder } from "../documents/plain.ts";
import { fromUuid } from "../documents/uuid.ts";
import { ownershipButton } from "./ownership.ts";
import { registerSidebarTab, type SidebarTab } from "./shell.ts";

type Listed = "Actor" | "Item" | "JournalEntry" | "Macro" | "RollTable";

const nameOf = (document: BaseDocument): string => asText(document._source.name);
const createLabel = (name: Listed): string => `Create ${name.replace(/\B[A-Z]/, " $&")}`;
const byName = (a: BaseDocument, b: BaseDocument): number => nameOf(a).localeCompare(nameOf(b));

export function makeDraggable<E extends HTMLElement>(element: E, document: BaseDocument): E {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => {
    event.stopPropagation();
    setDragEventData(event, document.toDragData());
  });
  return element;
}

export async function askForNew(title: string, types?: Record<string, string>) {
  const name = h("label", {}, "Name", h("input", { type: "text", name: "name", required: true, autofocus: true }));
  const type = types && h("label", {}, "Type", Object.assign(select("Type", types, ""), { name: "type" }));
  return DialogV2.input({ window: { title }, content: h("div", {}, name, type), ok: { label: "Create" } });
}

async function createEntry(name: Listed): Promise<void> {
  const types = Object.entries(CONFIG[name].typeLabels).map(([type, label]) => [type, i18n.localize(label)] as const);
  const data = await askForNew(createLabel(name), types.length ? Object.fromEntries(types) : undefined);
  if (data) await worldCollection(name)?.documentClass.create(data, { renderSheet: true });
}

async function createFolder(type: Listed): Promise<void> {
  const data = await askForNew("Create Folder");
  if (data) await getDocumentClass("Folder").create({ ...asData(data), type });
}

export function deleteButton(document: BaseDocument): Child {
  const confirm = async () => {
    const content = h("div", {}, h("p", {}, `Delete ${nameOf(document)} for good?`));
    if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
      await document.delete();
  };
  return (
    document.canUserModify(game.user, "delete") &&
    button("×", confirm, { class: "row-tool", "aria-label": `Delete ${nameOf(document)}` })
  );
}

function entryRow(document: BaseDocument): HTMLElement {
  const open = button(nameOf(document), () => document.sheet?.render({ force: true }), { class: "entry-name" });
  const { img } = document._source;
  const image = typeof img === "string" && h("img", { src: img, alt: "", draggable: "false" });
  return makeDraggable(
    h(
      "li",
      { class: "directory-item", "data-entry-id": document.id },
      image,
      open,
      ownershipButton(document),
      deleteButton(document),
    ),
    document,
  );
}

function listOf(name: Listed, folder: Folder | null): HTMLElement {
  const isInside = ({ _source }: BaseDocument) => (world.folders.get(asText(_source.folder)) ?? null) === folder;
  const folders = world.folders
    .filter((child) => child.type === name && isInside(child))
    .sort(byName)
    .map((child) => {
      const header = makeDraggable(
        h("div", { class: "folder-header" }, h("strong", {}, child.name), deleteButton(child)),
        child,
      );
      return h("li", { class: "folder", "data-folder-id": child.id }, header, listOf(name, child));
    });
  const entries = worldCollection(name)?.filter((document) => document.visible && isInside(document)) ?? [];
  return h("ul", { class: "directory-list" }, ...folders, ...entries.sort(byName).map(entryRow));
}

/** A world document moves to the folder that it is dropped on; anything else is copied there. */
async function onDrop(name: Listed, event: DragEvent): Promise<void> {
  event.preventDefault();
  const folder = closest(event, "[data-folder-id]")?.dataset.folderId ?? null;
  const document = await fromUuid(asText(getDragEventData(event).uuid));
  const collection = worldCollection(name);
  if (document?.documentName !== name || !collection || !game.user.isGM) return;
  if (document.pack || document.parent)
    await collection.documentClass.create({ ...collection.fromCompendium(document), folder });
  else await document.update({ folder });
}

function directory(name: Listed): Child[] {
  const mayCreate = getDocumentClass(name).canUserCreate(game.user);
  const tools = h(
    "div",
    { class: "sidebar-tools header-actions action-buttons" },
    mayCreate && button(createLabel(name), () => createEntry(name)),
    game.user.isGM && button("Create Folder", () => createFolder(name)),
  );
  const list = h("div", { class: "directory" }, listOf(name, null));
  list.addEventListener("dragover", (event) => event.preventDefault());
  list.addEventListener("drop", (event) => void onDrop(name, event));
  return [h("header", { class: "directory-header" }, tools), list];
}

/** A directory is drawn again only for the keys that it shows. Source: types, DocumentDirectory's `renderUpdateKeys`. */
const changesOnlySystem = ({ action, entries }: Write): boolean =>
  action === "update" &&
  entries.every((entry) => Object.keys(entry).every((key) => /^(_id|_stats|system)\b/.test(key)));

export function registerDirectory(name: Listed, tab: Omit<SidebarTab, "watches" | "render">): void {
  registerSidebarTab({ ...tab, watches: [name, "Folder"], ignores: changesOnlySystem, render: () => directory(name) });
}

export function installDirectories(): void {
  registerDirectory("Actor", { id: "actors", label: "Actors", order: 10, hook: "renderActorDirectory" });
  registerDirectory("Item", { id: "items", label: "Items", order: 20, hook: "renderItemDirectory" });
}
