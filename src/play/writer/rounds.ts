// The writer's handling of the board. Whatever a command does to a round is one write to its card.
import { RoundData } from "../../data/message/round.ts";
import { t } from "../../platform/i18n.ts";
import { awaitsRelease, diceToThrow, lineOf, type Round, roundKey } from "../../rules/board/round.ts";
import { FIGHT_KINDS } from "../../rules/card.ts";
import { makeMove } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { rule } from "../../rules/rulings.ts";
import { accept } from "../../rules/settling.ts";
import { undo } from "../../rules/undo.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyOwed, isPaid } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { requireCombat } from "../world/board/roster.ts";
import { authoriseInRound, type RoundAction } from "../world/board/round-actions.ts";
import { lastRoundOf, nextRoundOf, requireRound, type RoundMessage } from "../world/board/round-cards.ts";
import { meansIn, waitsForNobody, willOwed } from "../world/board/seats.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { requireGM } from "../world/characters.ts";
import { boutsIn } from "../world/fights.ts";
import { chooseBlow } from "../world/stakes/after-fight.ts";
import { reversedRound, settledRound, withLine, withLineReversed } from "../world/stakes/round.ts";
import { withDiceThrown, withFaces } from "./round-dice.ts";
import { followRound, turnTrackerTo } from "./round-follow-up.ts";

const COMMANDS_REMEMBERED = 32;
const UNPLAYED = { departures: [], settled: false, reversed: false, orders: [], owed: [] };

/** The round once its dice are in, and settled if it waits for nobody or the GM says so. */
async function thrownAndSettledIfDue(cardId: string, changed: Round, move?: RoundAction["move"]) {
  const { round, rolls } = await withDiceThrown(changed, move === "settle" || move === "throwRest");
  if (round.settled) return { round, rolls };
  const isDue = move === "settle" || waitsForNobody(cardId, round);
  return { round: isDue ? await settledRound(round) : { ...round, owed: willOwed(round) }, rolls };
}

export async function postRound({ id, command, sender }: Received<CommandOf<"round">>): Promise<void> {
  if (game.messages.has(id)) return;
  requireGM(sender);
  const { combat: combatId, number, fighters, lines } = command.round;
  const combat = requireCombat(combatId);
  if (lastRoundOf(combatId)?.system.settled === false) throw new Refusal("roundOpen");
  const bouts = boutsIn(roundKey(command.round), FIGHT_KINDS).length;
  if (number < nextRoundOf(combat) || bouts !== command.bouts) throw new Refusal("stale");
  const proposed = new RoundData(structuredClone({ combat: combatId, number, fighters, lines, ...UNPLAYED })).round;
  await turnTrackerTo(combat, number);

  const { round, rolls } = await thrownAndSettledIfDue(id, proposed);
  const data = {
    _id: id,
    type: "round" as const,
    author: sender.id,
    speaker: speakerFor(null, t("SW.Board.speaker")),
    content: fallbackContent(t("SW.Round.title", { number })),
    system: round,
    rolls: [...command.rolls, ...rolls],
    ...(command.rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...command.audience,
  };
  const message = requireRound(await write(() => ChatMessage.create(data, { keepId: true })));
  await applyOwed(message);
  if (round.settled) await followRound(message);
}

function acted(cardId: string, round: Round, action: RoundAction): Round {
  const isSeen = (seat: { line: number; revision: number }) => lineOf(round, seat.line).revision === seat.revision;
  if ("revision" in action && !isSeen(action)) throw new Refusal("stale");
  switch (action.move) {
    case "ability":
    case "secondChance": {
      const line = lineOf(round, action.line);
      if (line.sides.some(({ faces }) => faces.length === 0)) throw new Refusal("movePending");
      const move = action.move === "ability" ? action : ({ move: "secondChance" } as const);
      return withLine(round, action.line, makeMove(line, action.side, move, meansIn(cardId, round)(action)));
    }
    case "undo":
      return withLine(round, action.line, undo(lineOf(round, action.line), action.side));
    case "blow":
    case "spare": {
      const stage = action.move === "blow" ? "pending" : "spared";
      return withLine(round, action.line, chooseBlow(lineOf(round, action.line), action.side, stage));
    }
    case "accept":
      // Several may accept at once, and the first may settle it. A line that has changed since is left to be seen again.
      return action.seats
        .filter((seat) => !round.settled && isSeen(seat))
        .reduce(
          (now, { line, side }) => ({ ...now, lines: now.lines.with(line, accept(lineOf(now, line), side)) }),
          round,
        );
    case "land":
      // A first throw cannot be mistaken for another, but a move's dice must be for the move that waits now.
      if (action.throws.some((one) => diceToThrow(lineOf(round, one.line), one.side) !== "pool" && !isSeen(one))) {
        throw new Refusal("stale");
      }
      return action.throws.reduce((now, thrown) => withFaces(now, thrown, thrown), round);
    case "rule":
      return withLine(round, action.line, rule(lineOf(round, action.line), action.outcome));
    case "release":
      if (!awaitsRelease(round)) throw new Refusal("stale");
      return { ...round, lines: round.lines.map((line) => ({ ...line, released: true })) };
    case "settle":
      if (round.settled) throw new Refusal("settled");
      return round;
    case "throwRest":
      return round;
    case "reverse":
      return action.line === undefined ? reversedRound(cardId, round) : withLineReversed(cardId, round, action.line);
  }
}

/** The one place where a round's card changes. The card is written first, and then what it says is owed is paid. */
async function commitAction(message: RoundMessage, id: string, action: RoundAction): Promise<void> {
  const cardId = message.id ?? "";
  const before = message.system.round;
  const wasSettled = before.settled;
  const { round, rolls } = await thrownAndSettledIfDue(cardId, acted(cardId, before, action), action.move);
  const landed = action.move === "land" ? action.throws.map(({ roll }) => roll) : [];
  const owed = round.settled ? round.owed.filter((account) => !isPaid(message, account, false)) : round.owed;
  const system = { ...round, owed, orders: [...round.orders, id].slice(-COMMANDS_REMEMBERED) };
  // Dice So Nice animates the rolls that are appended, and no others.
  const appended = landed.length + rolls.length > 0 && { rolls: [...message._source.rolls, ...landed, ...rolls] };
  await write(() => message.update({ system: structuredClone(system), ...appended }));
  await applyOwed(message);
  if (round.settled && (!wasSettled || action.move === "reverse")) await followRound(message);
}

export async function applyRoundAction({ id, command, sender }: Received<CommandOf<"roundAction">>): Promise<void> {
  const message = requireRound(command.card);
  if (message.system.orders.includes(id)) return;
  authoriseInRound(sender, message, command.action);
  await commitAction(message, id, command.action);
}

/** Settles a round as it lies, for a rest. */
export const closeRound = (message: RoundMessage): Promise<void> =>
  commitAction(message, foundry.utils.randomID(), { move: "settle" });
