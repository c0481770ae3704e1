// What a test shows while it is folded, or is a line of a group's card.
import { answersTo, awaitedBy, requestOf } from "../../play/world/answers.ts";
import { viewFor } from "../../play/world/cards.ts";
import { isUpToUser } from "../../play/world/characters.ts";
import type { Card } from "../../rules/card.ts";
import { passesNeeded } from "../../rules/group.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import { helpOf } from "./help.ts";
import { movesOf } from "./moves.ts";
import { sharedTarget } from "./request-view.ts";
import { revealOf } from "./reveal.ts";

/** In a group's card a test goes by its hero's name, and repeats nothing that the group's card says. */
export function asLine(card: Card, { target }: { target: { value: string | number } | null }) {
  const request = requestOf(card);
  const isShared = request && target?.value === sharedTarget(request)?.value;
  return { title: ofSide(card.sides, 0).name, target: isShared ? null : target, stake: null };
}

/** Whether the group has the successes that it needs, so that a member's failure costs nothing. */
function isCarried(card: Card): boolean {
  const request = requestOf(card);
  const rule = request?.system.group;
  if (!rule || card.stake.kind !== "none") return false;
  const answers = answersTo(request);
  const passes = answers.filter((answer) => !revealOf(answer) && isSuccess(ofSide(viewFor(answer).sides, 0).outcome));
  return passes.length >= passesNeeded(rule, answers.length + awaitedBy(request).length);
}

type Buttons = { side: number; moves: ReturnType<typeof movesOf>; help: ReturnType<typeof helpOf> };

/** The buttons that show even while a card is folded. The GM sees a player's own only on opening it. */
export function offersOf(card: Card, sides: readonly Buttons[]): Buttons[] {
  const offers = sides.map(({ side, moves, help }) => ({
    side,
    moves: moves?.matters && isUpToUser(ofSide(card.sides, side).actor) ? moves : null,
    help: help?.buttons.length ? { ...help, others: [] } : null,
  }));
  return isCarried(card) ? [] : offers.filter(({ moves, help }) => moves || help);
}
