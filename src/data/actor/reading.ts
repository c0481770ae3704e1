import type { Progress, Vitals } from "../../book/play.ts";
import { THROWS } from "../../book/story/place.ts";
import { type Condition, CONDITIONS, GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { faces, oneOf, oneOfOrNull, signedWhole, text, texts, whole } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

/** The part of a step that is other documents than the actor. It is written with the step, and cleared once done. */
export interface Due {
  readonly gains: readonly Condition[];
  readonly sheds: readonly Condition[];
  /** JSON of each item to add, with the id that it is to have. */
  readonly newItems: readonly string[];
  readonly lostItems: readonly string[];
}

/** A hero's place in one gamebook. */
export interface Reading {
  /** UUID of the journal. */
  readonly book: string;
  readonly progress: Progress;
  /** The hero as the latest step left them. Any difference has come from outside the book. */
  readonly left: Vitals;
  readonly due: Due;
  /** Id of the latest order carried out, so that a repeat is not carried out again. */
  readonly order: string;
  /** A foe's final blow, when that was the latest step. */
  readonly blow: { readonly foe: string; readonly faces: readonly number[]; readonly fate: Condition | null };
}

export const NOTHING_DUE: Due = { gains: [], sheds: [], newItems: [], lostItems: [] };
export const NO_BLOW: Reading["blow"] = { foe: "", faces: [], fate: null };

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
      blow: new SchemaField({ foe: text(), faces: faces(), fate: oneOfOrNull(CONDITIONS) }),
    }),
  );
