import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { oneOf, oneOfOrNull, text, versioned } from "../fields.ts";
import { accounts, changeSchema } from "./account.ts";
import { extraThrows } from "./extra-throws.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const DEED_KINDS = ["rest", "recover", "buy", "award", "raise", "learn", "yield"] as const;
export type DeedKind = (typeof DEED_KINDS)[number];

export const HARM_KINDS = ["harm", "heal"] as const;
export type HarmKind = (typeof HARM_KINDS)[number];

const deedSchema = () => ({
  ...versioned(),
  kind: oneOf([...DEED_KINDS, ...HARM_KINDS], "rest"),
  /** Name of the item that it concerns, if any. */
  subject: text(),
  /** Of harm or healing, as it was asked for: "3" or "1d6". */
  amount: text(),
  lethality: oneOfOrNull(WEAPON_CLASSES),
  throws: extraThrows(),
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
