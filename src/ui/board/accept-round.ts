import { t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { actOnRound } from "../../play/actions/round-moves.ts";
import type { RoundMessage } from "../../play/world/board/round-cards.ts";
import { landingOf, skipLanding } from "./landing.ts";
import { seatsToAccept } from "./round-view.ts";

/** Does what this user's Accept button does. While the round's dice are landing, it only lands them. */
export async function acceptRound(message: RoundMessage, name: string): Promise<void> {
  if (landingOf(message)) return skipLanding(message);
  const seats = seatsToAccept(message);
  if (seats.length === 0) return inform(t("SW.Key.nothingOpen", { name }));
  await actOnRound(message, { move: "accept", seats });
  inform(t("SW.Key.accepted", { name, title: t("SW.Round.title", { number: message.system.number }) }));
}
