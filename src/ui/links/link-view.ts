import { renderTemplate } from "../shared/templates.ts";
import type { PlainVerb, Verb } from "./patterns.ts";

export interface LinkView {
  readonly text: string;
  readonly glyph?: string;
  /** Shown more quietly, after the text. */
  readonly detail?: string;
  /** Why the text is not a link. */
  readonly fault?: string;
  /** The command that a click runs. With a label for it, the GM also gets a button that asks the players. */
  readonly roll?: { readonly verb: Verb | PlainVerb; readonly body: string; readonly askLabel: string | false };
  /** Where a gamebook's mark leads. One with a page is a link that Foundry follows. */
  readonly ways?: readonly { readonly text: string; readonly page: JournalEntryPage.Implementation | undefined }[];
}

export async function drawLink(view: LinkView): Promise<HTMLElement | null> {
  const ways = view.ways?.map(({ text, page }) => ({ text, anchor: page?.toAnchor({ name: text }).outerHTML }));
  const holder = document.createElement("template");
  holder.innerHTML = await renderTemplate("shared/link", { ...view, ways });
  return holder.content.querySelector("span");
}
