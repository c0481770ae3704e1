import { RULESET_IDS } from "../../rules/ruleset.ts";
import { MODES } from "../../platform/modes.ts";
import { flag, oneOf, signedWhole, text, texts, versioned, wholeOrNull } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const requestSchema = () => ({
  ...versioned(),
  ruleset: oneOf(RULESET_IDS, "bestTwo"),
  skill: text(),
  skillName: text(),
  difficulty: wholeOrNull(),
  hideDifficulty: flag(),
  bonus: signedWhole(),
  /** Those that fit, as the GM wrote them. */
  livings: texts(),
  /** Who sees the answers. */
  mode: oneOf(MODES, "public"),
  heroes: new ArrayField(new SchemaField({ actor: text(), name: text(), img: text() })),
});

/** The GM's call for a test. It never changes: the answers are the test cards that name it. */
export class RequestData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = requestSchema;
}
