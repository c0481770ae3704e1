import { DURATIONS } from "../rules/spells.ts";
import { flag, oneOf, text, whole } from "./fields.ts";

/** What a spell does to its targets. A spell item holds these, and a card holds a copy. By default it does nothing. */
export const spellActionSchema = () => ({
  harm: whole(0),
  heal: whole(0),
  closesWound: flag(),
  resist: text(),
  targets: whole(0),
  duration: oneOf(DURATIONS, "instant"),
  rounds: whole(1, { min: 1 }),
});
