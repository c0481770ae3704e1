import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";

/** Adds to a sheet's changes what follows from them: a full bar stays full, and none is left above a lowered maximum. */
export function withReserves(actor: Character, changes: object): object {
  for (const name of ["endurance", "will"] as const) {
    const [typed, typedMax] = ["value", "max"].map((part) =>
      foundry.utils.getProperty(changes, `system.${name}.${part}`),
    );
    const { value, max } = actor.system[name];
    // Effects may add to the stored maximum.
    const newMax = typeof typedMax === "number" ? Math.max(0, max + typedMax - actor.system._source[name].max) : max;
    if (typeof typed === "number") {
      if (typed > newMax) warn(t(`SW.Sheet.overMaximum.${name}`, { value: typed, max: newMax }));
    } else if (newMax !== max && (value === max || (newMax < max && value > newMax))) {
      foundry.utils.setProperty(changes, `system.${name}.value`, newMax);
    }
  }
  return changes;
}
