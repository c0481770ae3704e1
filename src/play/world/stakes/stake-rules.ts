import type { Character } from "../../../documents/actor.ts";
import { type Blow, type Card, NO_SETTLEMENT, type Settlement } from "../../../rules/card.ts";
import type { Outcome } from "../../../rules/outcome.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { characterAt } from "../characters.ts";

/** What one kind of stake means for its test. */
export interface StakeRules {
  /**
   * The card as it may be posted, or a refusal. It is checked before any die is thrown, and again by the writer, so that
   * two who start the same thing at once get one card between them.
   */
  precondition(card: Card, actor: Character): Card;
  /** UUIDs of the actors, other than the sides, that settling can change. */
  othersChanged?(card: Card): readonly string[];
  /** What settling does. An actor that has been deleted is left out. */
  consequence(card: Card, outcome: Outcome): Partial<Settlement> | Promise<Partial<Settlement>>;
  /** Whether a Hidden Hand result is shown to players without waiting for the GM. */
  readonly releasesItself: boolean;
  /** The GM cannot reverse it once it is settled. */
  readonly irreversible?: true;
  /** Whether an open card of the same actor must be settled before this one is posted. */
  comesAfter?(earlier: Card, card: Card): boolean;
}

export const actorOn = (card: Card, side: number): Character | null => characterAt(ofSide(card.sides, side).actor);

export const blowOffered = (card: Card, victim: number): Blow => ({
  ...NO_SETTLEMENT.blow,
  stage: "offered",
  victim,
  revivals: actorOn(card, victim)?.system.revivals ?? 0,
});
