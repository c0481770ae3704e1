import { selfCheckerOf } from "../../documents/self-check-mark.ts";
import { type FallenDice, showIn3d } from "../../platform/dice-so-nice.ts";
import { viewFor } from "../../play/world/cards.ts";
import { readAmount } from "../../rules/amount.ts";
import type { ExtraThrow } from "../../rules/extra-throw.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { RULESETS } from "../../rules/rulesets.ts";

function extraDiceOf(message: ChatMessage.Implementation): FallenDice[] {
  // The dice for a deed's amount are in its rolls.
  if (message.is("deed")) {
    const blows = message.system.toObject().throws.filter(({ kind }) => kind === "blow");
    return blows.map(({ faces }) => ({ sides: BLOW_DICE.faces, faces }));
  }
  if (!message.is("test") || viewFor(message).sight !== "dice") return [];
  const { ruleset, stake, settlement } = message.system.card;
  const sidesFor = (kind: ExtraThrow["kind"]) => {
    if (kind === "amount") return readAmount(stake.harm)?.faces ?? 0;
    return kind === "blow" ? BLOW_DICE.faces : RULESETS[ruleset].faces;
  };
  return settlement.throws.flatMap(({ kind, faces }) => (faces.length > 0 ? { sides: sidesFor(kind), faces } : []));
}

/** Has Dice So Nice show the dice that the writer threw as a card took effect. Null if it shows none. */
export const showExtraDice = (message: ChatMessage.Implementation): Promise<unknown> | null =>
  selfCheckerOf(message) ? null : showIn3d(extraDiceOf(message), message);
