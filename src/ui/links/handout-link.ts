import { t } from "../../platform/i18n.ts";
import { showPage } from "../../play/actions/show-item.ts";
import { requireGM } from "../../play/world/characters.ts";
import { documentCalled, textPages } from "./document-called.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

const pageCalled = (body: string) => documentCalled(textPages(), body, "page");

export const handoutVerb: PlainVerbRules = {
  glyph: "chat-bubble",
  forPlayers: () => t("SW.Link.aHandout"),

  summary: (body) => pageCalled(body).name,

  run(body) {
    requireGM();
    return showPage(pageCalled(body));
  },
};
