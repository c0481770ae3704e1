import type { ExtraThrow } from "../../rules/extra-throw.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";
import type { Locale } from "../locale.ts";

/** "3 harm", or "1d6 harm, as deadly as a heavy weapon". */
export const harmText = ({ t }: Locale, amount: string, lethality: WeaponClass | null): string =>
  lethality ? t(`SW.Harm.deadly.${lethality}`, { amount }) : t("SW.Harm.plain", { amount });

export const harmAtStakeText = ({ t }: Locale, amount: string, lethality: WeaponClass | null): string =>
  t(`SW.Harm.atStake.${lethality ?? "plain"}`, { amount });

/** A line for each throw. With `wordsOnly`, dice that would give a skill away are left out. */
export const throwLines = ({ t }: Locale, throws: readonly ExtraThrow[], wordsOnly: boolean): string[] =>
  throws.flatMap(({ kind, name, faces, total }) => {
    const values = { name, total, faces: faces.join(", ") };
    if (kind === "amount" || kind === "blow") return t(`SW.Thrown.${kind}`, values);
    if (kind === "awaited") return [];
    return wordsOnly ? t(`SW.Thrown.${kind}.words`, values) : t(`SW.Thrown.${kind}.dice`, values);
  });
