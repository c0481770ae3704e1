// What a spell or a finished ritual does to its targets. What casting costs is in magic.ts.
import { type Change, change, harm, shedding, type Vitals } from "./change.ts";
import { healed } from "./harm.ts";
import { isSuccess, type Outcome } from "./outcome.ts";
import type { MagicKind } from "./ruleset.ts";

/** How long the effect that a spell lays lasts. An `instant` spell lays none. */
export const DURATIONS = ["instant", "rounds", "rest", "lifted"] as const;
export type Duration = (typeof DURATIONS)[number];

/** The fields of a spell that say what it does. */
export interface SpellAction {
  readonly harm: number;
  readonly heal: number;
  readonly closesWound: boolean;
  /** Key of the skill that an unwilling target tests; empty if it cannot be resisted. */
  readonly resist: string;
  /** The most targets that it takes; 0 for any number. */
  readonly targets: number;
  readonly duration: Duration;
  readonly rounds: number;
}

export const NO_ACTION: SpellAction = {
  harm: 0,
  heal: 0,
  closesWound: false,
  resist: "",
  targets: 0,
  duration: "instant",
  rounds: 1,
};

/** What a spell item does. A ritual never harms and is never resisted, whatever its fields hold. */
export function actionOf(spell: SpellAction & { readonly kind: MagicKind }): SpellAction {
  const { harm: loss, heal, closesWound, resist, targets, duration, rounds } = spell;
  const action = { harm: loss, heal, closesWound, resist, targets, duration, rounds };
  return spell.kind === "ritual" ? { ...action, harm: 0, resist: "" } : action;
}

/** Whether it is cast at foes, rather than on the caster and their friends. */
export const isHostile = (action: SpellAction): boolean => action.harm > 0 || action.resist !== "";

/** Whether it is more than words. */
export const actsOnTargets = (action: SpellAction): boolean =>
  isHostile(action) || action.heal > 0 || action.closesWound || action.duration !== "instant";

/** A friend is willing unless the spell harms them. The caster always is. */
export const resists = (action: SpellAction, target: "caster" | "friend" | "other"): boolean =>
  action.resist !== "" && (target === "other" || (target === "friend" && action.harm > 0));

export const resistDifficulty = (power: number): number => Math.ceil(power / 2);

/** Harm or healing as the cast's outcome leaves it. Halves are rounded up. */
export function scaledAmount(amount: number, cast: Outcome): number {
  if (!isSuccess(cast)) return 0;
  if (cast === "criticalSuccess") return amount + Math.ceil(amount / 2);
  return cast === "minimalSuccess" ? Math.ceil(amount / 2) : amount;
}

/** What reaches one target. `lays` says whether they get the spell's effect. */
export interface SpellResult {
  readonly harm: number;
  readonly heal: number;
  readonly closesWound: boolean;
  readonly lays: boolean;
}

/** Resisting halves harm, rounding down, and shakes off the rest. */
export function spellOnTarget(action: SpellAction, cast: Outcome, resisted: boolean): SpellResult {
  const loss = scaledAmount(action.harm, cast);
  const takes = isSuccess(cast) && !resisted;
  return {
    harm: resisted ? Math.floor(loss / 2) : loss,
    heal: takes ? scaledAmount(action.heal, cast) : 0,
    closesWound: takes && action.closesWound,
    lays: takes && action.duration !== "instant",
  };
}

/** The change that a result makes, its effect aside. Harm and healing on one target are set against each other. */
export function spellChange(who: Vitals, result: SpellResult): Change {
  if (who.conditions.includes("dead")) return change(who, { dependsOn: ["dead"] });
  const gain = result.heal - result.harm;
  const shift = gain > 0 ? healed(who, gain) : harm(who, 0 - gain);
  return { ...shift, sheds: [...shift.sheds, ...(result.closesWound ? shedding(who, "wounded") : [])] };
}
