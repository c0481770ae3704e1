import { FORMAT } from "../data/fields.ts";
import { t } from "../platform/i18n.ts";
import { warn } from "../platform/notify.ts";

/** Whether a later release saved this data. Writing to it could lose fields that this release does not know. */
export const isFromNewerFormat = (system: object): boolean =>
  "format" in system && typeof system.format === "number" && system.format > FORMAT;

/** For `_preUpdate`: false, with a warning, when the document must not be written. */
export function mayWrite(system: object): boolean {
  if (!isFromNewerFormat(system)) return true;
  warn(t("SW.Refusal.newerFormat"));
  return false;
}
