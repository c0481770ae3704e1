import { FLIGHT_SKILL, resolveExchange, resolveFlight } from "../../rules/exchange.ts";
import { finalBlow, type Protection, type WeaponClass } from "../../rules/final-blow.ts";
import { RITUAL_SKILL, ritualResult } from "../../rules/magic.ts";
import { clamp } from "../../rules/numbers.ts";
import { isSuccess, type Outcome } from "../../rules/outcome.ts";
import { poolSize } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { Challenge, FightMark, FoeMark, RitualMark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { arrive } from "./arrive.ts";
import { adjusted, carries, type Hero, protectionOf, withCondition } from "./hero.ts";
import { AT_REST, foeIn, type Game, hereIn, type Moment, stagesDone, underWay } from "./place.ts";

export interface BookPool {
  readonly skill: string;
  readonly dice: number;
  readonly keep: number | null;
}

export interface HeroPool extends BookPool {
  /** Key of the living that fits, or empty. It and the bonus are already counted in `dice`. */
  readonly living: string;
  readonly bonus: number;
}

/** Dice that the caller is to throw. */
export type AwaitedThrow =
  | { readonly kind: "test" | "ritual"; readonly hero: HeroPool; readonly difficulty: number }
  | { readonly kind: "exchange" | "flight"; readonly hero: HeroPool; readonly foe: BookPool; readonly name: string }
  | { readonly kind: "blow"; readonly weapon: WeaponClass; readonly protection: Protection; readonly name: string };

export interface SideResult {
  readonly outcome: Outcome;
  readonly total: number;
}

/** How they fell: each side's verdict, the hero's first, or the two faces of a final blow. */
export type ThrowResult = { readonly sides: readonly SideResult[] } | { readonly faces: readonly number[] };

function skillFor(book: Book, challenge: Challenge): string {
  if (challenge.verb === "fight") return RULESETS[book.rules].fightingSkill(challenge.skill);
  return challenge.verb === "test" ? challenge.skill.key : RITUAL_SKILL;
}

/** The hero's dice for a challenge. A book cannot wait for training, so even the untrained roll a die. */
export function poolFor(book: Book, hero: Hero, challenge: Challenge, fleeing = false): HeroPool {
  const rules = RULESETS[book.rules];
  const skill = fleeing ? FLIGHT_SKILL : skillFor(book, challenge);
  const known = hero.skills.find(({ key }) => key === skill);
  const living = (!fleeing && challenge.livings.find(({ key }) => hero.livings.includes(key))?.key) || "";
  const bonus = fleeing ? 0 : challenge.bonus;
  const level = known?.level ?? rules.levels.mortal.min;
  const dice = poolSize(rules, {
    level,
    living: living !== "",
    bonus,
    conditions: hero.conditions,
    forced: true,
  });
  return { skill, dice, keep: rules.keep(known?.divinity ?? null), living, bonus };
}

export function awaitedThrow(book: Book, { place, hero }: Moment): AwaitedThrow | null {
  const kind = place.awaiting;
  const challenge = kind === "none" ? null : underWay(book, place);
  if (!challenge) return null;
  const rules = RULESETS[book.rules];
  const pool = poolFor(book, hero, challenge, kind === "flight");
  if (challenge.verb !== "fight") {
    return { kind: challenge.verb, hero: pool, difficulty: clamp(challenge.difficulty, rules.difficulties) };
  }
  const foe = foeIn(book, place);
  if (!foe) return null;
  if (kind === "blow") return { kind, weapon: foe.weapon, protection: protectionOf(hero), name: foe.name };
  const [dice, rank] = kind === "flight" ? [foe.athletics, null] : [foe.dice, foe.rank];
  const theirs = { skill: pool.skill, dice: clamp(dice, rules.pool), keep: rules.keep(rank) };
  return { kind: kind === "flight" ? kind : "exchange", hero: pool, foe: theirs, name: foe.name };
}

function afterAttempt(book: Book, { place, hero }: Moment, ritual: RitualMark, outcome: Outcome): Moment {
  const result = ritualResult(outcome);
  const stages = stagesDone(place, ritual.key) + result.stages;
  const others = place.rituals.filter(({ key }) => key !== ritual.key);
  const complete = stages >= ritual.stages;
  const rituals = complete || stages === 0 ? others : [...others, { key: ritual.key, stages }];
  const moment: Moment = {
    hero: adjusted(hero, "endurance", -result.endurance),
    place: { ...place, awaiting: "none", rituals },
  };
  return complete ? arrive(book, moment, ritual.pass) : moment;
}

function afterClash(
  game: Game,
  before: Moment,
  fight: FightMark,
  foe: FoeMark,
  sides: readonly [SideResult, SideResult],
): Moment {
  const { book, options } = game;
  const { place } = before;
  const fleeing = place.awaiting === "flight";
  const contender = ({ outcome, total }: SideResult, endurance: number, shield: boolean, hero: boolean) => ({
    outcome,
    total,
    endurance,
    shield,
    hero,
    drained: false,
  });
  const [ours, theirs] = (fleeing ? resolveFlight : resolveExchange)(
    RULESETS[book.rules],
    options,
    contender(sides[0], before.hero.endurance.value, carries(before.hero, "shield"), true),
    contender(sides[1], place.foeEndurance, foe.shield, false),
  );
  const hero = adjusted(before.hero, "endurance", -ours.lost);
  if (fleeing && fight.flee && isSuccess(sides[0].outcome)) return arrive(book, { place, hero }, fight.flee);
  if (ours.beaten && foe.deadly) return { hero, place: { ...place, awaiting: "blow" } };
  if (ours.out) return arrive(book, { place, hero }, fight.lose);
  if (!theirs.out)
    return { hero, place: { ...place, awaiting: "none", foeEndurance: place.foeEndurance - theirs.lost } };
  const next = hereIn(book, place)?.foes[place.foe + 1];
  if (!next) return arrive(book, { place, hero }, fight.win);
  return { hero, place: { ...place, awaiting: "none", foe: place.foe + 1, foeEndurance: next.endurance } };
}

function afterBlow(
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

/** What comes of the awaited dice. Refuses a result that is not of the kind awaited. */
export function afterThrow(game: Game, moment: Moment, result: ThrowResult): Moment {
  const { book } = game;
  const { place } = moment;
  const challenge = place.awaiting === "none" ? null : underWay(book, place);
  if (!challenge) throw new Refusal("stale");
  const [ours, theirs] = "sides" in result ? result.sides : [];
  const foe = foeIn(book, place);
  if (challenge.verb === "test" && ours)
    return arrive(book, moment, isSuccess(ours.outcome) ? challenge.pass : challenge.fail);
  if (challenge.verb === "ritual" && ours) return afterAttempt(book, moment, challenge, ours.outcome);
  if (challenge.verb === "fight" && foe) {
    if (place.awaiting === "blow" && "faces" in result) return afterBlow(book, moment, challenge, foe, result.faces);
    if (place.awaiting !== "blow" && ours && theirs) return afterClash(game, moment, challenge, foe, [ours, theirs]);
  }
  throw new Refusal("badMove");
}
