import { t } from "../../platform/i18n.ts";
import { publicBody } from "../../play/world/public-text.ts";
import { printOnOnePage } from "../shared/print.ts";
import { documentCalled, textPages } from "./document-called.ts";
import { Mistake } from "./mistake.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

const mayRead = (page: JournalEntryPage.Implementation): boolean =>
  page.pack ? game.packs.get(page.pack)?.visible === true : page.testUserPermission(game.user, "OBSERVER");

/** A compendium's page goes by its UUID. */
async function pageCalled(body: string): Promise<JournalEntryPage.Implementation> {
  const wanted = body.trim();
  const packed: unknown = wanted.startsWith("Compendium.") ? await fromUuid(wanted).catch(() => null) : null;
  const pages = packed instanceof JournalEntryPage && packed.type === "text" ? [packed] : textPages();
  return documentCalled(pages.filter(mayRead), wanted, "page");
}

/** With no secret blocks, since paper is passed round the table, and without the paragraph that offers to print it. */
async function paperOf(page: JournalEntryPage.Implementation): Promise<string> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const body = publicBody(await editor.enrichHTML(page.text.content ?? "", { secrets: false, relativeTo: page }));
  for (const link of body.querySelectorAll("[data-sw-verb=print]")) link.closest("p")?.remove();
  const { innerHTML } = body.querySelector(":scope > .sw-journal:only-child") ?? body;
  const heading = page.title.show ? `<h1>${foundry.utils.escapeHTML(page.name)}</h1>` : "";
  return `<div class="sw-journal sw-printed">${heading}${innerHTML}</div>`;
}

export const printVerb: PlainVerbRules = {
  glyph: "open-book",

  summary(body) {
    if (!body.trim()) throw new Mistake("missing");
    return t("SW.Link.print");
  },

  async run(body) {
    const page = await pageCalled(body);
    await printOnOnePage(page.name, await paperOf(page), ".sw-printed");
  },
};
