import { listOf, t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { addToFight, type Foes } from "../../play/actions/add-foes.ts";
import { worldFoe } from "../../play/actions/import-foe.ts";
import { requireGM } from "../../play/world/characters.ts";
import { foesCalled, knownFoes } from "../../play/world/known-foes.ts";
import { FOE_COUNT, readFoesLink } from "../../rules/foes/link.ts";
import { board } from "../windows.ts";
import { Mistake } from "./mistake.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

function foesIn(body: string) {
  const link = readFoesLink(body);
  if ("mistake" in link) throw new Mistake(link.mistake, link.value, FOE_COUNT);
  const known = knownFoes();
  return link.foes.map(({ name, count }) => {
    const [found] = foesCalled(name, known);
    if (!found) throw new Mistake("foe", name);
    return { wanted: name, name: found.name, count };
  });
}

export const foesVerb: PlainVerbRules = {
  glyph: "crossed-swords",
  gmOnly: true,

  summary: (body) =>
    listOf(foesIn(body).map(({ name, count }) => (count === 1 ? name : t("SW.Foes.several", { name, count })))),

  async run(body, typed) {
    requireGM();
    const named = foesIn(body);
    const present = game.combat;
    const followed = present?.getFlag(SYSTEM_ID, "foeLinks") ?? [];
    // A GM who clicks a link again is looking for its fight, not for twice the foes.
    if (present && !typed && followed.includes(body)) {
      inform(t("SW.Foes.alreadyThere"));
      return board(present);
    }
    const foes: Foes[] = [];
    for (const { wanted, count } of named) foes.push({ actor: await worldFoe(wanted), count });
    const combat = await addToFight(foes, present, { usesScene: true });
    if (!typed) await combat.update({ flags: { [SYSTEM_ID]: { foeLinks: [...followed, body] } } });
    return board(combat);
  },
};
