import { t } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { seesOdds } from "../../platform/settings.ts";
import { hasAction, type RoundPlan } from "../../play/actions/plan-round.ts";
import { canSumUp } from "../../play/actions/sum-up-fight.ts";
import type { Member } from "../../play/world/board/roster.ts";
import { closingCardOf, lastRoundOf, type RoundMessage } from "../../play/world/board/round-cards.ts";
import { stateOf } from "../cards/card-state.ts";
import { fightEndView } from "./fight-end.ts";
import type { Forecaster } from "./forecast.ts";
import { landingOf } from "./landing.ts";
import { orderEditor } from "./orders.ts";
import { pairingsView } from "./pairings-view.ts";
import { outcomeTexts } from "./round-summary.ts";
import { canReverseRound, linesView, waitingView } from "./round-view.ts";
import { teamView } from "./teams-view.ts";

/** What one user is doing with their board. */
export interface BoardState {
  /** Id of the combatant whose order is open. */
  selected: string;
  readonly openBands: Set<string>;
  readonly forecaster: Forecaster;
}

/** Whom this user gives an order by pointing at an enemy: the one selected, or a player's own hero. */
export function aimingIn({ members }: RoundPlan, selected: string): Member | undefined {
  const own = members.filter(({ actor, standing }) => standing && actor.isOwner);
  const usual =
    own.find(({ actor }) => actor === game.user.character) ?? own.find(({ actor }) => actor.is("hero")) ?? own[0];
  return own.find(({ id }) => id === selected) ?? (game.user.isGM ? undefined : usual);
}

/** Rounds that the board has been drawn after. If the tracker is at one of them, the GM has turned it back. */
const drawnSettled = new WeakSet<RoundMessage>();

/** Whether the writer is still applying the last round. While its dice are landing, the board shows none of that. */
export function isBeingSettled(combat: string): boolean {
  const last = lastRoundOf(combat);
  if (!last?.system.settled || landingOf(last)) return false;
  const isTrackerBehind = !drawnSettled.has(last) && game.combats.get(combat)?.round === last.system.number;
  return last.system.owed.length > 0 || isTrackerBehind;
}

function statusOf(plan: RoundPlan): string {
  if (hasAction(plan)) return t(game.user.isGM ? "SW.Board.readyForGM" : "SW.Board.ready");
  return t(game.user.isGM ? "SW.Board.needsFoes" : "SW.Board.noFoes");
}

export function boardContext(plan: RoundPlan, { selected: id, openBands, forecaster }: BoardState) {
  const { isGM } = game.user;
  const last = lastRoundOf(plan.combat);
  const thrown = last && isInAudience(last, game.user) ? last : undefined;
  const landing = thrown && landingOf(thrown);
  const isOpen = last !== undefined && (!last.system.settled || landing?.hidesCosts === true);
  if (last && !isOpen) drawnSettled.add(last);
  const waiting = thrown && !landing ? waitingView(thrown) : null;
  const closing = last && !isOpen && !hasAction(plan) ? closingCardOf(last) : undefined;
  const ended = closing && isInAudience(closing, game.user) ? { id: closing.id, ...fightEndView(closing) } : null;

  const selected = plan.members.find((member) => member.id === id && member.standing && member.actor.isOwner);
  const pointing = {
    selected,
    aiming: aimingIn(plan, id),
    openBands,
    landing: thrown && landing ? { round: thrown.system.round, hidesCosts: landing.hidesCosts } : null,
  };
  const bystanders = teamView(plan, "neutral", pointing);
  const openStatus = landing ? t("SW.Board.landing") : t("SW.Board.secret");
  return {
    title:
      ended && "title" in ended
        ? ended.title
        : t("SW.Round.title", { number: isOpen ? last.system.number : plan.number }),
    status: waiting?.status || (isOpen ? openStatus : ended && "subtitle" in ended ? ended.subtitle : statusOf(plan)),
    noGM: !game.users.some((user) => user.isGM && user.active),
    isGM,
    waiting,
    landing: landing !== undefined,
    ended,
    canThrow: !isOpen && hasAction(plan),
    canSumUp: !isOpen && canSumUp(plan),
    party: teamView(plan, "party", pointing),
    foes: teamView(plan, "foes", pointing),
    bystanders: bystanders.bands.length > 0 ? bystanders : null,
    editor: selected && { ...orderEditor(plan, selected), isForNext: isOpen },
    pairings: isOpen ? [] : pairingsView(plan),
    thrown: thrown && {
      isOpen,
      title: t("SW.Board.thrown", { number: thrown.system.number }),
      lines: linesView(thrown, stateOf(thrown).picking),
      outcome: isOpen ? "" : outcomeTexts(thrown.system.round).join(" "),
      canReverse: !landing && canReverseRound(thrown),
    },
    forecast: isGM && seesOdds() && forecaster.view(plan.members, isOpen),
  };
}
