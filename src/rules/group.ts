// A test that everyone throws, with one verdict for them all.
import { isSuccess, type Outcome } from "./outcome.ts";
import { Refusal } from "./refusal.ts";

export const GROUP_RULES = ["any", "half", "all"] as const;
export type GroupRule = (typeof GROUP_RULES)[number];

/** A rule as it came from a user, where nothing means that each is tested alone. */
export function requireGroupRule(value: unknown): GroupRule | null {
  if (value === undefined || value === null) return null;
  const rule = GROUP_RULES.find((one) => one === value);
  if (!rule) throw new Refusal("badGroup", { value: typeof value === "string" ? value : JSON.stringify(value) });
  return rule;
}

/** How many of a group must succeed. */
export const passesNeeded = (rule: GroupRule, size: number): number =>
  ({ any: 1, half: Math.ceil(size / 2), all: size })[rule];

/** The verdict on those who have thrown. Null when nobody has, or while any of their outcomes is unknown. */
export function groupOutcome(rule: GroupRule, outcomes: readonly (Outcome | null)[]): "success" | "failure" | null {
  if (outcomes.length === 0 || outcomes.includes(null)) return null;
  return outcomes.filter(isSuccess).length >= passesNeeded(rule, outcomes.length) ? "success" : "failure";
}
