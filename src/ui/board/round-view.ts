// A thrown round, as its card and the board show it.
import { listOf, t, tCount } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { lastRoundOf, type RoundMessage } from "../../play/world/board/round-cards.ts";
import { isSeatUpToUser, meansIn, seatsAsked, seatsToThrow } from "../../play/world/board/seats.ts";
import { isBlowOffered } from "../../play/world/stakes/after-fight.ts";
import { awaitsRelease, fighterIn, lineOf, type Round, type Seat } from "../../rules/board/round.ts";
import { type CardState, stateOf } from "../cards/card-state.ts";
import { isBoardOpen } from "./arrivals.ts";
import { landingOf } from "./landing.ts";
import { lineView } from "./line-view.ts";
import { isLineSeen, shownName } from "./names.ts";
import { loadBoardPartials } from "./partials.ts";
import { lossesText, outcomeTexts } from "./round-summary.ts";

const namesAt = (round: Round, seats: readonly Seat[]): string[] => [
  ...new Set(seats.map((seat) => shownName(fighterIn(round, seat)))),
];

/** This user's seats among those asked, each with its line's revision, so that nobody accepts a result unseen. */
export function seatsToAccept(message: RoundMessage, asked = seatsAsked(message.id, message.system.round)) {
  const { round } = message.system;
  if (round.settled || awaitsRelease(round)) return [];
  return asked
    .filter((seat) => isSeatUpToUser(message, seat))
    .map((seat) => ({ ...seat, revision: lineOf(round, seat.line).revision }));
}

/** Whom an open round waits for, and what this user can do about it. */
export function waitingView(message: RoundMessage) {
  const { round } = message.system;
  const isGM = game.user.isGM;
  const [toThrow, asked] = [seatsToThrow(round), round.settled ? [] : seatsAsked(message.id, round)];
  const toRelease = toThrow.length === 0 && awaitsRelease(round);
  const ours = seatsToAccept(message, asked);
  function status(): string {
    const throwers = namesAt(round, toThrow);
    if (throwers.length > 0) return tCount("SW.Round.waitsForDice", throwers.length, { names: listOf(throwers) });
    if (toRelease) return t(isGM ? "SW.Status.toRelease" : "SW.Status.unreleased");
    if (round.settled) return "";
    // Naming a foe who is thinking would tell players that they have abilities, and which way a hidden die fell.
    const known = asked.filter((seat) => isGM || fighterIn(round, seat).team === "party");
    return known.length > 0
      ? t("SW.Round.waitsFor", { names: listOf(namesAt(round, known)) })
      : t("SW.Round.waitsForGM");
  }
  return {
    status: status(),
    accepts: JSON.stringify(ours),
    canAccept: ours.length > 0,
    canThrow: !isGM && toThrow.some((seat) => fighterIn(round, seat).ownDice && isSeatUpToUser(message, seat)),
    canThrowRest: isGM && toThrow.length > 0,
    canRelease: isGM && toRelease,
    canSettle: isGM && !round.settled,
  };
}

export function linesView(message: RoundMessage, picking: CardState["picking"]) {
  const { round } = message.system;
  const drawing = { message, picking, landing: landingOf(message), meansAt: meansIn(message.id, round) };
  return round.lines.flatMap((line, index) => (isLineSeen(round, line) ? lineView(drawing, line, index) : []));
}

export const canReverseRound = (message: RoundMessage): boolean =>
  game.user.isGM && lastRoundOf(message.system.combat) === message;

function subtitleOf(round: Round): string {
  if (round.reversed) return t("SW.Round.reversed");
  const offers = round.lines.filter((line) => isLineSeen(round, line) && isBlowOffered(line)).length;
  return offers > 0 ? tCount("SW.Round.atMercy", offers) : "";
}

export async function roundCardContext(message: RoundMessage) {
  await loadBoardPartials();
  if (!isInAudience(message, game.user)) return { unseen: true };
  const { round } = message.system;
  const state = stateOf(message);
  const landing = landingOf(message);
  const isOver = round.settled && !landing?.hidesCosts;
  const waiting = landing ? null : waitingView(message);
  const isUnfolded = !isOver || state.toolsOpen;
  return {
    title: t("SW.Round.title", { number: round.number }),
    subtitle: isOver ? subtitleOf(round) : "",
    isOver,
    isUnfolded,
    lines: isUnfolded ? linesView(message, state.picking) : [],
    losses: isOver ? lossesText(round) : "",
    outcome: isOver ? outcomeTexts(round).join(" ") : "",
    landing: landing !== undefined,
    waiting: waiting?.status ? waiting : null,
    hasBoard: game.combats.has(round.combat) && isUnfolded,
    canReverse: isUnfolded && !landing && canReverseRound(message),
  };
}

/** For the list of cards that wait for this user. The board says so itself while it is open. */
export function roundWaiting(message: RoundMessage): string | null {
  if (!isInAudience(message, game.user) || isBoardOpen()) return null;
  const { canAccept, canThrow, canRelease } = waitingView(message);
  return canAccept || canThrow || canRelease ? t("SW.Round.waitsForYou", { number: message.system.number }) : null;
}
