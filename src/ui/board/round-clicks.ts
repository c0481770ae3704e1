// What each control of a thrown round does, on its card and on the board. The name is its `data-card` attribute.
import * as v from "valibot";
import { actOnRound, throwOwnDice } from "../../play/actions/round-moves.ts";
import { type RoundAction, RoundActionSchema } from "../../play/world/board/round-actions.ts";
import type { RoundMessage } from "../../play/world/board/round-cards.ts";
import { stateOf } from "../cards/card-state.ts";
import type { Click } from "../cards/card-type.ts";
import { skipLanding } from "./landing.ts";
import { seatAt } from "./line-view.ts";

export type RoundClick = Pick<Click<"round">, "side" | "control"> & { readonly message: RoundMessage };

/** The seat that a control is on, with its line's revision as it was drawn. */
export const seenAt = ({ side, control }: Omit<RoundClick, "message">) => ({
  ...seatAt(side),
  revision: Number(control.closest<HTMLElement>("[data-revision]")?.dataset.revision),
});

const sending = (action: (click: RoundClick) => RoundAction) => (click: RoundClick) =>
  actOnRound(click.message, action(click));

export const ROUND_CLICKS: Readonly<Record<string, (click: RoundClick) => unknown>> = {
  ability: sending((click) => {
    const { ability = "", die } = click.control.dataset;
    return { move: "ability", ...seenAt(click), ability, die: die ? Number(die) : undefined };
  }),
  secondChance: sending((click) => ({ move: "secondChance", ...seenAt(click) })),
  undo: sending((click) => ({ move: "undo", ...seenAt(click) })),
  blow: sending((click) => ({ move: "blow", ...seenAt(click) })),
  spare: sending((click) => ({ move: "spare", ...seenAt(click) })),
  accept: sending(({ control }) => {
    const seats: unknown = JSON.parse(control.dataset.seats ?? "[]");
    return v.parse(RoundActionSchema, { move: "accept", seats });
  }),
  throw: ({ message }) => throwOwnDice(message),

  throwRest: sending(() => ({ move: "throwRest" })),
  release: sending(() => ({ move: "release" })),
  settle: sending(() => ({ move: "settle" })),
  rule: sending(({ side, control }) => ({
    move: "rule",
    line: seatAt(side).line,
    outcome: control.dataset.outcome || null,
  })),
  reverseLine: sending(({ side }) => ({ move: "reverse", line: seatAt(side).line })),
  reverse: sending(() => ({ move: "reverse" })),

  land: ({ message }) => skipLanding(message),
  fold: ({ message }) => (stateOf(message).toolsOpen = !stateOf(message).toolsOpen),
};
