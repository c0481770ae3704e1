// What can still happen to a fight's card once it is settled.
import type { Blow, Card } from "../../../rules/card.ts";
import { blowChange } from "../../../rules/change.ts";
import { BLOW_DICE, finalBlow } from "../../../rules/final-blow.ts";
import { requireFaces } from "../../../rules/moves.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isPending, ofSide } from "../../../rules/test-state.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import { accountsFor } from "./settle.ts";
import { actorOn } from "./stake-rules.ts";

const withBlow = (card: Card, parts: Partial<Blow>): Card => ({
  ...card,
  settlement: { ...card.settlement, blow: { ...card.settlement.blow, ...parts } },
});

/** The side that may strike the final blow or show mercy. */
export const victorOf = (card: Card): number => 1 - card.settlement.blow.victim;

/** The chance of a blow passes for good once the victim has endurance again, and the dead neither give nor take one. */
export function isBlowOffered(card: Card): boolean {
  const { stage, victim: side, revivals } = card.settlement.blow;
  if (stage !== "offered" || card.sides.some(({ actor }) => characterAt(actor)?.has("dead"))) return false;
  const victim = actorOn(card, side);
  return !victim || (victim.system.endurance.value === 0 && victim.system.revivals === revivals);
}

/** The blow is recorded before its dice are thrown, so that nobody sees them and then spares. */
export function chooseBlow(card: Card, side: number, stage: "pending" | "spared"): Card {
  if (!isBlowOffered(card) || side !== victorOf(card)) throw new Refusal("noFinalBlow");
  return withBlow(card, { stage });
}

export function landBlow(card: Card, faces: readonly number[]): Card {
  requireFaces(faces, BLOW_DICE.count, BLOW_DICE.faces);
  const victim = ofSide(card.sides, card.settlement.blow.victim);
  const { fate } = finalBlow(faces, ofSide(card.sides, victorOf(card)).weapon, victim.protection);
  const actor = characterAt(victim.actor);
  const changes = actor && !actor.has("dead") ? [blowChange(vitalsOf(actor), fate)] : [];
  const { settlement } = withBlow(card, { stage: "struck", faces, fate });
  return {
    ...card,
    settlement: { ...settlement, changes: [...settlement.changes, ...changes] },
    owed: [...card.owed, ...accountsFor("blow", changes)],
  };
}

/** The side whose dice are paid for and not yet thrown, if any. */
export function sideToThrow(card: Card): number | undefined {
  if (card.settlement.blow.stage === "pending") return victorOf(card);
  return card.settled ? undefined : card.log.find(isPending)?.side;
}
