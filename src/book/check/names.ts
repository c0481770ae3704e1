// Names that a book asks for and never gives, or that the rules do not know.
import { RULESETS } from "../../rules/rulesets.ts";
import { contentsOf } from "../contents.ts";
import type { Report } from "../findings.ts";
import { isChallenge } from "../marks/kinds.ts";
import type { EffectMark, Mark } from "../marks/mark.ts";
import { type Measure, type Name, namesNeeded, type Possession } from "../marks/need.ts";
import type { Book } from "../model.ts";

/** The livings that come with the system. A world may add its own, so any other is only queried. */
export const USUAL_LIVINGS = ["sailor", "merchant", "healer", "herder", "smith", "minstrel"];

/** A book with more kinds of gear than this is not searched for misspellings, which would take too long. */
const MOST_GEAR = 500;

/** Whether two keys differ by no more than this many letters added, dropped, changed or swapped. */
function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number) => isWithinSlips(a.slice(at + skipA), b.slice(at + skipB), slips - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}

const slipsAllowed = ({ length }: string): number => (length >= 8 ? 2 : Number(length >= 4));

const needed = (mark: Mark, what: Possession | Measure): readonly Name[] =>
  "needs" in mark ? mark.needs.flatMap((need) => namesNeeded(need, what)) : [];

function givenIn(book: Book) {
  const given = { codeword: new Set<string>(), counter: new Set<string>(), gear: new Map<string, string>() };
  function note(effect: EffectMark): void {
    if (effect.verb === "codeword" && effect.gain) given.codeword.add(effect.key);
    if (effect.verb === "counter" && (effect.set || effect.by > 0 || effect.min < 0)) given.counter.add(effect.key);
    if (effect.verb === "gear" && effect.gain) given.gear.set(effect.key, effect.name);
  }
  for (const { effects, choices } of contentsOf(book).values()) {
    for (const effect of effects) note(effect);
    for (const choice of choices) if (choice.verb === "go") for (const effect of choice.sets) note(effect);
  }
  return given;
}

/** Gives a check of one mark's names against the whole book. */
export function nameChecker(book: Book): (mark: Mark, line: number, report: Report) => void {
  const { fixedSkills } = RULESETS[book.rules];
  const given = givenIn(book);
  const gear = given.gear.size > MOST_GEAR ? [] : [...given.gear];
  return (mark, line, report) => {
    const own = mark.verb === "test" ? [mark.skill] : mark.verb === "skill" ? [mark] : [];
    for (const { key, name } of fixedSkills.length > 0 ? [...own, ...needed(mark, "skill")] : []) {
      if (!fixedSkills.includes(key)) report("unknownSkill", line, { name, known: fixedSkills.join(", ") });
    }
    for (const { key, name } of needed(mark, "living").concat(isChallenge(mark) ? mark.livings : [])) {
      if (!USUAL_LIVINGS.includes(key)) report("unknownLiving", line, { name, known: USUAL_LIVINGS.join(", ") });
    }
    for (const { key, name } of needed(mark, "codeword").concat(mark.verb === "codeword" ? [mark] : [])) {
      if (!given.codeword.has(key)) report("codewordNeverGiven", line, { name });
    }
    for (const { key, name } of needed(mark, "counter").concat(
      mark.verb === "counter" || mark.verb === "show" ? [mark] : [],
    )) {
      if (!given.counter.has(key)) report("counterNeverSet", line, { name });
    }
    // A hero may bring any gear of their own, so only a near miss of the book's own gear is a fault.
    for (const { key, name } of needed(mark, "gear").concat(mark.verb === "gear" ? [mark] : [])) {
      const likely =
        !given.gear.has(key) && gear.find(([other]) => isWithinSlips(key, other, slipsAllowed(other)))?.[1];
      if (likely) report("gearNeverGiven", line, { name, likely });
    }
  };
}
