import { oneOf, text, versioned } from "../fields.ts";
import { accounts, changeSchema } from "./account.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const DEED_KINDS = ["rest", "recover", "buy", "award", "raise", "learn", "yield"] as const;
export type DeedKind = (typeof DEED_KINDS)[number];

const deedSchema = () => ({
  ...versioned(),
  kind: oneOf(DEED_KINDS, "rest"),
  /** Name of the item that it concerns, if any. */
  subject: text(),
  changes: new ArrayField(new SchemaField(changeSchema())),
  owed: accounts(),
  /** Id of the command that reversed it, if one has. */
  reversedBy: text(),
});

/** Spending or restoring with no dice. Like a test, the card is the commit. */
export class DeedData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof deedSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = deedSchema;
}
