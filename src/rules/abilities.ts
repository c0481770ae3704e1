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

export const ORIGINS = ["trait", "trained"] as const;

export const USUAL_COST: Readonly<Record<AbilityEffect, number>> = {
  raise: 1,
  rerollOne: 1,
  addDie: 1,
  rerollAll: 2,
  match: 2,
  flip: 3,
  maximise: 4,
  hinder: 2,
  recover: 2,
};

export interface Ability {
  readonly id: string;
  readonly name: string;
  readonly effect: AbilityEffect;
  readonly cost: number;
  /** Keys of the skills that it is limited to; empty for any. */
  readonly skills: readonly string[];
}

/** What one side has to change its dice with. */
export interface Means {
  readonly will: number;
  readonly abilities: readonly Ability[];
}

export const NO_MEANS: Means = { will: 0, abilities: [] };

/** Effects that set one die without throwing it. */
export type Turn = "raise" | "match" | "flip" | "maximise";

export const isTurn = (effect: AbilityEffect): effect is Turn =>
  effect === "raise" || effect === "match" || effect === "flip" || effect === "maximise";

/** Whether the player chooses the die that the effect acts on. */
export const picksDie = (effect: AbilityEffect): boolean => isTurn(effect) || effect === "rerollOne";

/** The face that die number `die` of a pool shows after the effect. */
export function turnedFace(effect: Turn, pool: readonly number[], die: number, faces: number): number {
  const face = pool[die] ?? 1;
  switch (effect) {
    case "raise":
      return Math.min(faces, face + 1);
    case "match":
      return pool.length > 1 ? Math.max(...pool.toSpliced(die, 1)) : face;
    case "flip":
      return faces + 1 - face;
    case "maximise":
      return faces;
  }
}
