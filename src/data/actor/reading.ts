import { THROWS } from "../../book/story/place.ts";
import { EFFECTS } from "../../rules/ability-effects.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { FATES, GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { faces, flag, flagOrNull, oneOf, oneOfOrNull, signedWhole, text, texts, whole } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const conditions = () => new ArrayField(oneOf(CONDITIONS, "exhausted"));

const gear = () =>
  new ArrayField(
    new SchemaField({
      key: text(),
      name: text(),
      kind: oneOf(GEAR_KINDS, "kit"),
      weapon: oneOf(WEAPON_CLASSES, "unarmed"),
      quantity: whole(1),
      id: text(),
      source: text(),
    }),
  );

const visitSchema = () => ({
  skipped: new ArrayField(whole(0)),
  figures: new ArrayField(new SchemaField({ step: whole(0), value: signedWhole() })),
});

const placeSchema = () => ({
  section: text(),
  previous: text(),
  forced: text(),
  ...visitSchema(),
  paused: whole(-1, { min: -1 }),
  engaged: whole(-1, { min: -1 }),
  awaiting: oneOf(THROWS, "none"),
  foe: whole(0),
  foeEndurance: whole(0),
  foesLeft: new ArrayField(whole(0)),
  fought: whole(0),
  drained: flag(),
  casting: whole(-1, { min: -1 }),
  trail: texts(),
  visits: new ArrayField(new SchemaField(visitSchema())),
  prints: texts(),
  counters: new ArrayField(new SchemaField({ key: text(), value: signedWhole() })),
  codewords: new ArrayField(new SchemaField({ key: text(), name: text() })),
  rituals: new ArrayField(new SchemaField({ key: text(), stages: whole(0) })),
  wealth: signedWhole(),
  advances: signedWhole(),
  gearGiven: gear(),
  gearTaken: gear(),
  enduranceGiven: signedWhole(),
  willGiven: signedWhole(),
  levelsGiven: new ArrayField(new SchemaField({ key: text(), by: signedWhole() })),
  abilitiesGiven: new ArrayField(
    new SchemaField({
      id: text(),
      name: text(),
      effect: oneOf(EFFECTS, "raise"),
      cost: whole(0),
      step: whole(1),
      skills: texts(),
    }),
  ),
});

const vitalsSchema = () => ({ endurance: whole(0), will: whole(0), conditions: conditions(), recovered: flagOrNull() });

const progressSchema = () => ({
  ...placeSchema(),
  step: whole(0),
  endings: new ArrayField(new SchemaField({ section: text(), name: text() })),
  rolls: new ArrayField(new SchemaField({ sides: whole(6), faces: faces() })),
  bookmarks: new ArrayField(new SchemaField({ ...placeSchema(), ...vitalsSchema() })),
  firstEndurance: whole(0),
  firstWill: whole(0),
  firstConditions: conditions(),
  firstRecovered: flagOrNull(),
  owedWealth: whole(0),
  owedAdvances: whole(0),
});

export const readings = () =>
  new ArrayField(
    new SchemaField({
      book: text(),
      progress: new SchemaField(progressSchema()),
      left: new SchemaField(vitalsSchema()),
      due: new SchemaField({
        gains: conditions(),
        sheds: conditions(),
        newItems: texts(),
        lostItems: texts(),
        changedItems: new ArrayField(new SchemaField({ id: text(), value: whole(0) })),
      }),
      order: text(),
      stamps: new ArrayField(new SchemaField({ step: whole(0), stamp: text() })),
      blow: new SchemaField({ foe: text(), faces: faces(), fate: oneOfOrNull(FATES) }),
    }),
  );
