// A book's fights: who is faced next, and what an exchange, a spell or a final blow leaves.
import { resolveExchange, resolveFlight } from "../../rules/exchange.ts";
import { finalBlow } from "../../rules/final-blow.ts";
import { isSuccess, type Outcome } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { FightMark, FoeMark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { arrive } from "./arrive.ts";
import { adjusted, carries, protectionOf, remedied, withCondition } from "./hero.ts";
import { AT_REST, type Game, hereIn, isShown, type Moment, type Place } from "./place.ts";

export interface SideResult {
  readonly outcome: Outcome;
  readonly total: number;
}

/** The endurance of each of the section's foes as a fight begins. One in an arm that was passed over has none. */
export function freshFoes(book: Book, place: Place): number[] {
  const here = hereIn(book, place);
  return here?.foes.map((foe) => (isShown(here, place, foe) ? foe.endurance : 0)) ?? [];
}

/** What each of the section's foes has left in the fight under way. */
export const foesLeft = (book: Book, place: Place): readonly number[] =>
  freshFoes(book, place).map((full, at) => {
    if (at === place.foe) return place.foeEndurance;
    return place.foesLeft[at] ?? (at < place.foe ? 0 : full);
  });

const firstStanding = (left: readonly number[], from = 0): number =>
  left.findIndex((endurance, at) => at >= from && endurance > 0);

/** Turns the hero to one foe, or to the section for winning if `foe` is −1. */
function facing(
  book: Book,
  { place, hero }: Moment,
  fight: FightMark,
  left: readonly number[],
  foe = firstStanding(left),
): Moment {
  if (foe < 0) return arrive(book, { place, hero }, fight.win);
  return {
    hero,
    place: { ...place, awaiting: "none", foe, foeEndurance: left[foe] ?? 0, foesLeft: fight.together ? left : [] },
  };
}

export const beginFight = (book: Book, moment: Moment, fight: FightMark): Moment =>
  moment.hero.endurance.value <= 0
    ? arrive(book, moment, fight.lose)
    : facing(book, moment, fight, freshFoes(book, moment.place));

/** The foe who gives chase: the quickest of those who are in the fight. */
export function chaserIn(book: Book, place: Place, foe: FoeMark): FoeMark {
  const standing = hereIn(book, place)?.foes.filter((_, at) => (place.foesLeft[at] ?? 0) > 0) ?? [];
  return standing.reduce((quickest, other) => (other.athletics > quickest.athletics ? other : quickest), foe);
}

export function afterClash(
  game: Game,
  before: Moment,
  fight: FightMark,
  foe: FoeMark,
  sides: readonly [SideResult, SideResult],
): Moment {
  const { book, options } = game;
  const { place } = before;
  const fleeing = place.awaiting === "flight";
  const [ours, theirs] = (fleeing ? resolveFlight : resolveExchange)(
    RULESETS[book.rules],
    options,
    {
      outcome: sides[0].outcome,
      total: sides[0].total,
      endurance: before.hero.endurance.value,
      shield: carries(before.hero, "shield"),
      hero: true,
      drained: place.drained,
    },
    {
      outcome: sides[1].outcome,
      total: sides[1].total,
      endurance: place.foeEndurance,
      shield: foe.shield,
      hero: false,
      drained: false,
    },
  );
  const hero = adjusted(fleeing ? before.hero : remedied(before.hero, "fighting"), "endurance", -ours.lost);
  if (fleeing && fight.flee && isSuccess(sides[0].outcome)) return arrive(book, { place, hero }, fight.flee);
  if (ours.beaten && foe.deadly) return { hero, place: { ...place, awaiting: "blow" } };
  if (ours.out) return arrive(book, { place, hero }, fight.lose);
  const left = foesLeft(book, place).with(place.foe, place.foeEndurance - theirs.lost);
  const next = fight.together && !fleeing ? firstStanding(left, place.foe + 1) : -1;
  if (next < 0) return facing(book, { hero, place: { ...place, fought: 0, drained: false, casting: -1 } }, fight, left);
  const round = { fought: place.fought + 1, drained: place.drained || ours.paidDrain };
  return facing(book, { hero, place: { ...place, ...round } }, fight, left, next);
}

/** The fight after a spell, which has already cost or healed the hero. It harms the first foes who are in the fight. */
export function afterFightSpell(book: Book, moment: Moment, fight: FightMark, harm: number, targets: number): Moment {
  if (moment.hero.endurance.value <= 0) return arrive(book, moment, fight.lose);
  let unhurt = fight.together ? targets : 1;
  const left = foesLeft(book, moment.place).map((endurance) =>
    endurance > 0 && unhurt-- > 0 ? Math.max(0, endurance - harm) : endurance,
  );
  return facing(book, moment, fight, left);
}

export function afterBlow(
  book: Book,
  { place, hero }: Moment,
  fight: FightMark,
  foe: FoeMark,
  faces: readonly number[],
): Moment {
  const { fate } = finalBlow(faces, foe.weapon, protectionOf(hero));
  const struck = withCondition(hero, fate, true);
  return fate === "dead"
    ? { hero: struck, place: { ...place, ...AT_REST } }
    : arrive(book, { place, hero: struck }, fight.lose);
}
