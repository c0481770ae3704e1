// What this user may know of who is in a fight.
import { t } from "../../platform/i18n.ts";
import { characterAt } from "../../play/world/characters.ts";
import type { Line, Round, RoundFighter } from "../../rules/board/round.ts";
import { ofSide } from "../../rules/test-state.ts";

type Who = Pick<RoundFighter, "actor" | "name" | "hidden">;

export const isSeen = ({ actor, hidden }: Who): boolean =>
  !hidden || game.user.isGM || characterAt(actor)?.isOwner === true;

export const shownName = (fighter: Who): string => (isSeen(fighter) ? fighter.name : t("SW.Round.unseen"));

/** A line shows if it touches anyone who is seen. */
export function isLineSeen({ fighters }: Round, line: Line): boolean {
  const targets = fighters.filter(({ actor }) => line.stake.targets.some((target) => target.actor === actor));
  return [...line.fighters.map((self) => ofSide(fighters, self)), ...targets].some(isSeen);
}

/** "Bandit" for "Bandit 3" or "Bandit (3)". */
export const withoutNumber = (name: string): string => name.replace(/\s*\(?\d+\)?$/, "");
