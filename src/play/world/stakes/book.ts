import { Refusal } from "../../../rules/refusal.ts";
import { cardForStep, readingOf, stampOf } from "../readings.ts";
import type { StakeRules } from "./stake-rules.ts";

export const bookStake: StakeRules = {
  // A book may be read with no GM online.
  releasesItself: true,
  // A reader goes back with a bookmark.
  irreversible: true,

  precondition(card, reader) {
    const { subject, step, stamp } = card.stake;
    const isAwaited = readingOf(reader, subject)?.progress.step === step && !cardForStep(reader, subject, step);
    if (!isAwaited || stamp !== stampOf(reader, subject, step)) throw new Refusal("stale");
    return card;
  },

  // The writer takes the story's branch once the card is settled and applied; see `finishBookSteps`.
  consequence: () => ({}),
};
