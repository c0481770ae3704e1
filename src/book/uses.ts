import { contentsOf } from "./contents.ts";
import { isChallenge } from "./marks/kinds.ts";
import type { Mark, Verb } from "./marks/mark.ts";
import type { Book } from "./model.ts";

const marksOf = (book: Book): Mark[] =>
  [...contentsOf(book).values()].flatMap(({ choices, steps }) => [...choices, ...steps.map(({ mark }) => mark)]);

export const verbsUsed = (book: Book): Set<Verb> => new Set(marksOf(book).map(({ verb }) => verb));

/** Keys of the skills that the book tests. */
export const skillsUsed = (book: Book): Set<string> =>
  new Set(
    marksOf(book).flatMap((mark) => (mark.verb === "fight" ? mark.skill || [] : "skill" in mark ? mark.skill.key : [])),
  );

const HERO_EFFECTS: readonly Verb[] = ["amount", "gear", "wound", "rest", "skill", "ability"];

/** False for a story of links, codewords and counters alone, in which it makes no difference who the hero is. */
export const needsHero = (book: Book): boolean =>
  marksOf(book).some(
    (mark) =>
      isChallenge(mark) ||
      HERO_EFFECTS.includes(mark.verb) ||
      ("needs" in mark && mark.needs.some(({ what }) => what !== "codeword" && what !== "counter")),
  );
