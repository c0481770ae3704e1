import { ORIGINS } from "../../rules/abilities.ts";
import { EFFECTS, usualCost } from "../../rules/ability-effects.ts";
import { bestTwo } from "../../rules/best-two.ts";
import { GEAR_KINDS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { MAGIC_KINDS } from "../../rules/ruleset.ts";
import { described, flag, flagOrNull, oneOf, text, texts, whole } from "../fields.ts";
import { spellActionSchema } from "../spell-action.ts";

const { TypeDataModel } = foundry.abstract;
const { NumberField } = foundry.data.fields;

// A level may be any that either game allows, so that switching between them loses nothing.
const skillSchema = () => ({
  ...described(),
  key: text(),
  level: whole(1, kaboom.levels.god),
  divine: flag(),
  /** Whether anyone may try it untrained. Null leaves that to the world's or the rules' skill of the same key. */
  everyday: flagOrNull(),
});

const livingSchema = () => ({ ...described(), key: text() });

const abilitySchema = () => ({
  ...described(),
  effect: oneOf(EFFECTS, "raise"),
  cost: whole(usualCost("raise")),
  kaboomCost: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
  kaboomStep: whole(1, { min: 1, max: kaboom.faces - 1 }),
  origin: oneOf(ORIGINS, "trait"),
  skills: texts(),
});

const spellSchema = () => ({
  ...described(),
  kind: oneOf(MAGIC_KINDS, "spell"),
  skill: text(),
  power: whole(1, kaboom.difficulties),
  castingTime: text(),
  cost: whole(1),
  difficulty: whole(bestTwo.usualDifficulty, bestTwo.difficulties),
  stages: whole(3, { min: 1, max: 20 }),
  progress: whole(0),
  ...spellActionSchema(),
});

const gearSchema = () => ({
  ...described(),
  kind: oneOf(GEAR_KINDS, "kit"),
  cost: whole(0),
  quantity: whole(1),
  equipped: flag(),
  lethality: oneOf(WEAPON_CLASSES, "ordinary"),
  skill: text(),
  ranged: flag(),
  /** In paces; 0 for any distance. */
  reach: whole(0),
});

export class SkillData extends TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override defineSchema = skillSchema;
}

export class LivingData extends TypeDataModel<ReturnType<typeof livingSchema>, Item.Implementation> {
  static override defineSchema = livingSchema;
}

export class AbilityData extends TypeDataModel<ReturnType<typeof abilitySchema>, Item.Implementation> {
  static override defineSchema = abilitySchema;
}

/** A Kaboom spell uses `skill` and `power`; a Best Two ritual uses the rest. */
export class SpellData extends TypeDataModel<ReturnType<typeof spellSchema>, Item.Implementation> {
  static override defineSchema = spellSchema;
}

export class GearData extends TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;
}

/** Words for what makes someone odd. Whatever it changes, it changes by its Active Effects. */
export class TraitData extends TypeDataModel<ReturnType<typeof described>, Item.Implementation> {
  static override defineSchema = described;
}
