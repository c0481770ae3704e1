import type { TestMessage } from "../../documents/message.ts";
import { locale } from "../../platform/i18n.ts";
import { seesOdds } from "../../platform/settings.ts";
import { controls } from "../../play/world/cards.ts";
import { awaitsHelp, throwerFor } from "../../play/world/helpers.ts";
import { meansOn } from "../../play/world/means.ts";
import { sideToThrow } from "../../play/world/stakes/after-fight.ts";
import { waitsForNobody } from "../../play/world/stakes/settle.ts";
import type { Card } from "../../rules/card.ts";
import { pause } from "../../rules/moves.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { TestView } from "../../rules/view.ts";
import { moveButtons } from "../../view/card/moves.ts";
import type { CardState } from "./card-state.ts";

/** What this user can do for one side of an open card; null when it is not theirs to play. */
export function movesOf(message: TestMessage, card: Card, view: TestView, side: number, state: CardState) {
  const participant = ofSide(card.sides, side);
  const mayThrow = sideToThrow(card) === side && !state.busy && controls(game.user, message, throwerFor(card, side));
  if (pause(card)) return mayThrow && !card.settled ? { canThrow: true, matters: true } : null;
  if (!controls(game.user, message, participant)) return null;
  return moveButtons(locale, card, view, side, {
    means: meansOn(message.id, card, side),
    showsOdds: state.onScreen && seesOdds(),
    picking: state.picking?.side === side ? state.picking.ability : null,
    // It waits only for a friend, or the will for its moves has since been spent elsewhere.
    isOverdue: () =>
      card.stake.kind !== "none" &&
      participant.actor !== "" &&
      (awaitsHelp(message.id, card) || waitsForNobody(message.id, card)),
  });
}
