import { canFlee } from "../../rules/conditions.ts";
import { LEAST_CASTING_LEVEL } from "../../rules/magic.ts";
import { Refusal } from "../../rules/refusal.ts";
import { contentsOf } from "../contents.ts";
import { isFightSpell, targetsOf } from "../marks/kinds.ts";
import { type Challenge, type Choice, type Ending, type EndMark, link, type Need } from "../marks/mark.ts";
import { MOST_COUNT } from "../marks/need.ts";
import type { Book } from "../model.ts";
import { arrive } from "./arrive.ts";
import { applyEffect } from "./effects.ts";
import { beginFight, freshFoes } from "./fight.ts";
import { adjusted, suffers } from "./hero.ts";
import { holds } from "./needs.ts";
import { atRest, hereIn, isShown, type Moment, type Place, rollingIn, type ThrowKind, underWay } from "./place.ts";

export const MOVES = ["exchange", "flee", "yield", "attempt", "giveUp"] as const;
export type BookMove = (typeof MOVES)[number];

/** A choice, by its index among those of the section, or a move in the fight or ritual under way. */
export type ReaderAction = number | BookMove;

export type Obstacle =
  | { readonly reason: "need"; readonly need: Need }
  /** A spell that can be cast only between the rounds of a fight. */
  | { readonly reason: "fightOnly" }
  /** The book is at fault: a section or the foe is missing, or there is nowhere to go back to. */
  | { readonly reason: "broken" };

/** The section's choices, or the one way on that is forced. */
export const choicesAt = (book: Book, place: Place): readonly Choice[] =>
  place.forced && contentsOf(book).has(place.forced) ? [link(place.forced)] : (hereIn(book, place)?.choices ?? []);

/** The author's conditions, and what the rules ask of a caster. */
function needsFor(choice: Choice): readonly Need[] {
  if (choice.verb !== "cast") return choice.needs;
  const trained: Need = {
    what: "skill",
    unless: false,
    of: choice.skill,
    least: LEAST_CASTING_LEVEL,
    most: MOST_COUNT,
  };
  return [...choice.needs, trained, { what: "endurance", unless: false, least: 1 }];
}

export function obstaclesTo(book: Book, moment: Moment, choice: Choice): Obstacle[] {
  const { place } = moment;
  const targets = choice.verb === "back" ? [place.previous] : targetsOf(choice);
  const foeless = choice.verb === "fight" && !freshFoes(book, place).some((endurance) => endurance > 0);
  if (foeless || !targets.every((id) => contentsOf(book).has(id))) return [{ reason: "broken" }];
  const unmet = needsFor(choice).filter((need) => !holds(need, moment));
  if (unmet.length === 0 && isFightSpell(choice) && place.foeEndurance === 0) return [{ reason: "fightOnly" }];
  return unmet.map((need) => ({ reason: "need", need }));
}

/** The mark of the ending that the reader has reached. */
export function endMarkAt(book: Book, place: Place): EndMark | undefined {
  const here = place.forced || rollingIn(book, place) ? undefined : hereIn(book, place);
  return here?.endings.find((mark) => isShown(here, place, mark));
}

/** How the story has ended, if by a mark or by death. */
export const endingOf = (book: Book, { place, hero }: Moment): Ending | "dead" | null =>
  suffers(hero, "dead") ? "dead" : (endMarkAt(book, place)?.ending ?? null);

function movesIn(challenge: Challenge, { place, hero }: Moment): BookMove[] {
  const standing = hero.endurance.value > 0;
  if (challenge.verb === "ritual")
    return standing && hero.will.value >= challenge.will ? ["attempt", "giveUp"] : ["giveUp"];
  if (challenge.verb !== "fight") return [];
  if (!standing) return ["yield"];
  return challenge.flee && canFlee(hero.conditions) && place.fought === 0 && place.casting < 0
    ? ["exchange", "flee", "yield"]
    : ["exchange", "yield"];
}

function openChoices(book: Book, moment: Moment, among: (choice: Choice) => boolean): number[] {
  const here = hereIn(book, moment.place);
  return choicesAt(book, moment.place).flatMap((choice, index) =>
    here && among(choice) && isShown(here, moment.place, choice) && obstaclesTo(book, moment, choice).length === 0
      ? [index]
      : [],
  );
}

/** All that the reader may do now. Buttons, the exact chance and seeded play all ask here. */
export function legalActions(book: Book, moment: Moment): ReaderAction[] {
  const { place } = moment;
  if (endingOf(book, moment) || rollingIn(book, place)) return [];
  const challenge = underWay(book, place);
  if (!challenge) return openChoices(book, moment, (choice) => !isFightSpell(choice));
  if (place.awaiting !== "none") return [];
  const mayCast = challenge.verb === "fight" && place.fought === 0 && place.casting < 0;
  return [...movesIn(challenge, moment), ...(mayCast ? openChoices(book, moment, isFightSpell) : [])];
}

function choose(book: Book, moment: Moment, choice: Choice, engaged: number): Moment {
  const { place, hero } = moment;
  const begin = (awaiting: ThrowKind): Moment => ({ hero, place: atRest(place, engaged, awaiting) });
  switch (choice.verb) {
    case "go":
      return arrive(
        book,
        choice.sets.reduce((now, effect) => applyEffect(book, now, effect), moment),
        choice.to,
      );
    case "back":
      return arrive(book, moment, place.previous);
    case "riddle":
      return arrive(book, moment, choice.pass);
    case "random":
      return begin("dice");
    case "test":
      return begin("test");
    case "cast":
      return isFightSpell(choice) ? { hero, place: { ...place, awaiting: "spell", casting: engaged } } : begin("spell");
    case "ritual":
      return begin("none");
    case "fight":
      return beginFight(book, begin("none"), choice);
  }
}

/**
 * Takes one of `legalActions`. One that needs dice commits the reader to them, and pays, before they are thrown. Taking
 * a riddle is answering it rightly.
 */
export function take(book: Book, moment: Moment, action: ReaderAction): Moment {
  const { place, hero } = moment;
  if (typeof action === "number") {
    const choice = choicesAt(book, place)[action];
    if (choice) return choose(book, moment, choice, action);
  }
  const challenge = underWay(book, place);
  if (challenge?.verb === "fight") {
    if (action === "yield") return arrive(book, moment, challenge.lose);
    return { hero, place: { ...place, awaiting: action === "flee" ? "flight" : "exchange" } };
  }
  if (challenge?.verb !== "ritual") throw new Refusal("badMove");
  if (action === "giveUp") return arrive(book, moment, challenge.fail);
  return { hero: adjusted(hero, "will", -challenge.will), place: { ...place, awaiting: "ritual" } };
}
