import { EFFECTS } from "../../rules/ability-effects.ts";
import { BLOW_STAGES, type Card, SOURCE_KINDS, STAKE_KINDS } from "../../rules/card.ts";
import { FATES, PROTECTIONS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { DEFAULT_OPTIONS } from "../../rules/options.ts";
import { OUTCOMES } from "../../rules/outcome.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { ENTRY_KINDS, TAKERS } from "../../rules/test-state.ts";
import { faces, flag, oneOf, oneOfOrNull, signedWhole, text, texts, versioned, whole, wholeOrNull } from "../fields.ts";
import { spellActionSchema } from "../spell-action.ts";
import { accounts, changeSchema } from "./account.ts";
import { extraThrows } from "./extra-throws.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const participantSchema = () => ({
  actor: text(),
  name: text(),
  img: text(),
  skill: text(),
  skillId: text(),
  skillName: text(),
  skillLabel: text(),
  pool: whole(1),
  keep: wholeOrNull(),
  sources: new ArrayField(new SchemaField({ kind: oneOf(SOURCE_KINDS, "skill"), name: text(), dice: signedWhole() })),
  faces: faces(),
  kaboom: wholeOrNull(),
  accepted: flag(),
  untrained: flag(),
  acceptsAlone: flag(),
  hero: flag(),
  nameless: flag(),
  shield: flag(),
  weapon: oneOf(WEAPON_CLASSES, "unarmed"),
  protection: oneOf(PROTECTIONS, "none"),
  endurance: whole(0),
});

const entrySchema = () => ({
  kind: oneOf(ENTRY_KINDS, "ability"),
  side: whole(0),
  cost: whole(0),
  helper: new SchemaField(
    { actor: text(), name: text(), living: text() },
    { required: true, nullable: true, initial: null },
  ),
  ability: new SchemaField(
    { id: text(), name: text(), effect: oneOf(EFFECTS, "raise"), step: whole(1) },
    { required: true, nullable: true, initial: null },
  ),
  die: wholeOrNull(),
  throws: whole(0),
  faces: faces(),
  difficulty: wholeOrNull(),
  outcome: oneOfOrNull(OUTCOMES),
  takenBack: oneOfOrNull(TAKERS),
});

const settlementSchema = () => ({
  changes: new ArrayField(new SchemaField(changeSchema())),
  drained: new ArrayField(whole(0)),
  out: new ArrayField(whole(0)),
  backlash: new SchemaField({ name: text(), text: text() }),
  blow: new SchemaField({
    stage: oneOf(BLOW_STAGES, "none"),
    victim: whole(0),
    revivals: whole(0),
    faces: faces(),
    fate: oneOfOrNull(FATES),
  }),
  throws: extraThrows(),
  reversed: flag(),
});

export const testSchema = () => ({
  ...versioned(),
  ruleset: oneOf(RULESET_IDS, "bestTwo"),
  options: new SchemaField({
    kaboomFaces: whole(DEFAULT_OPTIONS.kaboomFaces),
    outright: flag(DEFAULT_OPTIONS.outright),
    tieBreak: flag(DEFAULT_OPTIONS.tieBreak),
    drain: whole(DEFAULT_OPTIONS.drain),
    loss: whole(DEFAULT_OPTIONS.loss),
    oneAbility: flag(),
  }),
  difficulty: wholeOrNull(),
  hideDifficulty: flag(),
  hiddenHand: flag(),
  released: flag(),
  settled: flag(),
  sides: new ArrayField(new SchemaField(participantSchema())),
  log: new ArrayField(new SchemaField(entrySchema())),
  revision: whole(0),
  orders: texts(),
  request: text(),
  stake: new SchemaField({
    kind: oneOf(STAKE_KINDS, "none"),
    subject: text(),
    name: text(),
    power: whole(0),
    stages: whole(0),
    round: text(),
    step: whole(0),
    stamp: text(),
    title: text(),
    harm: text(),
    lethality: oneOfOrNull(WEAPON_CLASSES),
    spell: new SchemaField(spellActionSchema()),
    text: text(),
    effects: texts(),
    targets: new ArrayField(new SchemaField({ actor: text(), name: text() })),
    cast: oneOfOrNull(OUTCOMES),
  }),
  settlement: new SchemaField(settlementSchema()),
  owed: accounts(),
});

export class TestData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof testSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = testSchema;

  /** A plain copy for the rules to work on. */
  get card(): Card {
    return this.toObject();
  }
}
