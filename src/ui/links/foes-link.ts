import { listOf, t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { save } from "../../platform/socket.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { addToFight, type Foes } from "../../play/actions/add-foes.ts";
import { worldFoe } from "../../play/actions/import-foe.ts";
import { rosterOf } from "../../play/world/board/roster.ts";
import { requireGM } from "../../play/world/characters.ts";
import { requireStanding } from "../../play/world/fights.ts";
import { foesCalled, knownFoes } from "../../play/world/known-foes.ts";
import { FOE_COUNT, readFoesLink } from "../../rules/foes/link.ts";
import { choose } from "../dialogs/choice.ts";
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

/** Whether a link's foes `join` a combat that has begun, or `replace` it. Null if the GM thinks again. */
function askAbout(combat: Combat.Implementation, heading: string): Promise<string | null> | string {
  const standing = rosterOf(combat).filter((member) => member.standing);
  if (!["party", "foes"].every((side) => standing.some(({ team }) => team === side))) return "replace";
  return choose({
    title: "SW.Link.underWay.title",
    heading,
    img: iconPath("crossed-swords"),
    text: t("SW.Link.underWay.text"),
    answers: [
      { id: "join", label: t("SW.Link.underWay.join") },
      { id: "replace", label: t("SW.Link.underWay.replace") },
    ],
  });
}

export const foesVerb: PlainVerbRules = {
  glyph: "crossed-swords",
  forPlayers: () => t("SW.Foes.aFight"),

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
    const answer = present?.started && !typed ? await askAbout(present, foesVerb.summary(body)) : "join";
    if (answer === null) return undefined;
    const foes: Foes[] = [];
    for (const { wanted, count } of named) foes.push({ actor: await worldFoe(wanted), count });
    // Every new token of a beaten actor would be out from the start.
    for (const { actor } of foes) requireStanding(actor);
    if (present && answer === "replace") await save<unknown>(() => present.delete());
    const combat = await addToFight(foes, answer === "join" ? present : null, { usesScene: true });
    if (typed) return board(combat);
    const foeLinks = [...(combat === present ? followed : []), body];
    await combat.update({ flags: { [SYSTEM_ID]: { foeLinks } } });
    // This opens the players' boards, so that they can give orders before the first round.
    if (!combat.started) await combat.startCombat();
    return board(combat);
  },
};
