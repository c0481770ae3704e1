type Described = Actor.Implementation | Item.Implementation;

function sourceOf(document: Described): string {
  const stored: unknown = foundry.utils.getProperty(document._source, "system.description");
  return typeof stored === "string" ? stored : "";
}

/** A description for the `sw.prose` partial. Secret blocks are left out for anyone but an owner. */
export async function proseOf(document: Described, editing: boolean) {
  const source = sourceOf(document);
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML(source, { secrets: document.isOwner, relativeTo: document });
  return { html, editing, source: editing ? source : "", uuid: document.uuid };
}

/** Saves what is typed in an editor that is about to go: by itself it saves only when its own button is pressed. */
export async function saveProse(sheet: { readonly document: Described; readonly element: HTMLElement }): Promise<void> {
  const editor = sheet.element.querySelector("prose-mirror");
  const description: unknown = editor && "value" in editor && editor.value;
  const { document } = sheet;
  if (typeof description !== "string" || description === sourceOf(document) || !document.isOwner) return;
  // A sheet also closes because its document was deleted.
  if (document.pack || fromUuidSync(document.uuid)) await document.update({ system: { description } });
}
