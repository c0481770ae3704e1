import type { Character } from "../../documents/actor.ts";
import type { Stake } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actionOf, actsOnTargets, isHostile, type SpellAction } from "../../rules/spells.ts";
import { nameOf } from "./characters.ts";
import { effectsToLay, isForTargets } from "./laid-effects.ts";
import { publicText } from "./public-text.ts";

/** What a spell item does. One that has effects to lay, and says nothing of how long, lays them until a rest. */
export function spellActionOf(spell: Item.OfType<"spell">): SpellAction {
  const action = actionOf(spell.system);
  return action.duration === "instant" && spell.effects.some(isForTargets) ? { ...action, duration: "rest" } : action;
}

/** Whether it falls on its caster when no target is named. Only its fields decide, so no format 1 spell does. */
export const isForCaster = ({ system }: Item.OfType<"spell">): boolean =>
  actsOnTargets(actionOf(system)) && !isHostile(actionOf(system));

/** All that a card must remember of a spell and its targets. */
export function spellStakeFor(caster: Character, spell: Item.OfType<"spell">, named: readonly Character[]) {
  const { id, name, system } = spell;
  const action = spellActionOf(spell);
  const distinct = [...new Map(named.map((actor) => [actor.uuid, actor])).values()];
  const chosen = distinct.length === 0 && isForCaster(spell) ? [caster] : distinct;
  const targets = actsOnTargets(action) ? chosen : [];
  if (action.targets > 0 && targets.length > action.targets) {
    throw new Refusal("tooManyTargets", { name, most: action.targets, count: targets.length });
  }
  return {
    kind: system.kind,
    subject: id ?? "",
    name,
    power: system.power,
    stages: system.stages,
    spell: action,
    text: publicText(system.description ?? ""),
    effects: action.duration === "instant" ? [] : effectsToLay(spell),
    targets: targets.map((actor) => ({ actor: actor.uuid, name: nameOf(actor) })),
  } satisfies Partial<Stake>;
}
