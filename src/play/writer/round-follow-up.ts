// Brings the tracker and the closing card into line with a round's card. Each step can be done twice, and moving the
// tracker is the last, so that whoever is the writer can see that a round was cut off, and finish it.
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Team } from "../../rules/board/orders.ts";
import { type Round, type RoundEnd, winnerOf } from "../../rules/board/round.ts";
import { write } from "../sync/write.ts";
import { closingCardOf, lastRoundOf, type RoundMessage } from "../world/board/round-cards.ts";
import { lastFoesIn } from "../world/board/stored-order.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { characterAt, vitalsOf } from "../world/characters.ts";

function closingCardData(message: RoundMessage, winner: Team) {
  const { combat, number, fighters } = message.system.round;
  const left = fighters.flatMap(({ actor: uuid, name, team, hidden, hero, end }) => {
    const actor = characterAt(uuid);
    if (!actor || (end === "absent" && hidden)) return [];
    const { conditions, endurance, defeated } = vitalsOf(actor);
    // The card of one round does not say how those who were absent from it left.
    const how: RoundEnd = end !== "absent" ? end : endurance.value === 0 ? "out" : defeated ? "absent" : "standing";
    return [{ actor: uuid, name, team, hidden, hero, end: how, conditions: [...conditions] }];
  });
  return {
    type: "fightEnd" as const,
    author: message.author?.id ?? game.user.id,
    speaker: speakerFor(null, t("SW.Board.speaker")),
    content: fallbackContent(t("SW.FightEnd.fallback")),
    system: { combat, card: message.id ?? "", rounds: number, winner, fighters: left },
    whisper: [...message._source.whisper],
    blind: message.blind,
  };
}

async function rememberFoes(combat: Combat.Implementation, { fighters }: Round): Promise<void> {
  const pairs = fighters.flatMap(({ combatant, foe }) => {
    const theirs = fighters[foe ?? -1]?.combatant;
    return theirs ? [[combatant, theirs]] : [];
  });
  if (pairs.join() !== [...lastFoesIn(combat)].join()) await write(() => combat.setFlag(SYSTEM_ID, "lastFoes", pairs));
}

/** Foundry's own methods are used where they fit, since modules listen for their hooks. */
export async function turnTrackerTo(combat: Combat.Implementation, round: number): Promise<void> {
  if (!combat.started) await write(() => combat.startCombat());
  if (combat.round === round - 1) await write(() => combat.nextRound());
  if (combat.round !== round) await write(() => combat.update({ round, turn: 0 }));
}

/** For a round that has just been settled or reversed, or has had a line reversed. */
export async function followRound(message: RoundMessage): Promise<void> {
  const { round } = message.system;
  const combat = game.combats.get(round.combat);
  const isLast = lastRoundOf(round.combat) === message;
  const [winner, closing] = [isLast ? winnerOf(round.fighters) : null, closingCardOf(message)];
  if (closing && closing.system.winner !== winner) await write(() => closing.delete());
  if (winner && closing?.system.winner !== winner)
    await write(() => ChatMessage.create(closingCardData(message, winner)));
  if (!combat) return;
  if (round.reversed && combat.round === round.number + 1) await turnTrackerTo(combat, round.number);
  if (isLast && combat.round === round.number) {
    await rememberFoes(combat, round);
    await turnTrackerTo(combat, round.number + 1);
  }
}
