import { THROWS } from "../../book/story/place.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { FATES, GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { faces, oneOf, oneOfOrNull, signedWhole, text, texts, whole } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const conditions = () => new ArrayField(oneOf(CONDITIONS, "exhausted"));

const gear = () =>
  new ArrayField(
    new SchemaField({
      key: text(),
      name: text(),
      kind: oneOf(GEAR_KINDS, "kit"),
      weapon: oneOf(WEAPON_CLASSES, "unarmed"),
      source: text(),
    }),
  );

const placeSchema = () => ({
  section: text(),
  previous: text(),
  forced: text(),
  skipped: new ArrayField(whole(0)),
  engaged: whole(-1, { min: -1 }),
  awaiting: oneOf(THROWS, "none"),
  foe: whole(0),
  foeEndurance: whole(0),
  codewords: new ArrayField(new SchemaField({ key: text(), name: text() })),
  rituals: new ArrayField(new SchemaField({ key: text(), stages: whole(0) })),
  wealth: signedWhole(),
  advances: signedWhole(),
  gearGiven: gear(),
  gearTaken: gear(),
});

const vitalsSchema = () => ({ endurance: whole(0), will: whole(0), conditions: conditions() });

const progressSchema = () => ({
  ...placeSchema(),
  step: whole(0),
  trail: texts(),
  bookmarks: new ArrayField(new SchemaField({ ...placeSchema(), ...vitalsSchema() })),
  firstEndurance: whole(0),
  firstWill: whole(0),
  firstConditions: conditions(),
  owedWealth: whole(0),
  owedAdvances: whole(0),
});

export const readings = () =>
  new ArrayField(
    new SchemaField({
      book: text(),
      progress: new SchemaField(progressSchema()),
      left: new SchemaField(vitalsSchema()),
      due: new SchemaField({ gains: conditions(), sheds: conditions(), newItems: texts(), lostItems: texts() }),
      order: text(),
      blow: new SchemaField({ foe: text(), faces: faces(), fate: oneOfOrNull(FATES) }),
    }),
  );
