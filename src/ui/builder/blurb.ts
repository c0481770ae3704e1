const known = new Map<string, Promise<string[]>>();

async function paragraphsIn(source: string): Promise<string[]> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, { secrets: false });
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const paragraphs = body.querySelector("p") ? [...body.querySelectorAll("p")] : [body];
  return paragraphs.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** An item's description as plain paragraphs, with no secrets, and with links as their names. */
export function blurbOf({ system }: Item.OfType<"skill" | "living" | "ability" | "gear" | "spell">): Promise<string[]> {
  const blurb = known.get(system.description) ?? paragraphsIn(system.description);
  known.set(system.description, blurb);
  return blurb;
}
