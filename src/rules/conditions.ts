import { sum } from "./numbers.ts";

export const CONDITIONS = [
  "exhausted",
  "wounded",
  "dead",
  "frightened",
  "inspired",
  "prone",
  "hidden",
  "blind",
  "restrained",
  "poisoned",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What can end a condition, besides taking it off by hand. */
export type Remedy = "rest" | "treatment" | "fighting";

/** The skills, of either game, that make up each sort of test. A world's own weapon skill also counts as fighting. */
const ACTIVITIES = {
  fighting: ["combat", "brawling", "swords", "knives", "spears", "axes", "cudgels", "archery", "slings"],
  moving: ["athletics", "climbing", "swimming", "riding"],
  watching: ["survival", "noticing", "tracking", "navigation"],
  sneaking: ["roguery", "stealth", "thieving"],
};
export type Activity = keyof typeof ACTIVITIES;

const ACTIVITY_NAMES: readonly Activity[] = ["fighting", "moving", "watching", "sneaking"];

export const activityOf = (skill: string): Activity | undefined =>
  ACTIVITY_NAMES.find((activity) => ACTIVITIES[activity].includes(skill));

export interface ConditionRule {
  /** Name of its glyph. */
  readonly icon: string;
  /** Dice that it adds to a pool; negative for a penalty. */
  readonly dice: number;
  /** The tests that those dice are for, if not all. */
  readonly only?: readonly Activity[];
  readonly stopsFlight?: true;
  readonly endedBy: readonly Remedy[];
  /** Its marker covers the whole token. */
  readonly overlay: boolean;
}

const UNTIL_REST = { endedBy: ["rest"], overlay: false } as const;

/** Each also needs its `SW.Condition`, `SW.ConditionRule`, `SW.Change.gains` and `SW.Change.sheds` language keys. */
export const CONDITION_RULES: Readonly<Record<Condition, ConditionRule>> = {
  exhausted: { icon: "tired-eye", dice: 0, ...UNTIL_REST },
  wounded: { icon: "bleeding-wound", dice: -1, endedBy: ["treatment"], overlay: false },
  dead: { icon: "death-skull", dice: 0, endedBy: [], overlay: true },
  frightened: { icon: "terror", dice: -1, ...UNTIL_REST },
  inspired: { icon: "sparkles", dice: 1, ...UNTIL_REST },
  prone: { icon: "falling", dice: -1, only: ["fighting"], stopsFlight: true, ...UNTIL_REST },
  hidden: { icon: "hidden", dice: 1, only: ["fighting", "sneaking"], endedBy: ["fighting", "rest"], overlay: false },
  blind: { icon: "blindfold", dice: -2, only: ["fighting", "watching"], endedBy: [], overlay: false },
  restrained: {
    icon: "manacles",
    dice: -2,
    only: ["fighting", "moving"],
    stopsFlight: true,
    endedBy: [],
    overlay: false,
  },
  poisoned: { icon: "poison-bottle", dice: -1, only: ["fighting", "moving"], ...UNTIL_REST },
};

/** Those of someone's conditions that bear on a test of this sort. */
export const bearingOn = (activity: Activity | undefined, conditions: readonly Condition[]): Condition[] =>
  conditions.filter((condition) => CONDITION_RULES[condition].only?.some((one) => one === activity) ?? true);

/** Give it only the conditions that bear on the test. */
export const conditionDice = (conditions: readonly Condition[]): number =>
  sum(conditions.map((condition) => CONDITION_RULES[condition].dice));

export const canFlee = (conditions: readonly Condition[]): boolean =>
  !conditions.some((condition) => CONDITION_RULES[condition].stopsFlight);

/** Those of someone's conditions that a remedy ends. */
export const endedBy = (remedy: Remedy, conditions: readonly Condition[]): Condition[] =>
  conditions.filter((condition) => CONDITION_RULES[condition].endedBy.includes(remedy));
