import { FLIGHT_SKILL } from "../rules/exchange.ts";
import { RITUAL_SKILL } from "../rules/magic.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { contentsOf } from "./contents.ts";
import { isChallenge } from "./marks/kinds.ts";
import type { Mark, Verb } from "./marks/mark.ts";
import { type Name, namesNeeded } from "./marks/need.ts";
import type { Book } from "./model.ts";

const marksOf = (book: Book): Mark[] =>
  [...contentsOf(book).values()].flatMap(({ choices, steps }) => [...choices, ...steps.map(({ mark }) => mark)]);

export const verbsUsed = (book: Book): Set<Verb> => new Set(marksOf(book).map(({ verb }) => verb));

const bare = (key: string): Name => ({ key, name: key });

function skillsTested({ rules }: Book, mark: Mark): Name[] {
  if (mark.verb === "fight")
    return [RULESETS[rules].fightingSkill(mark.skill), ...(mark.flee ? [FLIGHT_SKILL] : [])].map(bare);
  if (mark.verb === "ritual") return [bare(RITUAL_SKILL)];
  return "skill" in mark ? [mark.skill] : [];
}

/** Keys of the skills that the book tests. */
export const skillsUsed = (book: Book): Set<string> =>
  new Set(marksOf(book).flatMap((mark) => skillsTested(book, mark).map(({ key }) => key)));

/** What a hero may bring to a book, and the book may name. */
export type Thing = "skill" | "gear" | "spell";

/** All that the book gives, takes, tests or asks for: each key, with the author's spelling if they gave one. */
export function namesUsed(book: Book): Record<Thing, Map<string, string>> {
  const used = { skill: new Map<string, string>(), gear: new Map<string, string>(), spell: new Map<string, string>() };
  function note(what: Thing, names: readonly Name[]): void {
    for (const { key, name } of names) if (name !== key || !used[what].has(key)) used[what].set(key, name);
  }
  for (const mark of marksOf(book)) {
    note("skill", mark.verb === "ability" ? mark.skills : skillsTested(book, mark));
    if (mark.verb === "skill" || mark.verb === "gear") note(mark.verb, [mark]);
    for (const need of "needs" in mark ? mark.needs : [])
      for (const what of ["skill", "gear", "spell"] as const) note(what, namesNeeded(need, what));
  }
  return used;
}

const HERO_EFFECTS: readonly Verb[] = ["amount", "gear", "wound", "rest", "skill", "ability"];

/** False for a story of links, codewords and counters alone, in which it makes no difference who the hero is. */
export const needsHero = (book: Book): boolean =>
  marksOf(book).some(
    (mark) =>
      isChallenge(mark) ||
      HERO_EFFECTS.includes(mark.verb) ||
      ("needs" in mark && mark.needs.some(({ what }) => what !== "codeword" && what !== "counter")),
  );
