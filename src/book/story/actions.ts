import { Refusal } from "../../rules/refusal.ts";
import { contentsOf } from "../contents.ts";
import { targetsOf } from "../marks/kinds.ts";
import { type Challenge, type Choice, type Ending, link, type Need } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { arrive, holds } from "./arrive.ts";
import { adjusted, suffers } from "./hero.ts";
import { AT_REST, hereIn, type Moment, type Place, underWay } from "./place.ts";

export const MOVES = ["exchange", "flee", "yield", "attempt", "giveUp"] as const;
export type BookMove = (typeof MOVES)[number];

/** A choice, by its index among those of the section, or a move in the fight or ritual under way. */
export type ReaderAction = number | BookMove;

export type Obstacle =
  | { readonly reason: "need"; readonly need: Need }
  /** The book is at fault: a section or the foe is missing, or there is nowhere to go back to. */
  | { readonly reason: "broken" };

/** The section's choices, or the one way on that is forced. */
export const choicesAt = (book: Book, place: Place): readonly Choice[] =>
  place.forced && contentsOf(book).has(place.forced) ? [link(place.forced)] : (hereIn(book, place)?.choices ?? []);

export function obstaclesTo(book: Book, moment: Moment, choice: Choice): Obstacle[] {
  const targets = choice.verb === "back" ? [moment.place.previous] : targetsOf(choice);
  const foeless = choice.verb === "fight" && !hereIn(book, moment.place)?.foes.length;
  if (foeless || !targets.every((id) => contentsOf(book).has(id))) return [{ reason: "broken" }];
  return choice.needs.filter((need) => !holds(need, moment)).map((need) => ({ reason: "need", need }));
}

/** How the story has ended, if by a mark or by death. */
export function endingOf(book: Book, { place, hero }: Moment): Ending | "dead" | null {
  if (suffers(hero, "dead")) return "dead";
  return place.forced ? null : (hereIn(book, place)?.ending ?? null);
}

function movesIn(challenge: Challenge, { hero }: Moment): BookMove[] {
  const standing = hero.endurance.value > 0;
  if (challenge.verb === "ritual")
    return standing && hero.will.value >= challenge.will ? ["attempt", "giveUp"] : ["giveUp"];
  if (challenge.verb === "test") return [];
  if (!standing) return ["yield"];
  return challenge.flee ? ["exchange", "flee", "yield"] : ["exchange", "yield"];
}

/** All that the reader may do now. Buttons, the exact chance and seeded play all ask here. */
export function legalActions(book: Book, moment: Moment): ReaderAction[] {
  if (endingOf(book, moment)) return [];
  const challenge = underWay(book, moment.place);
  if (challenge) return moment.place.awaiting === "none" ? movesIn(challenge, moment) : [];
  return choicesAt(book, moment.place).flatMap((choice, index) =>
    obstaclesTo(book, moment, choice).length > 0 ? [] : [index],
  );
}

function choose(book: Book, moment: Moment, choice: Choice, engaged: number): Moment {
  const { place, hero } = moment;
  const begin = (parts: Partial<Place>): Moment => ({ hero, place: { ...place, ...AT_REST, engaged, ...parts } });
  switch (choice.verb) {
    case "go":
      return arrive(book, moment, choice.to);
    case "back":
      return arrive(book, moment, place.previous);
    case "test":
      return begin({ awaiting: "test" });
    case "ritual":
      return begin({});
    case "fight":
      if (hero.endurance.value <= 0) return arrive(book, moment, choice.lose);
      return begin({ foeEndurance: hereIn(book, place)?.foes[0]?.endurance ?? 0 });
  }
}

/** Takes one of `legalActions`. One that needs dice commits the reader to them, and pays, before they are thrown. */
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
