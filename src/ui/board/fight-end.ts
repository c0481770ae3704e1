// The card that closes a fight.
import { t } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { setting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { requireRound, roundsOf } from "../../play/world/board/round-cards.ts";
import { characterAt, isUpToUser } from "../../play/world/characters.ts";
import { canFight } from "../../play/world/fights.ts";
import { isBlowOffered, victorOf } from "../../play/world/stakes/after-fight.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { Clicks } from "../cards/card-type.ts";
import { fatesOf, type FightEndMessage, fightEndTitle } from "./fight-end-summary.ts";
import { landingOf } from "./landing.ts";
import { seatNumber } from "./line-view.ts";
import { isSeen } from "./names.ts";
import { loadBoardPartials } from "./partials.ts";
import { ROUND_CLICKS } from "./round-clicks.ts";

/** The final blows of the whole fight that this user may still strike, for victors who are on their feet. */
const offersIn = ({ system }: FightEndMessage) =>
  roundsOf(system.combat).flatMap(({ id, system: { round } }) =>
    round.lines.flatMap((line, index) => {
      const [side, { victim }] = [victorOf(line), line.settlement.blow];
      if (!isBlowOffered(line) || !(game.user.isGM || isUpToUser(ofSide(line.sides, side).actor))) return [];
      const victor = characterAt(ofSide(line.sides, side).actor);
      if (!victor || !canFight(victor)) return [];
      const loser = ofSide(round.fighters, ofSide(line.fighters, victim));
      const label = t("SW.FightEnd.strike", { winner: ofSide(line.sides, side).name, loser: loser.name });
      const offer = {
        card: id,
        seat: seatNumber({ line: index, side }),
        revision: line.revision,
        name: loser.name,
        label,
      };
      return isSeen(loser) ? [offer] : [];
    }),
  );

/** A rest is for the whole party, and advances for its heroes. */
const partyOf = ({ system }: FightEndMessage, heroesOnly: boolean) =>
  system.fighters
    .filter(({ team, hero }) => team === "party" && (hero || !heroesOnly))
    .flatMap(({ actor }) => characterAt(actor) ?? [])
    .filter((actor) => actor.isOwner && !actor.has("dead"));

export function fightEndView(message: FightEndMessage) {
  if (!isInAudience(message, game.user)) return { unseen: true };
  const rounds = roundsOf(message.system.combat);
  if (rounds.slice(-1).some((round) => landingOf(round)?.hidesCosts)) return { landing: true };
  const isAwarded = message.getFlag(SYSTEM_ID, "awarded") === true;
  return {
    ...fightEndTitle(message),
    glyph: message.system.winner === "party" ? "laurels" : "broken-skull",
    teams: fatesOf(message, (round) => landingOf(round) === undefined),
    offers: offersIn(message),
    canRest: (game.user.isGM || setting("playersRest")) && partyOf(message, false).length > 0,
    canAward: game.user.isGM && partyOf(message, true).length > 0,
    isAwarded,
    canEnd: game.user.isGM && game.combats.has(message.system.combat),
  };
}

export async function fightEndContext(message: FightEndMessage) {
  await loadBoardPartials();
  return fightEndView(message);
}

export const FIGHT_END_CLICKS: Clicks<"fightEnd"> = {
  blow: ({ side, control }) => ROUND_CLICKS.blow?.({ side, control, message: requireRound(control.dataset.round) }),
  rest: ({ message }) => sendDeed("rest", partyOf(message, false)),
  async award({ message }) {
    await sendDeed("award", partyOf(message, true), { amount: 1 });
    await message.setFlag(SYSTEM_ID, "awarded", true);
  },
  end: ({ message }) => game.combats.get(message.system.combat)?.endCombat(),
};
