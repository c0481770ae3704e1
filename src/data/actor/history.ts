import { flag, flagOrNull, signedWhole, text, texts, whole } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const entrySchema = () => ({
  card: text(),
  title: text(),
  subject: text(),
  endurance: signedWhole(),
  will: signedWhole(),
  wealth: signedWhole(),
  advances: signedWhole(),
  recovered: flagOrNull(),
  treated: flagOrNull(),
  drain: whole(0),
  round: text(),
  opponent: text(),
  shot: flag(),
  dependsOn: texts(),
  mostEndurance: whole(0),
  mostWill: whole(0),
  leftFight: flagOrNull(),
});

/** See `rules/history.ts`. */
export const historyField = () =>
  new SchemaField({
    start: new SchemaField({
      endurance: whole(0),
      will: whole(0),
      wealth: whole(0),
      advances: whole(0),
      recovered: flag(),
      treated: flag(),
    }),
    entries: new ArrayField(new SchemaField(entrySchema())),
    shortened: flag(),
  });
