/** Opens a document's sheet, which a module may have replaced with one of the older kind. */
export async function openSheet(document: { readonly sheet: unknown } | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else if (isOlderSheet(sheet)) sheet.render(true);
}

const isOlderSheet = (sheet: unknown): sheet is { render(force: boolean): unknown } =>
  typeof sheet === "object" && sheet !== null && "render" in sheet;
