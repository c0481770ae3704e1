/** A description for the `sw.prose` partial. Secret blocks are left out for anyone but an owner. */
export async function proseOf(document: Actor.Implementation | Item.Implementation, editing: boolean) {
  const stored: unknown = foundry.utils.getProperty(document._source, "system.description");
  const source = typeof stored === "string" ? stored : "";
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML(source, { secrets: document.isOwner, relativeTo: document });
  return { html, editing, source: editing ? source : "", uuid: document.uuid };
}
