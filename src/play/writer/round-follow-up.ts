// Brings the tracker and the closing card into line with a round's card. Each step can be done twice, and moving the
// tracker is the last, so that whoever is the writer can see that a round was cut off, and finish it.
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Round, winnerOf } from "../../rules/board/round.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { write } from "../sync/write.ts";
import { closingCardData, fightersAfter, fightersNow, untoldEnding } from "../world/board/closing-card.ts";
import { requireCombat, rosterOf } from "../world/board/roster.ts";
import { closingCardOf, lastRoundOf, type RoundMessage } from "../world/board/round-cards.ts";
import { lastFoesIn } from "../world/board/stored-order.ts";
import { requireGM } from "../world/characters.ts";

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
  const fighters = combat && winnerOf(round.fighters) ? fightersAfter(round, rosterOf(combat)) : round.fighters;
  const [winner, closing] = [isLast ? winnerOf(fighters) : null, closingCardOf(message)];
  if (closing && closing.system.winner !== winner) await write(() => closing.delete());
  if (winner && closing?.system.winner !== winner)
    await write(() => ChatMessage.create(closingCardData(message, winner, fighters)));
  if (!combat) return;
  if (round.reversed && combat.round === round.number + 1) await turnTrackerTo(combat, round.number);
  if (isLast && combat.round === round.number) {
    await rememberFoes(combat, round);
    await turnTrackerTo(combat, round.number + 1);
  }
}

/** Posts the closing card of a fight that ended between rounds, unless another GM just has. */
export async function sumUp({ id, command, sender }: Received<CommandOf<"sumUp">>): Promise<void> {
  requireGM(sender);
  const members = rosterOf(requireCombat(command.combat));
  const ending = untoldEnding(command.combat, members);
  if (!ending) return;
  const data = { _id: id, ...closingCardData(ending.last, ending.winner, fightersNow(members)) };
  await write(() => ChatMessage.create(data, { keepId: true }));
}
