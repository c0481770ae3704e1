// The Help buttons that a card shows this user.
import { type Character, isCharacter } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { helpOdds } from "../../odds/help.ts";
import { locale } from "../../platform/i18n.ts";
import { seesOdds } from "../../platform/settings.ts";
import { isUpToUser, party } from "../../play/world/characters.ts";
import { isBystander, volunteerFor } from "../../play/world/helpers.ts";
import { meansOn } from "../../play/world/means.ts";
import type { Card } from "../../rules/card.ts";
import { allowsHelp, helpMatters, helpObstacle } from "../../rules/help.ts";
import { pause } from "../../rules/moves.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { TestView } from "../../rules/view.ts";
import { helpButton } from "../../view/card/help.ts";

/** The heroes that this user could send to help. */
function ownHeroes(): Character[] {
  const { character } = game.user;
  return [...new Set([...party(), ...(isCharacter(character) ? [character] : [])])].filter(({ isOwner }) => isOwner);
}

/** One way for a hero who qualifies. One who does not may still say that a living of theirs fits. */
function waysToHelp(actor: Character, card: Card, side: number) {
  const volunteer = volunteerFor(actor, card, side);
  const obstacle = helpObstacle(card, side, volunteer);
  if (obstacle !== "unfitToHelp") return obstacle ? [] : [{ volunteer, living: "", isUsual: isUpToUser(actor.uuid) }];
  return actor
    .owned("living")
    .map(({ id, name }) => ({ volunteer: { ...volunteer, living: name }, living: id ?? "", isUsual: false }))
    .filter((way) => !helpObstacle(card, side, way.volunteer));
}

/** For the `sw.help` partial: the buttons to show, and `others`, which are folded away. Null when there are none. */
export function helpOf(message: TestMessage, card: Card, view: TestView, side: number) {
  const { outcome } = ofSide(view.sides, side);
  if (pause(card) || !allowsHelp(card) || isSuccess(outcome)) return null;
  const ways = ownHeroes()
    .filter((actor) => isBystander(actor, card, side))
    .flatMap((actor) => waysToHelp(actor, card, side));
  // With no difficulty set nobody can tell whether help is needed, so it is there only for those who look.
  if (ways.length === 0 || (outcome && !helpMatters(card, side, meansOn(message.id, card, side)))) return null;
  const odds = seesOdds() && view.sight === "dice" && !view.difficultyHidden ? helpOdds(card, side) : null;
  const buttons = ways.map(({ volunteer, living, isUsual }) => ({
    ...helpButton(locale, card, volunteer, odds),
    living,
    isUsual: isUsual && outcome !== null && ofSide(card.sides, side).hero,
  }));
  return { buttons: buttons.filter(({ isUsual }) => isUsual), others: buttons.filter(({ isUsual }) => !isUsual) };
}
