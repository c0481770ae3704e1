import type { Character } from "../../../documents/actor.ts";
import type { TestMessage } from "../../../documents/message.ts";
import { type Card, NO_SETTLEMENT, type Settlement, type StakeKind } from "../../../rules/card.ts";
import { helpersOf } from "../../../rules/help.ts";
import { judge } from "../../../rules/judge.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { openTestsOf } from "../cards.ts";
import { requireCharacter } from "../characters.ts";
import { bookStake } from "./book.ts";
import { exchangeStake, flightStake, shotStake } from "./fight.ts";
import { harmStake } from "./harm.ts";
import { resistStake } from "./resist.ts";
import { ritualStake } from "./ritual.ts";
import { spellStake } from "./spell.ts";
import type { StakeRules } from "./stake-rules.ts";
import { treatmentStake } from "./treatment.ts";

const noStake: StakeRules = {
  precondition: (card) => card,
  consequence: () => ({}),
  releasesItself: false,
  irreversible: true,
};

export const STAKES: Readonly<Record<StakeKind, StakeRules>> = {
  none: noStake,
  spell: spellStake,
  ritual: ritualStake,
  treatment: treatmentStake,
  exchange: exchangeStake,
  flight: flightStake,
  book: bookStake,
  harm: harmStake,
  shot: shotStake,
  resist: resistStake,
};

export const checkPreconditions = (card: Card): Card =>
  STAKES[card.stake.kind].precondition(card, requireCharacter(ofSide(card.sides, 0).actor));

/** UUIDs of all the actors that a card can change. */
export const actorsOf = (card: Card): string[] => [
  ...[...card.sides, ...helpersOf(card)].map(({ actor }) => actor),
  ...(STAKES[card.stake.kind].othersChanged?.(card) ?? []),
];

export async function settlementOf(card: Card): Promise<Settlement> {
  const { outcome } = ofSide(judge(card), 0);
  return { ...NO_SETTLEMENT, ...(outcome && (await STAKES[card.stake.kind].consequence(card, outcome))) };
}

/** The actor's open cards whose consequences could stop them from starting this one. */
export const earlierCards = (card: Card, actor: Character): TestMessage[] =>
  openTestsOf(actor.uuid).filter((test) => STAKES[card.stake.kind].comesAfter?.(test.system.card, card));
