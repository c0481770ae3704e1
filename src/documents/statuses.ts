import { iconPath } from "../platform/system.ts";
import { CONDITION_RULES, CONDITIONS } from "../rules/conditions.ts";

/** Puts this system's conditions first, and keeps Foundry's other markers for the GM to use. */
export function registerStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id }) => !CONDITIONS.some((condition) => condition === id));
  const ours = CONDITIONS.map((id) => ({ id, name: `SW.Condition.${id}`, img: iconPath(CONDITION_RULES[id].icon) }));
  CONFIG.statusEffects = [...ours, ...others];
}
