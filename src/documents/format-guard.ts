import { FORMAT } from "../data/fields.ts";
import { t } from "../platform/i18n.ts";
import { warn } from "../platform/notify.ts";

/** Whether a later release saved this data. Writing to it could lose fields that this release does not know. */
export const isFromNewerFormat = (system: object): boolean =>
  "format" in system && typeof system.format === "number" && system.format > FORMAT;

/**
 * For `_preUpdate`: false, with a warning, when the document must not be written. A change to data of an older format
 * gets this format's number, since it may store fields that the older release would drop.
 */
export function guardFormat(system: object, changed: object): boolean {
  if (isFromNewerFormat(system)) {
    warn(t("SW.Refusal.newerFormat"));
    return false;
  }
  const isOlder = "format" in system && system.format !== FORMAT;
  if (isOlder && "system" in changed) foundry.utils.setProperty(changed, "system.format", FORMAT);
  return true;
}
