// Prose whose sections begin on the line of their number: "12: You open the door."
import { LIMITS } from "../model.ts";
import type { Lines } from "./draft.ts";
import { numberId } from "./names.ts";
import { linkTest, type Opening } from "./prose.ts";

const RUN_IN = /^ {0,8}(\*\*|§ ?)?(\d{1,6})([.:)]| [-–—]|(?=\*\*| +[\p{Lu}«“"(]))(?:\*\*)?[.:]? +(?=\S)/u;
/** Alone on its line, this is a link in a book that has any other kind of section. */
const BRACKETED = /^ {0,40}([[(])(\d{1,6})([\])]) *$/;

const LEAST_SECTIONS = 3;
/** How far a section's number may be above the one before. */
const WIDEST_GAP = 5;

/** A numbered line, and the longest rising run of them that it ends. */
interface Run {
  readonly opening: Opening;
  readonly length: number;
  readonly before: Run | undefined;
}

const longer = (a: Run | undefined, b: Run | undefined) => ((b?.length ?? 0) > (a?.length ?? 0) ? b : a);

/** The longest run of lines numbered in one style, if most of them are linked to. Otherwise it is only a list. */
function longestRun({ lines }: Lines, pattern: RegExp): Opening[] {
  const runs = new Map<string, Run>();
  let longest: Run | undefined;
  for (const [index, line] of lines.entries()) {
    const [whole, opener = "", digits, closer = ""] = pattern.exec(line) ?? [];
    if (!whole || !digits) continue;
    const keyOf = (gap: number) => `${opener}${Number(digits) - gap}${closer}`;
    const before = Array.from({ length: WIDEST_GAP }, (_, gap) => runs.get(keyOf(gap + 1))).reduce(longer);
    const opening = { id: numberId(digits), title: "", index, height: 0, width: whole.length };
    const run = { opening, length: (before?.length ?? 0) + 1, before };
    if (longer(run, runs.get(keyOf(0))) === run) runs.set(keyOf(0), run);
    longest = longer(run, longest);
    // That is too many to be read, and the file is refused as it is.
    if (run.length > 2 * LIMITS.sections) break;
  }
  const openings: Opening[] = [];
  for (let run = longest; run; run = run.before) openings.push(run.opening);
  if (openings.length < LEAST_SECTIONS) return [];
  if (openings.length > LIMITS.sections) return openings.reverse();
  const isLinked = linkTest(lines);
  return openings.filter(({ id }) => isLinked(id)).length * 2 >= openings.length ? openings.reverse() : [];
}

export const runInOpenings = (body: Lines): Opening[] => longestRun(body, RUN_IN);

export const bracketedOpenings = (body: Lines): Opening[] => longestRun(body, BRACKETED);
