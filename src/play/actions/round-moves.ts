// What users do on the board.
import { throwDice, throwPool } from "../../dice/throw.ts";
import { type Audience, audienceFor, requireMode } from "../../platform/modes.ts";
import { setting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { foeIn } from "../../rules/board/orders.ts";
import { diceToThrow, fighterIn, type Line, lineOf, type RoundFighter, type Seat } from "../../rules/board/round.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { Member } from "../world/board/roster.ts";
import { authoriseInRound, type RoundAction } from "../world/board/round-actions.ts";
import { lastRoundOf, type RoundMessage } from "../world/board/round-cards.ts";
import { playsSeat, seatsToThrow } from "../world/board/seats.ts";
import type { StoredOrder } from "../world/board/stored-order.ts";
import { owns, requireGM, requireOwned } from "../world/characters.ts";
import { hasAction, planRound, type RoundPlan } from "./plan-round.ts";
import { sendToWriter } from "./send.ts";

/** Changes some of a fighter's order. It spends nothing, so it needs no writer. */
export async function giveOrder({ actor, combatant, stored }: Member, parts: Partial<StoredOrder>): Promise<void> {
  requireOwned(actor);
  await combatant.setFlag(SYSTEM_ID, "order", { ...stored, ...parts });
}

const playersOf = ({ actor }: Pick<Member, "actor">): User.Stored[] =>
  game.users.filter((user) => !user.isGM && owns(user, actor));

/** A private round is also for the players who fight in it, as they must answer it. */
function audienceOf({ members }: RoundPlan, mode: unknown): Audience {
  const audience = audienceFor(requireMode(mode));
  if (audience.blind || audience.whisper.length === 0) return audience;
  const players = members.flatMap(playersOf).map(({ id }) => id);
  return { ...audience, whisper: [...new Set([...audience.whisper, ...players])] };
}

function fightersOf({ members, orders, lines }: RoundPlan, isSecret: boolean): RoundFighter[] {
  const inLines = new Set(lines.flatMap(({ fighters }) => fighters));
  return members.map((member, self) => {
    const { id, actor, name, team, hidden, standing } = member;
    const order = orders[self];
    return {
      combatant: id,
      actor: actor.uuid,
      name,
      team,
      hidden,
      hero: actor.is("hero"),
      ownDice: !isSecret && setting("ownDice") && playersOf(member).some(({ active }) => active),
      order: order?.kind ?? null,
      foe: foeIn(order),
      endurance: actor.system.endurance.value,
      end: standing && (!hidden || order || inLines.has(self)) ? "standing" : "absent",
    };
  });
}

/** Throws the whole round as the board has it. */
export async function throwRound(combat: Combat.Implementation, mode?: unknown): Promise<void> {
  requireGM();
  if (lastRoundOf(combat.id)?.system.settled === false) throw new Refusal("roundOpen");
  const planned = planRound(combat);
  if (!hasAction(planned)) throw [...planned.problems.values()][0] ?? new Refusal("nobodyToFight");
  const audience = audienceOf(planned, mode);
  const hiddenHand = setting("hiddenHand");
  const fighters = fightersOf(planned, hiddenHand || audience.blind);
  const lines: Line[] = [];
  const rolls: string[] = [];
  for (const line of planned.lines) {
    const sides = [...line.sides];
    for (const [index, side] of sides.entries()) {
      const { ownDice, team, hidden } = ofSide(fighters, ofSide(line.fighters, index));
      if (ownDice) continue;
      const { faces, kaboom, roll } = await throwPool(RULESETS[line.ruleset], side, line.options, false);
      sides[index] = { ...side, faces, kaboom };
      // These are what Dice So Nice shows. Every foe's dice as well would bury the party's.
      if (team === "party" && !hidden && !hiddenHand) rolls.push(roll);
    }
    lines.push({ ...line, sides });
  }
  const { number, bouts } = planned;
  await sendToWriter({
    type: "round",
    round: { combat: planned.combat, number, fighters, lines },
    bouts,
    rolls,
    audience,
  });
}

type Thrown = Extract<RoundAction, { move: "land" }>["throws"][number];

/** Dice thrown here that have not reached their card, so that trying again cannot become a reroll. */
const unsentThrows = new Map<string, Omit<Thrown, "revision">>();

async function throwFor(message: RoundMessage, seat: Seat): Promise<Thrown> {
  const line = lineOf(message.system.round, seat.line);
  const wanted = diceToThrow(line, seat.side);
  const key = JSON.stringify([message.id, seat, line.log.length, wanted]);
  const thrown = unsentThrows.get(key) ?? {
    ...seat,
    ...(wanted === "pool" || !wanted
      ? await throwPool(RULESETS[line.ruleset], ofSide(line.sides, seat.side), line.options, true)
      : { ...(await throwDice(wanted.count, wanted.faces, true)), kaboom: null }),
  };
  unsentThrows.set(key, thrown);
  return { ...thrown, revision: line.revision };
}

/** The seats whose dice this user is to throw. */
const ownThrows = ({ system: { round } }: RoundMessage): Seat[] =>
  seatsToThrow(round).filter(
    (seat) => !game.user.isGM && fighterIn(round, seat).ownDice && playsSeat(game.user, round, seat),
  );

/**
 * Throws this user's dice on their own client, so that physical dice work. Each throw lands before the next is asked
 * for, so that a reload loses none. One throw can lead to a second chance.
 */
export async function throwOwnDice(message: RoundMessage): Promise<void> {
  for (let [seat] = ownThrows(message); seat; [seat] = ownThrows(message)) {
    const throws = [await throwFor(message, seat)];
    await sendToWriter({ type: "roundAction", card: message.id ?? "", action: { move: "land", throws } });
    unsentThrows.clear();
  }
}

/** Acts on a round, and then throws whatever dice that paid for. */
export async function actOnRound(message: RoundMessage, action: RoundAction): Promise<void> {
  authoriseInRound(game.user, message, action);
  await sendToWriter({ type: "roundAction", card: message.id ?? "", action });
  await throwOwnDice(message);
}
