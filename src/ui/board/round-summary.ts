// A round in words, for its folded card, screen readers and the exported log.
import { listOf, locale, signed, t, tCount } from "../../platform/i18n.ts";
import type { RoundMessage } from "../../play/world/board/round-cards.ts";
import { viewerOf } from "../../play/world/cards.ts";
import { changesOf, fighterIn, isThrown, type Round } from "../../rules/board/round.ts";
import { sum } from "../../rules/numbers.ts";
import { testView } from "../../rules/view.ts";
import { verdictOf } from "../../view/card/tray.ts";
import { summaryLine } from "../cards/card-type.ts";
import { isLineSeen, isSeen, shownName } from "./names.ts";

/** What the round cost each of the party. */
export function lossesText(round: Round): string {
  const changes = changesOf(round);
  return round.fighters
    .filter((fighter) => fighter.team === "party" && isSeen(fighter))
    .flatMap(({ actor, name }) => {
      const amount = sum(changes.filter((one) => one.actor === actor).map(({ endurance }) => endurance));
      return amount === 0 ? [] : t("SW.Round.loss", { name, amount: signed(amount) });
    })
    .join(" · ");
}

/** A sentence for each way in which the round changed who is fighting. */
export const outcomeTexts = ({ fighters, reversed }: Round): string[] =>
  (["saved", "out", "fled", "yielded"] as const).flatMap((end) => {
    const names = fighters.filter((one) => !reversed && one.end === end && isSeen(one)).map(({ name }) => name);
    return names.length > 0 ? tCount(`SW.Round.end.${end}`, names.length, { names: listOf(names) }) : [];
  });

export function roundSummary(message: RoundMessage): string[] {
  const { round } = message.system;
  const lines = round.lines.map((line, index) => {
    if (!isLineSeen(round, line) || !isThrown(line) || line.settlement.reversed) return "";
    const view = testView(line, viewerOf(message));
    const sides = view.sides.map((seen, side) =>
      summaryLine(
        shownName(fighterIn(round, { line: index, side })),
        line.kind === "spell" && line.stake.name,
        seen.total,
        side === 0 && verdictOf(locale, line, view, seen)?.text,
      ),
    );
    const { fate, victim } = line.settlement.blow;
    const blow = fate && t(`SW.Blow.${fate}`, { loser: shownName(fighterIn(round, { line: index, side: victim })) });
    return [...sides, ...(blow ? [blow] : [])].join("; ");
  });
  const after = round.settled ? [lossesText(round), ...outcomeTexts(round)] : [];
  return [
    summaryLine(t("SW.Round.title", { number: round.number }), round.reversed && t("SW.Round.reversed")),
    ...lines,
    ...after,
  ];
}
