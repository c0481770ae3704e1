// What can still happen to a fight's card once it is settled.
import type { Blow, Card } from "../../../rules/card.ts";
import { blowChange, change, inverse } from "../../../rules/change.ts";
import { BLOW_DICE, finalBlow } from "../../../rules/final-blow.ts";
import { requireFaces } from "../../../rules/moves.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isPending, ofSide, willSpent } from "../../../rules/test-state.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import { isFight } from "../fights.ts";
import { accountsFor } from "./settle.ts";

const withBlow = (card: Card, parts: Partial<Blow>): Card => ({
  ...card,
  settlement: { ...card.settlement, blow: { ...card.settlement.blow, ...parts } },
});

/** The side that may strike the final blow or show mercy. */
export const victorOf = (card: Card): number => 1 - card.settlement.blow.victim;

/** The chance of a blow passes once the victim is back on their feet. */
export function isBlowOffered({ sides, settlement: { blow } }: Card): boolean {
  return blow.stage === "offered" && !characterAt(ofSide(sides, blow.victim).actor)?.system.endurance.value;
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

export const isReversible = (card: Card): boolean => card.settled && isFight(card) && !card.settlement.reversed;

/** Gives back all that the card took, the latest first, and the will that was spent on it. */
export function reversed(card: Card): Card {
  if (!isReversible(card)) throw new Refusal("notReversible");
  const refunds = card.sides
    .map(({ actor, name }, side) => change({ uuid: actor, name }, { will: willSpent(card, side) }))
    .filter(({ will }) => will > 0);
  const changes = [...card.settlement.changes.map(inverse).toReversed(), ...refunds];
  const { settlement } = card.settlement.blow.stage === "struck" ? card : withBlow(card, { stage: "none" });
  return {
    ...card,
    settlement: { ...settlement, reversed: true },
    owed: [...card.owed, ...accountsFor("reverse", changes)],
  };
}

/** The side whose dice are paid for and not yet thrown, if any. */
export function sideToThrow(card: Card): number | undefined {
  if (card.settlement.blow.stage === "pending") return victorOf(card);
  return card.settled ? undefined : card.log.find(isPending)?.side;
}
