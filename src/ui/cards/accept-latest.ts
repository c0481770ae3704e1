import { locale, t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { createdAt } from "../../platform/server-time.ts";
import { playOnCard } from "../../play/actions/card-moves.ts";
import { openRoundOf } from "../../play/world/board/round-cards.ts";
import { openTestsOf, viewFor } from "../../play/world/cards.ts";
import { nameOf, userCharacter } from "../../play/world/characters.ts";
import { titleOf } from "../../view/card/test.ts";
import { revealOf, skipReveal } from "./reveal.ts";

/** Accepts the newest open test or round of the user's character. While its dice are landing, it only lands them. */
export async function acceptLatest(): Promise<void> {
  const actor = userCharacter();
  const seen = openTestsOf(actor.uuid).filter((test) => viewFor(test).sight !== "nothing");
  const message = seen.at(-1);
  const side = message?.system.sides.findIndex((one) => one.actor === actor.uuid && !one.accepted) ?? -1;
  const name = nameOf(actor);
  const round = openRoundOf(actor.uuid);
  if (round && (!message || side < 0 || createdAt(round) > createdAt(message))) {
    return (await import("../board/accept-round.ts")).acceptRound(round, name);
  }
  if (!message || side < 0) return inform(t("SW.Key.nothingOpen", { name }));
  if (revealOf(message)) return skipReveal(message);
  await playOnCard(message, side, { move: "accept" });
  inform(t("SW.Key.accepted", { name, title: titleOf(locale, message.system.card) }));
}
