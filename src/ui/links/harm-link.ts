import type { HarmKind } from "../../data/message/deed.ts";
import { type Character, isCharacter } from "../../documents/actor.ts";
import { locale, t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { sendHarm } from "../../play/actions/harm.ts";
import { party, userCharacter } from "../../play/world/characters.ts";
import { harmText } from "../../view/card/extra-throws.ts";
import { targetedCharacters } from "../dialogs/opponents.ts";
import { readHarmCommand } from "./harm-command.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";

/** The user's targets, or else their selected tokens. With neither, a GM means the party and a player their hero. */
export function chosenCharacters(): Character[] {
  const selected: unknown[] = canvas.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const chosen = [targetedCharacters(), selected.filter(isCharacter)];
  return chosen.find((actors) => actors.length > 0) ?? (game.user.isGM ? party() : [userCharacter()]);
}

export const harmVerb = (kind: HarmKind): PlainVerbRules => ({
  glyph: kind === "harm" ? "broken-heart" : "heart-plus",

  summary(body) {
    const command = readHarmCommand(kind, body);
    const { amount, lethality } = command;
    const what = kind === "harm" ? harmText(locale, amount, lethality) : t("SW.Harm.healing", { amount });
    if (command.target) return t("SW.Link.forTarget", { what });
    return command.party ? t("SW.Harm.forParty", { what }) : what;
  },

  run(body) {
    const command = readHarmCommand(kind, body);
    const actors = command.target ? targetedCharacters() : command.party ? party() : chosenCharacters();
    if (command.target && actors.length === 0) return warn(t("SW.Link.noTarget"));
    return sendHarm(kind, actors, command.amount, command);
  },
});
