// What hotbar macros call. A refusal is shown to the user and does not reject, as nobody would be there to catch it.
import type { UseOptions } from "../ui/links/hotbar.ts";
import { once } from "../ui/shared/busy.ts";
import { isShiftDown } from "../ui/shared/keys.ts";

/** Rolls a skill, casts a spell, fights with a weapon or recovers with an ability. Any other item's sheet opens. */
export function useItem(uuid: unknown, options: UseOptions = {}): Promise<void> {
  const quick = isShiftDown();
  return once(`use.${String(uuid)}`, async () =>
    (await import("../ui/links/hotbar.ts")).useHotbarItem(uuid, { quick, ...options }),
  );
}
