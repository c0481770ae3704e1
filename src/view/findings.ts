import type { Finding } from "../book/findings.ts";
import { placesOfRepeats } from "../book/repeats.ts";
import type { Locale } from "./locale.ts";

/** A finding in words, with the count and places of its repeats. `numeral` writes a large number. */
export function wordFinding(
  { t, tCount }: Locale,
  found: Finding,
  numeral: (count: number) => string = String,
): string {
  const { code, details, repeats } = found;
  const finding = t(
    `SW.BookFinding.${code}`,
    typeof details.limit === "number" ? { ...details, limit: numeral(details.limit) } : details,
  );
  if (!repeats) return finding;
  const places = placesOfRepeats(found, (key, values) => t(`SW.BookRepeats.${key}`, values));
  return tCount("SW.BookRepeats.more", repeats.length, { finding, places, count: numeral(repeats.length) });
}
