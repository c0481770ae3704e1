import { percentParts } from "../../odds/percent.ts";

export function percent(chance: number): string {
  const { bound, percent: value } = percentParts(chance);
  return (
    bound + new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 }).format(value / 100)
  );
}
