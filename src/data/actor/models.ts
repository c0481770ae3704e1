import { worldRuleset } from "../../platform/settings.ts";
import { CREATURE_KINDS } from "../../rules/foes/stat-line.ts";
import { NEW_HERO, USUAL_RESERVES } from "../../rules/new-hero.ts";
import { GOD_RANKS, RULESET_IDS } from "../../rules/ruleset.ts";
import { described, flag, oneOf, signedWhole, text, whole } from "../fields.ts";
import { historyField } from "./history.ts";
import { readings } from "./reading.ts";

const { ArrayField, SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

const reserve = (initial: number) => new SchemaField({ value: whole(initial), max: whole(initial) });

const actorSchema = (reserves: { endurance: number; will: number }, wealth = 0) => ({
  ...described(),
  ruleset: oneOf(RULESET_IDS, worldRuleset),
  endurance: reserve(reserves.endurance),
  will: reserve(reserves.will),
  wealth: whole(wealth),
  advances: whole(0),
  /** These two can be done once between rests. */
  recovered: flag(),
  treated: flag(),
  /** What this actor has paid of each open account; see `play/sync/ledger.ts`. */
  receipts: new ArrayField(new SchemaField({ card: text(), account: text(), will: signedWhole(), refundable: flag() })),
  history: historyField(),
  /** How many times endurance has risen from 0. */
  revivals: whole(0),
  readings: readings(),
});

const heroSchema = () => actorSchema(USUAL_RESERVES.hero, NEW_HERO.wealth);
const creatureSchema = () => ({
  ...actorSchema(USUAL_RESERVES.creature),
  kind: oneOf(CREATURE_KINDS, "person"),
  nameless: flag(),
});
const godSchema = () => ({ ...actorSchema(USUAL_RESERVES.lesser), rank: oneOf(GOD_RANKS, "lesser") });

/** Not stored: `ShatteredActor` seeds these for Active Effects to change. */
type EffectTargets = { skills: Record<string, number>; poolBonus: number };

export class HeroData extends TypeDataModel<ReturnType<typeof heroSchema>, Actor.Implementation, EffectTargets> {
  static override defineSchema = heroSchema;
}

export class CreatureData extends TypeDataModel<
  ReturnType<typeof creatureSchema>,
  Actor.Implementation,
  EffectTargets
> {
  static override defineSchema = creatureSchema;
}

export class GodData extends TypeDataModel<ReturnType<typeof godSchema>, Actor.Implementation, EffectTargets> {
  static override defineSchema = godSchema;
}
