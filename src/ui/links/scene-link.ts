import { t } from "../../platform/i18n.ts";
import { seatParty } from "../../play/actions/seat-party.ts";
import { requireGM } from "../../play/world/characters.ts";
import { documentCalled } from "./document-called.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

const sceneCalled = (body: string) => documentCalled(game.scenes.contents, body, "scene");

export const sceneVerb: PlainVerbRules = {
  glyph: "position-marker",
  forPlayers: () => t("SW.Link.aScene"),

  summary: (body) => sceneCalled(body).name,

  async run(body) {
    requireGM();
    const scene = sceneCalled(body);
    await seatParty(scene);
    await scene.activate();
  },
};
