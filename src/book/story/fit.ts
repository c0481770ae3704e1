// A place names a section's steps, choices and foes by their index. When the author changes the section those indexes
// move, so a place also keeps a fingerprint of each, by which it is fitted to the section as it now is.
import type { Contents } from "../contents.ts";
import { isEffect, retarget } from "../marks/kinds.ts";
import type { Mark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { remembered } from "../remembered.ts";
import { applies } from "./arrive.ts";
import type { Hero } from "./hero.ts";
import { AT_REST, counterAt, hereIn, isBusy } from "./place.ts";
import type { SavedPlace } from "./progress.ts";

/** FNV-1a, in a few letters. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The same whatever order a mark's fields were made in. */
const canonical = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? `(${Object.entries(value)
        .map(([key, part]) => `${key}=${canonical(part)}`)
        .sort()
        .join()})`
    : String(value);

function subjectOf(mark: Mark): string {
  if ("key" in mark) return mark.key;
  if (mark.verb === "test") return mark.skill.key;
  if (mark.verb === "foe") return mark.name;
  if (mark.verb === "amount") return mark.what;
  return mark.verb === "if" || mark.verb === "else" ? canonical(mark.needs) : "";
}

type List = "step" | "choice" | "foe";

/** The list, the verb, and then ever more exact descriptions: what it is about, its rules, its label and its exits. */
function printOf(list: List, mark: Mark): string {
  const rules = canonical({ ...retarget(mark, () => "?"), label: "" });
  return [list, mark.verb, ...[subjectOf(mark), rules, mark.label, canonical(mark)].map(fingerprint)].join(" ");
}

const printsOfSection = remembered(({ steps, choices, foes }: Contents) => [
  ...steps.map(({ mark }) => printOf("step", mark)),
  ...choices.map((mark) => printOf("choice", mark)),
  ...foes.map((mark) => printOf("foe", mark)),
]);

export const printsOf = (here: Contents | undefined): readonly string[] => (here ? printsOfSection(here) : []);

/**
 * For each old mark of a list, its index in the new one, or −1. Marks are paired in order, the most alike first. A foe
 * may also have been renamed, if the section has as many as before.
 */
function pairing(list: List, before: readonly string[], after: readonly string[]): number[] {
  const [old, fresh] = [before, after].map((prints) =>
    prints.filter((print) => print.startsWith(list)).map((print) => print.split(" ")),
  );
  if (!old || !fresh) return [];
  const pairs = old.map(() => -1);
  const free = new Set(fresh.keys());
  const loosest = list === "foe" && old.length === fresh.length ? 2 : 3;
  for (let length = 6; length >= loosest; length--) {
    for (const [at, print] of old.entries()) {
      if (pairs[at] !== -1) continue;
      const match = [...free].find((index) =>
        print.slice(0, length).every((part, place) => part === fresh[index]?.[place]),
      );
      if (match !== undefined && free.delete(match)) pairs[at] = match;
    }
  }
  return pairs;
}

/** A gain that is new did not happen on this visit. An arm that is new is decided as the hero now stands. */
function fittedVisit(here: Contents, place: SavedPlace, hero: Hero, steps: readonly number[]) {
  const skipped = new Set<number>();
  const figures = place.figures
    .map(({ step, value }) => ({ step: steps[step] ?? -1, value }))
    .filter(({ step }) => step >= 0);
  const paused = steps[place.paused] ?? -1;
  for (const [index, step] of here.steps.entries()) {
    if (index === paused) break;
    const was = steps.indexOf(index);
    const isDecided = was >= 0 && (place.paused < 0 || was < place.paused);
    const unconditional = { ...step, mark: { verb: "if", label: "", needs: [] } } as const;
    const applied = isDecided ? !place.skipped.includes(was) : !isEffect(step.mark);
    if (!applied || !applies(here.steps, isDecided ? unconditional : step, skipped, { place, hero }))
      skipped.add(index);
    else if (!isDecided && step.mark.verb === "show")
      figures.push({ step: index, value: counterAt(place, step.mark.key) });
  }
  return { skipped: [...skipped], figures, paused };
}

/**
 * The place in the section as it now is. What was under way goes on if it is still there, and is otherwise dropped.
 * A place that was saved without fingerprints is taken to fit.
 */
export function fitted<P extends SavedPlace>(book: Book, place: P, hero: Hero): P {
  const here = hereIn(book, place);
  const prints = printsOf(here);
  const unrecorded = place.prints.length === 0 && !here?.armOf.size;
  if (!here || unrecorded || prints.join() === place.prints.join())
    return isBusy(book, place) ? { ...place, prints } : { ...place, ...AT_REST, prints };
  const pair = (list: List) => pairing(list, place.prints, prints);
  const [choices, foes] = [pair("choice"), pair("foe")];
  const moved = {
    ...place,
    ...fittedVisit(here, place, hero, pair("step")),
    prints,
    engaged: choices[place.engaged] ?? -1,
    casting: choices[place.casting] ?? -1,
    foe: place.foeEndurance > 0 ? (foes[place.foe] ?? -1) : 0,
    foesLeft:
      place.foesLeft.length > 0
        ? here.foes.map(({ endurance }, at) => place.foesLeft[foes.indexOf(at)] ?? endurance)
        : [],
  };
  return isBusy(book, moved) ? moved : { ...moved, ...AT_REST };
}
