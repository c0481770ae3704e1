// When a fight is over, and the card that says so.
import { t } from "../../../platform/i18n.ts";
import type { Team } from "../../../rules/board/orders.ts";
import { type Round, type RoundEnd, type RoundFighter, winnerOf } from "../../../rules/board/round.ts";
import { fallbackContent, speakerFor } from "../card-data.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import type { Member } from "./roster.ts";
import { closingCardOf, lastRoundOf, type RoundMessage } from "./round-cards.ts";

type Ended = Pick<RoundFighter, "actor" | "name" | "team" | "hidden" | "hero" | "end">;

const endedAs = ({ actor, name, team, hidden }: Member, end: RoundEnd): Ended => ({
  actor: actor.uuid,
  name,
  team,
  hidden,
  hero: actor.is("hero"),
  end,
});

/** A round's fighters, with whoever has joined the fight or been revealed since it was thrown. */
export function fightersAfter({ fighters }: Round, members: readonly Member[]): Ended[] {
  const tookPart = new Set(fighters.filter(({ end }) => end !== "absent").map(({ actor }) => actor));
  const joined = members.filter(({ actor, standing, hidden }) => standing && !hidden && !tookPart.has(actor.uuid));
  return [
    ...fighters.filter((one) => !joined.some(({ actor }) => actor.uuid === one.actor)),
    ...joined.map((member) => endedAs(member, "standing")),
  ];
}

/** The one side that is left in view. */
function sideLeft(members: readonly Member[]): Team | null {
  const isUp = (team: Team) => members.some((one) => one.team === team && one.standing && !one.hidden);
  return winnerOf((["party", "foes"] as const).map((team) => ({ team, end: isUp(team) ? "standing" : "out" })));
}

/** Of a fight whose last blow did not fall in a round, until it has a closing card. */
export function untoldEnding(combat: string, members: readonly Member[]) {
  const last = lastRoundOf(combat);
  const winner = last?.system.settled && !closingCardOf(last) && sideLeft(members);
  return winner ? { last, winner } : null;
}

/** Everyone in the tracker, to be told as they are now. */
export const fightersNow = (members: readonly Member[]): Ended[] => members.map((one) => endedAs(one, "absent"));

export function closingCardData(last: RoundMessage, winner: Team, fighters: readonly Ended[]) {
  const { combat, number } = last.system.round;
  const left = fighters.flatMap(({ actor: uuid, name, team, hidden, hero, end }) => {
    const actor = characterAt(uuid);
    if (!actor || (end === "absent" && hidden)) return [];
    const { conditions, endurance, defeated } = vitalsOf(actor);
    // The card of one round does not say how those who were absent from it left.
    const how: RoundEnd = end !== "absent" ? end : endurance.value === 0 ? "out" : defeated ? "absent" : "standing";
    return [{ actor: uuid, name, team, hidden, hero, end: how, conditions: [...conditions] }];
  });
  return {
    type: "fightEnd" as const,
    author: last.author?.id ?? game.user.id,
    speaker: speakerFor(null, t("SW.Board.speaker")),
    content: fallbackContent(t("SW.FightEnd.fallback")),
    system: { combat, card: last.id ?? "", rounds: number, winner, fighters: left },
    whisper: [...last._source.whisper],
    blind: last.blind,
  };
}
