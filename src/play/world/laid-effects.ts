// The Active Effects that spells lay on their targets, as the parts of a `Change`.
import type { Character } from "../../documents/actor.ts";
import { combatantsOf } from "../../documents/combatants.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Stake } from "../../rules/card.ts";
import type { Change } from "../../rules/change.ts";
import { afterTest, type CombatRound, endsAtRest, type Laid, laidIn } from "../../rules/laid-effects.ts";
import { skillKey } from "../../rules/skill-key.ts";

type EffectChange = Pick<Change, "lays" | "lifts">;

export const laidEffectsOf = (actor: Character): { effect: ActiveEffect.Implementation; laid: Laid }[] =>
  actor.effects.contents.flatMap((effect) => {
    const laid = effect.getFlag(SYSTEM_ID, "laid");
    return laid ? { effect, laid } : [];
  });

export const effectJson = (effect: ActiveEffect.Implementation): string => JSON.stringify(effect.toObject());

export const roundOfCombat = (id: string): number | null => game.combats.get(id)?.round ?? null;

function presentRound(actor: Character): CombatRound | null {
  const combat = combatantsOf(actor).find(({ parent }) => parent?.started)?.parent;
  return combat ? { combat: combat.id ?? "", round: combat.round } : null;
}

/** Whether one of a spell's effects is for its targets. A transferred one works on whoever knows the spell. */
export const isForTargets = ({ transfer, disabled }: ActiveEffect.Implementation): boolean => !transfer && !disabled;

/** JSON of the effects that a lasting spell lays. One that has none lays a plain marker. */
export function effectsToLay({ effects, name, img, uuid }: Item.OfType<"spell">): string[] {
  const own = effects.filter(isForTargets).map((effect) => effect.toObject());
  // Foundry must not end the effect by a duration of its own, or 14 would and 13 would not.
  const common = { name, img, origin: uuid, transfer: false, duration: undefined, start: undefined, _stats: undefined };
  return (own.length > 0 ? own : [{}]).map((data) => JSON.stringify({ ...data, ...common }));
}

function withTiming(json: string, laid: Laid, id?: string): string {
  const data: unknown = JSON.parse(json);
  const effect = { ...(typeof data === "object" && data), ...(id && { _id: id }) };
  foundry.utils.setProperty(effect, `flags.${SYSTEM_ID}.laid`, laid);
  return JSON.stringify(effect);
}

/** Lays a spell's effects on someone, in place of any that the same spell laid before. */
export function laying(actor: Character, { name, effects, spell: { duration, rounds } }: Stake): EffectChange {
  const laid = laidIn(skillKey(name) || name, duration, rounds, presentRound(actor));
  const earlier = laidEffectsOf(actor).filter((one) => one.laid.spell === laid.spell);
  return {
    lays: effects.map((json) => withTiming(json, laid, foundry.utils.randomID())),
    lifts: earlier.map(({ effect }) => effectJson(effect)),
  };
}

export const liftedByRest = (actor: Character): string[] =>
  laidEffectsOf(actor).flatMap(({ effect, laid }) => (endsAtRest(laid) ? effectJson(effect) : []));

/** The conditions that come from an item, or from an effect that lasts until it is lifted. A rest cannot end them. */
export function conditionsOutlastingRest(actor: Character): string[] {
  const lasting = laidEffectsOf(actor).flatMap(({ effect, laid }) => (endsAtRest(laid) ? [] : effect));
  const outlasts = (effect: ActiveEffect.Implementation) => effect.parent instanceof Item || lasting.includes(effect);
  return actor.appliedEffects.filter(outlasts).flatMap(({ statuses }) => [...statuses]);
}

/** What an exchange outside the tracker does to a fighter's effects: each has a round less, or ends. */
export function countingDown(actor: Character): EffectChange {
  const counted = laidEffectsOf(actor)
    .map(({ effect, laid }) => ({ json: effectJson(effect), laid, next: afterTest(laid) }))
    .filter(({ laid, next }) => next !== laid);
  return {
    lays: counted.flatMap(({ json, next }) => (next ? withTiming(json, next) : [])),
    lifts: counted.map(({ json }) => json),
  };
}
