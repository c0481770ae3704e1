// The first ten slots. Source: types client/applications/ui/hotbar and client/hooks; dnd5e dnd5e.mjs.
import { asText, type Data } from "../../common/objects.ts";
import { setDragEventData } from "../applications/drag-drop.ts";
import { getDocumentClass } from "../core/config.ts";
import { button, closest, h, keepingFocus } from "../core/dom.ts";
import { game, ui, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { BaseDocument } from "../documents/base.ts";
import { Macro } from "../documents/macro.ts";
import { onWrite } from "../documents/responses.ts";
import { fromUuid } from "../documents/uuid.ts";
import { onStartUp, stage } from "../screens/shell.ts";
import { acceptDrops } from "./controls.ts";

const element = h("aside", { id: "hotbar", "aria-label": "Hotbar" });
const hotbar = { id: "hotbar", element, page: 1, locked: false };

/** Core's own macro draws from a table, and opens the sheet of anything else. */
async function macroFor(dropped: BaseDocument): Promise<Macro | undefined> {
  const macroClass = getDocumentClass("Macro");
  if (dropped instanceof Macro)
    return dropped.pack ? macroClass.create({ ...world.macros.fromCompendium(dropped), author: game.userId }) : dropped;
  if (!game.user.can("MACRO_SCRIPT")) return void ui.notifications.warn("You may not create script macros.");
  const found = `(await fromUuid(${JSON.stringify(dropped.uuid)}))`;
  const { name, img } = dropped._source;
  const does =
    dropped.documentName === "RollTable"
      ? { name, command: `await ${found}?.draw();` }
      : { name: `Display ${asText(name)}`, command: `await ${found}?.sheet?.render({ force: true });` };
  return macroClass.create({ ...does, type: "script", ...(typeof img === "string" && { img }) });
}

async function onDrop(data: Data, slot: number): Promise<void> {
  if (!Hooks.call("hotbarDrop", hotbar, data, slot)) return;
  const dropped = await fromUuid(asText(data.uuid));
  const macro = dropped && (await macroFor(dropped));
  if (macro)
    await game.user.assignHotbarMacro(macro, slot, typeof data.slot === "number" ? { fromSlot: data.slot } : {});
}

function slotOf({ slot, macro }: { slot: number; macro: Macro | null }): HTMLElement {
  const item = h("li", { class: "slot", "data-slot": slot }, h("kbd", {}, String(slot % 10)));
  if (macro) {
    const run = button("", () => macro.execute(), { class: "run", title: macro.name, "aria-label": macro.name });
    run.append(h("img", { src: macro.img, alt: "", draggable: "false" }));
    const clear = () => game.user.assignHotbarMacro(null, slot);
    item.append(run, button("×", clear, { class: "row-tool", "aria-label": `Clear slot ${slot}` }));
    item.draggable = true;
    item.addEventListener("dragstart", (event) => setDragEventData(event, { ...macro.toDragData(), slot }));
  }
  return acceptDrops(item, (data) => onDrop(data, slot));
}

function draw(): void {
  keepingFocus(element, () => element.replaceChildren(h("ol", {}, ...game.user.getHotbarMacros().map(slotOf))));
}

/** Unconfirmed, stricter reading: a button in a form keeps the keys, as a text box does. */
function onKey(event: KeyboardEvent): void {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (!digit || event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (closest(event, "input, select, textarea, [contenteditable], form button")) return;
  void game.user
    .getHotbarMacros()
    .at(Number(digit) - 1)
    ?.macro?.execute();
}

export function installHotbar(): void {
  onStartUp(() => {
    ui.hotbar = hotbar;
    stage.append(element);
    draw();
    onWrite(({ documentName }) => ["User", "Macro"].includes(documentName) && draw());
    document.addEventListener("keydown", onKey);
  });
}
