// The fight board, from a macro.
import * as v from "valibot";
import type { Character } from "../documents/actor.ts";
import { combatantsOf } from "../documents/combatants.ts";
import { actOnRound, giveOrder, throwOwnDice, throwRound } from "../play/actions/round-moves.ts";
import { requireCombat, rosterOf } from "../play/world/board/roster.ts";
import { RoundActionSchema } from "../play/world/board/round-actions.ts";
import type { RoundMessage } from "../play/world/board/round-cards.ts";
import { playsSeat, seatsAsked } from "../play/world/board/seats.ts";
import { nameOf, requireCharacters, requireOwned } from "../play/world/characters.ts";
import { requireItem } from "../play/world/owned-items.ts";
import { rangedWeaponOf } from "../play/world/participants.ts";
import { victorOf } from "../play/world/stakes/after-fight.ts";
import { ORDER_KINDS } from "../rules/board/orders.ts";
import { lineOf, seatsOf } from "../rules/board/round.ts";
import { Refusal } from "../rules/refusal.ts";

/** Throws the whole round as the board has it, and pairs whoever has no order. */
export const round = async (combat?: unknown, { mode }: { readonly mode?: string } = {}): Promise<void> =>
  throwRound(requireCombat(combat), mode);

export interface OrderOptions {
  /** One actor or token, or for a spell several. */
  readonly target?: unknown;
  readonly spell?: unknown;
  readonly cover?: boolean;
}

/** Gives a fighter an order, which stands until it is changed. Null leaves them to the board. */
export async function order(actor: unknown, wanted: string | null, options: OrderOptions = {}): Promise<void> {
  const fighter = requireOwned(actor);
  const combats = combatantsOf(fighter).map(({ parent }) => parent);
  const members = rosterOf(requireCombat(combats.find((one) => one?.id === game.combat?.id) ?? combats[0] ?? ""));
  function memberFor(one: Character) {
    const member = members.find((each) => each.actor.uuid === one.uuid);
    if (!member) throw new Refusal("notInCombat", { name: nameOf(one) });
    return member;
  }
  const kind = wanted === null ? null : ORDER_KINDS.find((one) => one === wanted);
  if (kind === undefined) throw new Refusal("badMove");
  const targets = requireCharacters(options.target).map((target) => memberFor(target).id);
  if (kind === "attack" || kind === "shoot") {
    if (targets.length !== 1) throw new Refusal("noTarget");
    if (targets.includes(memberFor(fighter).id)) throw new Refusal("sameActor");
  }
  if (kind === "shoot" && !rangedWeaponOf(fighter)) throw new Refusal("noRangedWeapon", { name: nameOf(fighter) });
  const spell = kind === "cast" ? (requireItem(fighter, "spell", options.spell).id ?? "") : "";
  await giveOrder(memberFor(fighter), { kind, targets, spell, cover: options.cover === true });
}

/** `play` on a round's card. The side is the first on the line that this user plays, unless it is given. */
export async function playOnRound(message: RoundMessage, move: { move: string; line?: number; side?: number }) {
  if (move?.move === "throw" && !game.user.isGM) return throwOwnDice(message);
  const { round: state } = message.system;
  const ours = (move?.move === "accept" ? seatsAsked(message.id, state) : seatsOf(state))
    .filter((seat) => playsSeat(game.user, state, seat) && (move?.line ?? seat.line) === seat.line)
    .map((seat) => ({ ...seat, revision: state.lines[seat.line]?.revision }));
  const line = move?.line === undefined ? undefined : lineOf(state, move.line);
  const isBlow = move?.move === "blow" || move?.move === "spare";
  const side = isBlow && line ? victorOf(line) : (ours[0]?.side ?? 0);
  const filled = {
    side,
    revision: line?.revision,
    ...move,
    seats: ours,
    ...(move?.move === "throw" && { move: "throwRest" }),
  };
  const { success, output: action } = v.safeParse(RoundActionSchema, filled);
  if (!success || action.move === "land") throw new Refusal("badMove");
  await actOnRound(message, action);
}
