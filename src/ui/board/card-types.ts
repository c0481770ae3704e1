// The board's two cards. Only their words are in the script at start.
import { t } from "../../platform/i18n.ts";
import { type CardType, summaryLine } from "../cards/card-type.ts";
import { fatesOf, fightEndTitle } from "./fight-end-summary.ts";
import { roundSummary } from "./round-summary.ts";

export const ROUND_CARD: CardType<"round"> = {
  template: "cards/round",
  context: async (message) => (await import("./round-view.ts")).roundCardContext(message),
  summary: roundSummary,
  clicks: async () => ({
    ...(await import("./round-clicks.ts")).ROUND_CLICKS,
    board: async ({ message }) => (await import("./board.ts")).openBoard(message.system.combat),
  }),
  isLive: () => true,
  waiting: async (message) => (await import("./round-view.ts")).roundWaiting(message),
};

export const FIGHT_END_CARD: CardType<"fightEnd"> = {
  template: "cards/fight-end",
  context: async (message) => (await import("./fight-end.ts")).fightEndContext(message),
  summary(message) {
    const { title, subtitle } = fightEndTitle(message);
    return [
      summaryLine(title, subtitle),
      ...fatesOf(message)
        .flatMap(({ fates }) => fates)
        .map(({ label, names }) => t("SW.FightEnd.fated", { fate: label, names })),
    ];
  },
  clicks: async () => (await import("./fight-end.ts")).FIGHT_END_CLICKS,
  isLive: () => true,
};
