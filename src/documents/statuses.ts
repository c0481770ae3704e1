import { iconPath } from "../platform/system.ts";
import { type Condition, CONDITIONS } from "../rules/final-blow.ts";

const ICONS: Readonly<Record<Condition, string>> = {
  exhausted: "tired-eye",
  wounded: "bleeding-wound",
  dead: "death-skull",
};

/** Puts this system's conditions first, and keeps Foundry's other markers for the GM to use. */
export function registerStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id }) => !CONDITIONS.some((condition) => condition === id));
  const ours = CONDITIONS.map((id) => ({ id, name: `SW.Condition.${id}`, img: iconPath(ICONS[id]) }));
  CONFIG.statusEffects = [...ours, ...others];
}
