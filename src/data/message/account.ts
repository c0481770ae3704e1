import { CONDITIONS } from "../../rules/conditions.ts";
import { flagOrNull, oneOf, signedWhole, text, wholeOrNull } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const changeSchema = () => ({
  actor: text(),
  name: text(),
  will: signedWhole(),
  endurance: signedWhole(),
  wealth: signedWhole(),
  advances: signedWhole(),
  gains: new ArrayField(oneOf(CONDITIONS, "exhausted")),
  sheds: new ArrayField(oneOf(CONDITIONS, "exhausted")),
  defeated: flagOrNull(),
  recovered: flagOrNull(),
  treated: flagOrNull(),
  item: text(),
  level: wholeOrNull(),
  progress: wholeOrNull(),
  newItem: text(),
});

export const accounts = () => new ArrayField(new SchemaField({ id: text(), ...changeSchema() }));
