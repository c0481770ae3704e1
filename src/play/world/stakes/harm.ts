import { throwDice } from "../../../dice/throw.ts";
import { amountTotal, requireAmount } from "../../../rules/amount.ts";
import type { Card } from "../../../rules/card.ts";
import { amountThrows } from "../../../rules/extra-throw.ts";
import { harmMultiple } from "../../../rules/harm.ts";
import { helpersOf } from "../../../rules/help.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { characterAt } from "../characters.ts";
import { harmAll } from "../harm-all.ts";
import type { StakeRules } from "./stake-rules.ts";

/** UUIDs of those who suffer a failure. */
const atRisk = (card: Card): string[] => [ofSide(card.sides, 0), ...helpersOf(card)].map(({ actor }) => actor);

export const harmStake: StakeRules = {
  releasesItself: false,

  precondition(card) {
    requireAmount(card.stake.harm);
    if (card.difficulty === null) throw new Refusal("needsDifficulty");
    return card;
  },

  async consequence(card, outcome) {
    const multiple = harmMultiple(outcome);
    if (multiple === 0) return {};
    const amount = requireAmount(card.stake.harm);
    const { faces } = amount.dice > 0 ? await throwDice(amount.dice, amount.faces, false) : { faces: [] };
    const total = amountTotal(amount, faces);
    const actors = atRisk(card).flatMap((uuid) => characterAt(uuid) ?? []);
    const { changes, throws } = await harmAll(actors, multiple * total, card.stake.lethality);
    return { changes, throws: [...amountThrows(faces, total), ...throws] };
  },
};
