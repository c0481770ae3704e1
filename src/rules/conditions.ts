import { sum } from "./numbers.ts";

export const CONDITIONS = ["exhausted", "wounded", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What can end a condition, besides taking it off by hand. */
export type Remedy = "rest" | "treatment";

export interface ConditionRule {
  /** Name of its glyph. */
  readonly icon: string;
  /** Dice that it adds to every pool; negative for a penalty. */
  readonly dice: number;
  readonly endedBy: readonly Remedy[];
  /** Its marker covers the whole token. */
  readonly overlay: boolean;
}

/** Each also needs `SW.Condition.<id>`, `SW.Change.gains.<id>` and `SW.Change.sheds.<id>` in the language files. */
export const CONDITION_RULES: Readonly<Record<Condition, ConditionRule>> = {
  exhausted: { icon: "tired-eye", dice: 0, endedBy: ["rest"], overlay: false },
  wounded: { icon: "bleeding-wound", dice: -1, endedBy: ["treatment"], overlay: false },
  dead: { icon: "death-skull", dice: 0, endedBy: [], overlay: true },
};

export const conditionDice = (conditions: readonly Condition[]): number =>
  sum(conditions.map((condition) => CONDITION_RULES[condition].dice));

/** Those of someone's conditions that a remedy ends. */
export const endedBy = (remedy: Remedy, conditions: readonly Condition[]): Condition[] =>
  conditions.filter((condition) => CONDITION_RULES[condition].endedBy.includes(remedy));
