import { isConnected } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";

type Described = Actor.Implementation | Item.Implementation;

/** Text that could not be saved, by its document's UUID. The editor offers it again, even after the sheet is closed. */
const unsaved = new Map<string, string>();
/** What each editor held when its own button last saved it. */
const lastSaved = new WeakMap<Element, string>();

function sourceOf(document: Described): string {
  const stored: unknown = foundry.utils.getProperty(document._source, "system.description");
  return typeof stored === "string" ? stored : "";
}

const textIn = (editor: Element | null | undefined): string | undefined =>
  editor && "value" in editor && typeof editor.value === "string" ? editor.value : undefined;

/** What the editor on the page began with, if it has been typed in since. */
function startOfTyping(sheet: HTMLElement | undefined): string | undefined {
  const editor = sheet?.querySelector("prose-mirror");
  const began = editor?.parentElement?.dataset.stamp;
  return editor && textIn(editor) !== (lastSaved.get(editor) ?? began) ? began : undefined;
}

/** A description for the `sw.prose` partial. Secret blocks are left out for anyone but an owner. */
export async function proseOf(document: Described, editing: boolean, sheet?: HTMLElement) {
  const { uuid, isOwner } = document;
  const stored = sourceOf(document);
  const held = editing ? unsaved.get(uuid) : undefined;
  const editor = foundry.applications.ux.TextEditor.implementation;
  const source = held ?? stored;
  const html = await editor.enrichHTML(source, { secrets: isOwner, relativeTo: document });
  if (!editing) return { html, editing, uuid };
  // An editor is replaced when its stamp changes, so one that is being typed in keeps the stamp that it has.
  const stamp = startOfTyping(sheet) ?? source;
  const theirs = stamp !== source && held === undefined && { html };
  return { html, editing, uuid, source, stamp, theirs, isUnsaved: held !== undefined };
}

/** Call when an editor's own button is pressed, with whether its text can be sent. */
export function noteProseSaved(editor: Element, { uuid }: Described, isSent: boolean): void {
  const text = textIn(editor) ?? "";
  lastSaved.set(editor, text);
  if (isSent) unsaved.delete(uuid);
  else unsaved.set(uuid, text);
}

/** Saves what is typed in an editor that is about to go: by itself it saves only when its own button is pressed. */
export async function saveProse(sheet: { readonly document: Described; readonly element: HTMLElement }): Promise<void> {
  const { document } = sheet;
  const editor = sheet.element.querySelector("prose-mirror");
  const description = textIn(editor);
  if (!editor || description === undefined || !document.isOwner) return;
  noteProseSaved(editor, document, description === sourceOf(document) || isConnected());
  if (description === sourceOf(document)) return;
  if (!isConnected()) throw new Refusal("notSaved");
  // A sheet also closes because its document was deleted.
  if (document.pack || fromUuidSync(document.uuid)) await document.update({ system: { description } });
}
