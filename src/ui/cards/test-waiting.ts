import type { TestMessage } from "../../documents/message.ts";
import { isChatShowing } from "../../platform/chat.ts";
import { locale, t } from "../../platform/i18n.ts";
import { cardOf, openTestsOf, viewFor } from "../../play/world/cards.ts";
import { isUpToUser } from "../../play/world/characters.ts";
import { awaitsHelp, throwerFor } from "../../play/world/helpers.ts";
import { meansOn } from "../../play/world/means.ts";
import { sideToThrow } from "../../play/world/stakes/after-fight.ts";
import { NO_MEANS } from "../../rules/abilities.ts";
import type { Card } from "../../rules/card.ts";
import { legalMoves } from "../../rules/moves.ts";
import { ofSide } from "../../rules/test-state.ts";
import { titleOf } from "../../view/card/test.ts";
import { aftermathOf } from "./aftermath.ts";

function mayMove(message: TestMessage, card: Card, side: number): boolean {
  const { accepted, acceptsAlone, actor } = ofSide(card.sides, side);
  if (awaitsHelp(message.id, card)) return true;
  if (accepted || legalMoves(card, side, acceptsAlone ? NO_MEANS : meansOn(message.id, card, side)).length === 0)
    return false;
  // A test with nothing at stake holds nobody up, and is seldom accepted. Only the latest is worth a way back to.
  return card.stake.kind !== "none" || (!isChatShowing() && openTestsOf(actor).at(-1) === message);
}

/** What a test waits for this user to do, if anything. */
export function testWaiting(message: TestMessage): string | null {
  const [card, view] = [cardOf(message), viewFor(message)];
  if (view.sight === "nothing") return null;
  const ours = card.sides.flatMap(({ actor }, side) => (isUpToUser(actor) ? [side] : []));
  const about = (side: number) => ({ title: titleOf(locale, card), name: ofSide(card.sides, side).name });
  const thrower = sideToThrow(card);
  if (thrower !== undefined)
    return isUpToUser(throwerFor(card, thrower).actor) ? t("SW.Waiting.throw", about(thrower)) : null;
  if (card.settled) {
    const { blow, onward, resisters } = aftermathOf(message, card, view) ?? {};
    const resister = resisters?.find(({ actor, canResist }) => canResist && isUpToUser(actor));
    if (resister) return t("SW.Waiting.resist", { ...about(0), name: resister.name });
    if (blow?.canChoose && ours.includes(blow.side)) return t("SW.Waiting.blow", about(blow.side));
    const [side] = ours;
    return onward && !onward.waits && side !== undefined && !isChatShowing()
      ? t("SW.Waiting.fight", about(side))
      : null;
  }
  if (card.hiddenHand && !card.released) return game.user.isGM ? t("SW.Waiting.release", about(0)) : null;
  const mover = ours.find((side) => mayMove(message, card, side));
  return mover === undefined ? null : t("SW.Waiting.move", about(mover));
}
