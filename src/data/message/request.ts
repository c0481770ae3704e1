import { MODES } from "../../platform/modes.ts";
import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { GROUP_RULES } from "../../rules/group.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { flag, oneOf, oneOfOrNull, signedWhole, text, texts, versioned, wholeOrNull } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const requestSchema = () => ({
  ...versioned(),
  ruleset: oneOf(RULESET_IDS, "bestTwo"),
  skill: text(),
  skillName: text(),
  /** A language key to show in place of `skillName`, if the skill has one. */
  skillLabel: text(),
  difficulty: wholeOrNull(),
  hideDifficulty: flag(),
  bonus: signedWhole(),
  /** Those that fit, as the GM wrote them. */
  livings: texts(),
  /** Who sees the answers. */
  mode: oneOf(MODES, "public"),
  heroes: new ArrayField(new SchemaField({ actor: text(), name: text(), img: text() })),
  /** How many must succeed; null when each is tested alone. */
  group: oneOfOrNull(GROUP_RULES),
  /** What a failure costs, if anything. */
  harm: text(),
  lethality: oneOfOrNull(WEAPON_CLASSES),
  /** The GM waits for no more answers. */
  closed: flag(),
  /** Who asks for an opposed test, with the id of a living of theirs that fits. The skill and bonus are then theirs. */
  challenger: new SchemaField(
    { actor: text(), name: text(), living: text() },
    { required: true, nullable: true, initial: null },
  ),
});

/** A call for a test. The answers are the test cards that name it. */
export class RequestData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = requestSchema;
}
