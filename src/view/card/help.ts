import type { MoveOdds } from "../../odds/advice.ts";
import type { Card } from "../../rules/card.ts";
import { HELP_COST } from "../../rules/help.ts";
import type { Helper } from "../../rules/test-state.ts";
import type { Locale } from "../locale.ts";

/** One Help button. `odds` is null where the viewer is not to know them. */
export function helpButton({ t, percent }: Locale, card: Card, { actor, name, living }: Helper, odds: MoveOdds | null) {
  const chance = odds ? percent(odds.alone) : "";
  const withSecondChance = odds ? percent(odds.chance) : "";
  const notes = [
    t(living ? "SW.Help.addsAs" : "SW.Help.adds", { name, living }),
    card.stake.kind === "harm" && t("SW.Help.sharesHarm"),
    withSecondChance !== chance && t("SW.Card.thenSecondChance", { chance: withSecondChance }),
    odds?.chance === 0 && t(odds.drawOrBetter > 0 ? "SW.Help.onlyDraws" : "SW.Help.notAlone"),
  ];
  return { actor, chance, cost: HELP_COST, notes: notes.filter(Boolean) };
}
