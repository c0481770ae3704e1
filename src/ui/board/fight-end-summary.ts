import { listOf, t, tCount } from "../../platform/i18n.ts";
import { type RoundMessage, roundsOf } from "../../play/world/board/round-cards.ts";
import { type Team, TEAMS } from "../../rules/board/orders.ts";
import { isSeen, withoutNumber } from "./names.ts";

export type FightEndMessage = ChatMessage.OfType<"fightEnd">;

const FATES = ["dead", "wounded", "out", "fled", "yielded", "absent", "standing"] as const;

const MOST_NAMESAKES = 6;

/** A large band is counted rather than named one by one. */
function shortList(names: readonly string[]): string {
  const listed = [...new Set(names.map(withoutNumber))].flatMap((name) => {
    const band = names.filter((one) => withoutNumber(one) === name);
    return band.length > MOST_NAMESAKES ? t("SW.FightEnd.band", { name, count: band.length }) : band;
  });
  return listOf(listed);
}

export const fightEndTitle = ({ system }: FightEndMessage) => ({
  title: t(`SW.FightEnd.winner.${system.winner}`),
  subtitle: tCount("SW.FightEnd.rounds", system.rounds),
});

/** Who ended how. A final blow may be struck after the card is posted, so those are read from the rounds. */
export function fatesOf({ system }: FightEndMessage, isTold: (round: RoundMessage) => boolean = () => true) {
  const blows = roundsOf(system.combat).flatMap((message) =>
    message.system.round.lines
      .filter(({ settlement }) => settlement.blow.fate && !settlement.reversed && isTold(message))
      .map(({ sides, settlement: { blow } }) => ({ actor: sides[blow.victim]?.actor, fate: blow.fate })),
  );
  const namesWith = (team: Team, fate: (typeof FATES)[number]) =>
    system.fighters
      .filter((one) => one.team === team && isSeen(one))
      .flatMap(({ actor, name, end, conditions }) => {
        const marks: unknown[] = [
          ...conditions,
          ...blows.filter((blow) => blow.actor === actor).map((blow) => blow.fate),
        ];
        const how = end === "saved" ? "standing" : end;
        return (marks.includes("dead") ? fate === "dead" : fate === how || marks.includes(fate)) ? name : [];
      });
  return TEAMS.flatMap((team) => {
    const fates = FATES.flatMap((fate) => {
      const names = namesWith(team, fate);
      return names.length > 0 ? { fate, label: t(`SW.FightEnd.fate.${fate}`), names: shortList(names) } : [];
    });
    return fates.length > 0 ? { team, title: t(`SW.Board.team.${team}`), fates } : [];
  });
}
