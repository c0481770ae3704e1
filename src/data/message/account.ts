import { CONDITIONS } from "../../rules/conditions.ts";
import { flag, flagOrNull, oneOf, signedWhole, text, texts, whole, wholeOrNull } from "../fields.ts";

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
  addedItem: text(),
  lostItem: text(),
  lays: texts(),
  lifts: texts(),
  reverses: text(),
  intended: wholeOrNull(),
  drain: whole(0),
  round: text(),
  opponent: text(),
  shot: flag(),
  rest: flag(),
  dependsOn: texts(),
});

export const accounts = () => new ArrayField(new SchemaField({ id: text(), ...changeSchema() }));
