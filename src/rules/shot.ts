import { type Contender, type ExchangeCost, resolveExchange } from "./exchange.ts";
import type { RuleOptions } from "./options.ts";
import { isSuccess } from "./outcome.ts";
import type { Ruleset } from "./ruleset.ts";

/** Key of the skill that the target of a shot opposes it with. */
export const SHOT_DEFENCE = "athletics";

export type ShotRange = "near" | "far" | "beyond";

/** Over half a weapon's reach is long range. With no reach, or no map to measure on, every shot is near. */
export function rangeOf(paces: number | null, reach: number): ShotRange {
  if (paces === null || reach === 0 || paces <= reach / 2) return "near";
  return paces <= reach ? "far" : "beyond";
}

/** The dice that a shooter loses. */
export const shotPenalty = ({ cover, far }: { readonly cover: boolean; readonly far: boolean }): number =>
  Number(cover) + Number(far);

/** What a shot costs the shooter and the target. A miss costs the target nothing, and the shooter only the drain. */
export function resolveShot(
  rules: Ruleset,
  options: RuleOptions,
  shooter: Contender,
  target: Contender,
): [ExchangeCost, ExchangeCost] {
  const hit = isSuccess(shooter.outcome)
    ? resolveExchange(rules, options, { ...shooter, endurance: Infinity }, target)[1]
    : { lost: 0, paidDrain: false, out: false, beaten: false };
  const drain = shooter.drained ? 0 : Math.max(1, options.drain);
  // As in an exchange, a winner who would go out together with the loser stays up with 1.
  const lost = Math.max(0, Math.min(drain, shooter.endurance - Number(hit.out)));
  return [{ lost, paidDrain: !shooter.drained, out: lost >= shooter.endurance, beaten: false }, hit];
}
