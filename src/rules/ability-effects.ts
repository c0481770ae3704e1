export const EFFECTS = [
  "raise",
  "rerollOne",
  "addDie",
  "rerollAll",
  "match",
  "flip",
  "maximise",
  "hinder",
  "recover",
] as const;
export type AbilityEffect = (typeof EFFECTS)[number];

/**
 * The dice that an effect acts on: one that the player chooses, one more in the pool, the whole of the latest throw, the
 * opponent's highest, or none, for an effect that is used outside a test.
 */
export type EffectTarget = "chosenDie" | "newDie" | "latestThrow" | "theirHighest" | "noDice";

/** An effect as one ability has it. */
export interface EffectUse {
  readonly effect: AbilityEffect;
  /** How much a raise adds; 1 unless given. */
  readonly step?: number;
}

/** How an effect sets its chosen die without throwing it. */
export interface Turn {
  /** The new face of a die that shows `face`, and is at `index` in `pool`. */
  readonly face: (die: { face: number; pool: readonly number[]; index: number; top: number; step: number }) => number;
  /** The die on which it does most, when the effects later in the order are still to come. */
  readonly strongestOn: "lowest" | "highestBelowTop";
  readonly needsOtherDie: boolean;
  /** Each ability says how far it moves the die. */
  readonly hasStep: boolean;
}

export type EffectRule = {
  /** In will, for an ability that works with any skill. */
  readonly usualCost: number;
  /** Where ten-sided dice make it worth more or less. */
  readonly kaboomCost?: number;
  readonly glyph: string;
  /**
   * When every throw is known, or falls as well as it can, any set of abilities does most in this order. A flip gains
   * most from the lowest die, and a match copies what a raise has lifted.
   */
  readonly order: number;
} & ({ readonly target: "chosenDie"; readonly turn: Turn } | { readonly target: EffectTarget; readonly turn: null });

const turning = (face: Turn["face"], parts: Partial<Turn> = {}) =>
  ({
    target: "chosenDie",
    turn: { face, strongestOn: "lowest", needsOtherDie: false, hasStep: false, ...parts },
  }) as const;

/** The dice at the target are thrown. */
const throwing = (target: EffectTarget) => ({ target, turn: null });

/** The moves, the odds and the cards all follow from a row. Each also needs `SW.Effect.<id>` in the language files. */
export const EFFECT_RULES: Readonly<Record<AbilityEffect, EffectRule>> = {
  hinder: { order: 1, usualCost: 2, kaboomCost: 1, glyph: "foot-trip", ...throwing("theirHighest") },
  addDie: { order: 2, usualCost: 1, kaboomCost: 2, glyph: "rolling-dices", ...throwing("newDie") },
  rerollAll: { order: 3, usualCost: 2, kaboomCost: 1, glyph: "cycle", ...throwing("latestThrow") },
  flip: { order: 4, usualCost: 3, glyph: "card-exchange", ...turning(({ face, top }) => top + 1 - face) },
  rerollOne: { order: 5, usualCost: 1, glyph: "anticlockwise-rotation", ...throwing("chosenDie") },
  maximise: { order: 6, usualCost: 4, glyph: "dice-six-faces-six", ...turning(({ top }) => top) },
  raise: {
    order: 7,
    usualCost: 1,
    glyph: "upgrade",
    ...turning(({ face, top, step }) => Math.min(top, face + step), { strongestOn: "highestBelowTop", hasStep: true }),
  },
  match: {
    order: 8,
    usualCost: 2,
    glyph: "mirror-mirror",
    ...turning(({ face, pool, index }) => (pool.length > 1 ? Math.max(...pool.toSpliced(index, 1)) : face), {
      needsOtherDie: true,
    }),
  },
  recover: { order: 9, usualCost: 2, glyph: "heart-plus", ...throwing("noDice") },
};

export const effectTarget = (effect: AbilityEffect): EffectTarget => EFFECT_RULES[effect].target;

export const usualCost = (effect: AbilityEffect): number => EFFECT_RULES[effect].usualCost;

export const usualKaboomCost = (effect: AbilityEffect): number => EFFECT_RULES[effect].kaboomCost ?? usualCost(effect);

export const hasStep = (effect: AbilityEffect): boolean => EFFECT_RULES[effect].turn?.hasStep === true;

export const isTurn = (effect: AbilityEffect): boolean => EFFECT_RULES[effect].turn !== null;

export const picksDie = (effect: AbilityEffect): boolean => effectTarget(effect) === "chosenDie";

/** The face that die number `die` of a pool shows after an effect; the same, for one that turns no die. */
export function turnedFace({ effect, step = 1 }: EffectUse, pool: readonly number[], die: number, top: number): number {
  const face = pool[die] ?? 1;
  return EFFECT_RULES[effect].turn?.face({ face, pool, index: die, top, step }) ?? face;
}
