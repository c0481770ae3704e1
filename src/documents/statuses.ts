import { iconPath } from "../platform/system.ts";
import { CONDITION_RULES, CONDITIONS } from "../rules/conditions.ts";

/** The same on every client, so that two who set a condition at once cannot make two effects. */
export const statusEffectId = (condition: string): string => `sw${condition}`.padEnd(16, "0").slice(0, 16);

/** Foundry's markers that read like our conditions, but would do nothing. Macros can still set them. */
const LOOKALIKES = ["fear", "restrain", "poison"];

/** Puts this system's conditions first, and keeps Foundry's other markers for the GM to use. */
export function registerStatuses(): void {
  const others = CONFIG.statusEffects
    .filter(({ id }) => !CONDITIONS.some((condition) => condition === id))
    .map((status) => (LOOKALIKES.includes(status.id) ? { ...status, hud: false } : status));
  const ours = CONDITIONS.map((id, index) => ({
    id,
    _id: statusEffectId(id),
    name: `SW.Condition.${id}`,
    img: iconPath(CONDITION_RULES[id].icon),
    // Generation 14 sorts by this, and Foundry's own have 0.
    order: index - CONDITIONS.length,
  }));
  CONFIG.statusEffects = [...ours, ...others];
}
