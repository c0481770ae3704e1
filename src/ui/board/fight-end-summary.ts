import { listOf, t, tCount } from "../../platform/i18n.ts";
import { type RoundMessage, roundsOf } from "../../play/world/board/round-cards.ts";
import { isSeen } from "./names.ts";

export type FightEndMessage = ChatMessage.OfType<"fightEnd">;

const FATES = ["dead", "wounded", "out", "fled", "yielded", "absent", "standing"] as const;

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
  return FATES.flatMap((fate) => {
    const names = system.fighters.filter(isSeen).flatMap(({ actor, name, end, conditions }) => {
      const marks: unknown[] = [
        ...conditions,
        ...blows.filter((blow) => blow.actor === actor).map((blow) => blow.fate),
      ];
      const how = end === "saved" ? "standing" : end;
      return (marks.includes("dead") ? fate === "dead" : fate === how || marks.includes(fate)) ? name : [];
    });
    return names.length > 0 ? { fate, label: t(`SW.FightEnd.fate.${fate}`), names: listOf(names) } : [];
  });
}
