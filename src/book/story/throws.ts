import { activityOf, bearingOn } from "../../rules/conditions.ts";
import { FLIGHT_SKILL } from "../../rules/exchange.ts";
import type { Protection, WeaponClass } from "../../rules/final-blow.ts";
import { RITUAL_SKILL, ritualResult, spellCost } from "../../rules/magic.ts";
import { clamp } from "../../rules/numbers.ts";
import { isSuccess, type Outcome } from "../../rules/outcome.ts";
import { poolSize } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { scaledAmount } from "../../rules/spells.ts";
import { totalOf } from "../marks/dice.ts";
import type { CastMark, Challenge, Mark, RitualMark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { arrive, resumeArrival } from "./arrive.ts";
import { afterBlow, afterClash, afterFightSpell, chaserIn, type SideResult } from "./fight.ts";
import { adjusted, type Hero, protectionOf } from "./hero.ts";
import { foeIn, type Game, type Moment, rollingIn, spellIn, stagesDone, underWay } from "./place.ts";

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
  | { readonly kind: "test" | "ritual" | "spell"; readonly hero: HeroPool; readonly difficulty: number }
  | { readonly kind: "dice"; readonly count: number; readonly faces: number }
  | { readonly kind: "exchange" | "flight"; readonly hero: HeroPool; readonly foe: BookPool; readonly name: string }
  | { readonly kind: "blow"; readonly weapon: WeaponClass; readonly protection: Protection; readonly name: string };

/** How they fell: each side's verdict, the hero's first, or the faces of plain dice or a final blow. */
export type ThrowResult = { readonly sides: readonly SideResult[] } | { readonly faces: readonly number[] };

function skillFor(book: Book, challenge: Challenge): string {
  if (challenge.verb === "fight") return RULESETS[book.rules].fightingSkill(challenge.skill);
  return challenge.verb === "ritual" ? RITUAL_SKILL : challenge.skill.key;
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
    conditions: hero.conditions.length > 0 ? bearingOn(activityOf(skill), hero.conditions) : [],
    forced: true,
  });
  return { skill, dice, keep: rules.keep(known?.divinity ?? null), living, bonus };
}

export function awaitedThrow(book: Book, { place, hero }: Moment): AwaitedThrow | null {
  const kind = place.awaiting;
  if (kind === "none") return null;
  const rolling = rollingIn(book, place);
  if (rolling) return { kind: "dice", count: rolling.dice.count, faces: rolling.dice.faces };
  const challenge = underWay(book, place) && (kind === "spell" ? spellIn(book, place) : underWay(book, place));
  if (!challenge) return null;
  const rules = RULESETS[book.rules];
  const pool = poolFor(book, hero, challenge, kind === "flight");
  if (challenge.verb !== "fight") {
    const difficulty = clamp(challenge.difficulty, rules.difficulties);
    return { kind: challenge.verb === "cast" ? "spell" : challenge.verb, hero: pool, difficulty };
  }
  const foe = foeIn(book, place);
  if (!foe) return null;
  if (kind === "blow") return { kind, weapon: foe.weapon, protection: protectionOf(hero), name: foe.name };
  const chaser = kind === "flight" ? chaserIn(book, place, foe) : null;
  // A foe gets a die against a hero who has already fought another in this round.
  const [dice, rank] = chaser ? [chaser.athletics, null] : [foe.dice + Number(place.fought > 0), foe.rank];
  const theirs = { skill: pool.skill, dice: clamp(dice, rules.pool), keep: rules.keep(rank) };
  return { kind: kind === "flight" ? kind : "exchange", hero: pool, foe: theirs, name: (chaser ?? foe).name };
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

function afterSpell(
  book: Book,
  { place, hero }: Moment,
  spell: CastMark,
  challenge: Challenge,
  outcome: Outcome,
): Moment {
  const gained = scaledAmount(spell.heal, outcome) - spellCost(outcome, spell.difficulty).endurance;
  const moment = { place, hero: adjusted(hero, "endurance", gained) };
  if (challenge.verb === "fight")
    return afterFightSpell(book, moment, challenge, scaledAmount(spell.harm, outcome), spell.targets);
  const failed = (outcome === "criticalFailure" && spell.catastrophe) || spell.fail;
  return arrive(book, moment, isSuccess(outcome) ? spell.pass : failed);
}

function afterDice(book: Book, moment: Moment, mark: Mark, total: number): Moment {
  if (mark.verb !== "random") return resumeArrival(book, moment, total);
  const way = mark.ways.find(({ most }) => total <= most);
  if (!way) throw new Refusal("badMove");
  return arrive(book, moment, way.to);
}

/** What comes of the awaited dice. Refuses a result that is not of the kind awaited. */
export function afterThrow(game: Game, moment: Moment, result: ThrowResult): Moment {
  const { book } = game;
  const { place } = moment;
  const rolling = rollingIn(book, place);
  if (rolling && "faces" in result) return afterDice(book, moment, rolling.mark, totalOf(rolling.dice, result.faces));
  const challenge = place.awaiting === "none" ? null : underWay(book, place);
  if (!challenge) throw new Refusal("stale");
  const [ours, theirs] = "sides" in result ? result.sides : [];
  const foe = foeIn(book, place);
  const spell = place.awaiting === "spell" && spellIn(book, place);
  if (spell && ours) return afterSpell(book, moment, spell, challenge, ours.outcome);
  if (challenge.verb === "test" && ours)
    return arrive(book, moment, isSuccess(ours.outcome) ? challenge.pass : challenge.fail);
  if (challenge.verb === "ritual" && ours) return afterAttempt(book, moment, challenge, ours.outcome);
  if (challenge.verb === "fight" && foe) {
    if (place.awaiting === "blow" && "faces" in result) return afterBlow(book, moment, challenge, foe, result.faces);
    if (place.awaiting !== "blow" && ours && theirs) return afterClash(game, moment, challenge, foe, [ours, theirs]);
  }
  throw new Refusal("badMove");
}
