import type { Character } from "../../documents/actor.ts";
import { createdAt } from "../../platform/server-time.ts";
import type { Card } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Bout } from "../../rules/rounds.ts";
import { cardsUnder } from "./card-index.ts";
import { openTestsOf, testsAbout, testsUnder } from "./cards.ts";
import { combatantsOf, nameOf } from "./characters.ts";

const runningCombats = (actor: Character) =>
  combatantsOf(actor).flatMap(({ parent, isDefeated }) => (parent?.started && !isDefeated ? [parent] : []));

/** The tracker's round that two fighters share; empty outside the tracker, where each exchange is its own round. */
export function sharedRound(a: Character, b: Character): string {
  const combat = runningCombats(a).find((one) => runningCombats(b).includes(one));
  return combat ? `${combat.id}.${combat.round}` : "";
}

export function boutsIn(round: string, kinds: readonly Card["stake"]["kind"][]): Bout[] {
  return testsUnder(`round ${round}`)
    .map(({ system }) => system)
    .filter(({ stake, settlement }) => kinds.includes(stake.kind) && !settlement.reversed)
    .map(({ sides, settlement }) => ({
      fighters: sides.map(({ actor }) => actor),
      drained: settlement.drained.map((side) => sides[side]?.actor ?? ""),
    }));
}

export const isFight = ({ stake }: Pick<Card, "stake">): boolean =>
  stake.kind === "exchange" || stake.kind === "flight";

export const isInFight = (actor: Character): boolean =>
  runningCombats(actor).length > 0 || openTestsOf(actor.uuid).some((test) => isFight(test.system));

export const canFight = (actor: Character): boolean => actor.system.endurance.value > 0 && !actor.has("dead");

export function requireStanding(actor: Character): void {
  if (!canFight(actor)) throw new Refusal("outOfFight", { name: nameOf(actor) });
}

/** Whoever has yielded or fled stays out of the tracker's fight, or they would be free of its rounds. */
export function requireFighting(actor: Character): void {
  requireStanding(actor);
  const hasLeft = combatantsOf(actor).some(({ parent }) => parent?.started) && runningCombats(actor).length === 0;
  if (hasLeft) throw new Refusal("leftFight", { name: nameOf(actor) });
}

/** Whether the fight has gone on from this card, or one of its fighters has since yielded. */
export function isFollowed(cardId: string): boolean {
  const card: ChatMessage.Implementation | undefined = game.messages.get(cardId);
  if (!card?.is("test")) return false;
  const yields = card.system.sides.flatMap(({ actor }) => cardsUnder(`yielded ${actor}`));
  return (
    testsAbout(cardId).some(({ system }) => isFight(system) && !system.settlement.reversed) ||
    yields.some((deed) => createdAt(deed) > createdAt(card))
  );
}
