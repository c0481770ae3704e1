import type { Refusal } from "../rules/refusal.ts";
import type { Locale } from "./locale.ts";

/** A refusal as a sentence. Its details may give another language key as `wording`, and a `count` chooses the plural. */
export function refusalText({ t, tCount }: Locale, { code, details }: Pick<Refusal, "code" | "details">): string {
  const { wording, count } = details;
  const key = typeof wording === "string" ? wording : `SW.Refusal.${code}`;
  return typeof count === "number" ? tCount(key, count, details) : t(key, details);
}
