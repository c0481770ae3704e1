import type { RoundPlan } from "../../play/actions/plan-round.ts";
import { giveOrder } from "../../play/actions/round-moves.ts";
import { sumUpFight } from "../../play/actions/sum-up-fight.ts";
import { type Member, requireCombat } from "../../play/world/board/roster.ts";
import { ORDER_KINDS } from "../../rules/board/orders.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { fromBoard } from "./arrivals.ts";
import { aimingIn, type BoardState } from "./board-view.ts";
import { aim, choose } from "./orders.ts";

/** What a control with `data-board` does. `member` is the fighter whose row or order it is in. */
type Control = (
  board: { combat: string; ui: BoardState },
  click: { plan: RoundPlan; member: Member | undefined; data: DOMStringMap },
) => unknown;

export const CONTROLS: Readonly<Record<string, Control>> = {
  foes: ({ combat }) => fromBoard.addFoes?.(requireCombat(combat)),
  sumUp: (_board, { plan }) => sumUpFight(plan),
  select: ({ ui }, { member }) => (ui.selected = ui.selected === member?.id ? "" : (member?.id ?? "")),
  band: ({ ui }, { data: { band = "" } }) => ui.openBands.delete(band) || ui.openBands.add(band),
  fair: ({ ui }, { data: { band = "" } }) => (ui.forecaster.fairBand = ui.forecaster.fairBand === band ? "" : band),
  async aim({ ui }, { plan, member }) {
    const aiming = aimingIn(plan, ui.selected);
    if (!aiming || !member) return;
    // A spell may be for several, so its order stays open.
    if (aiming.stored.kind !== "cast") ui.selected = "";
    await aim(plan, aiming, member);
  },
  target(_board, { plan, member, data }) {
    const target = plan.members.find(({ id }) => id === data.target);
    return member && target && aim(plan, member, target);
  },
  kind: (_board, { plan, member, data }) =>
    member && choose(plan, member, ORDER_KINDS.find((kind) => kind === data.kind) ?? null, data.spell),
  living: (_board, { member, data: { living = "" } }) =>
    member && giveOrder(member, { living: member.stored.living === living ? "" : living }),
  cover: (_board, { member }) => member && giveOrder(member, { cover: !member.stored.cover }),
  sheet: (_board, { member }) => member && openSheet(member.actor),
};
