import { t } from "../../platform/i18n.ts";
import { showPage } from "../../play/actions/show-item.ts";
import { requireGM } from "../../play/world/characters.ts";
import { documentCalled } from "./document-called.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

function pageCalled(body: string) {
  const pages = game.journal.contents.flatMap((journal) => journal.pages.filter(({ type }) => type === "text"));
  return documentCalled(pages, body, "page");
}

export const handoutVerb: PlainVerbRules = {
  glyph: "chat-bubble",
  forPlayers: () => t("SW.Link.aHandout"),

  summary: (body) => pageCalled(body).name,

  run(body) {
    requireGM();
    return showPage(pageCalled(body));
  },
};
