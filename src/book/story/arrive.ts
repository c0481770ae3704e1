import { type ArrivalStep, contentsOf } from "../contents.ts";
import { diceOf, isEffect } from "../marks/kinds.ts";
import type { Book } from "../model.ts";
import { applyEffect } from "./effects.ts";
import { holds } from "./needs.ts";
import { AT_REST, atRest, counterAt, type Moment } from "./place.ts";

/** Whether a step applies, given which of those before it did not. */
export function applies(
  steps: readonly ArrivalStep[],
  step: ArrivalStep,
  skipped: ReadonlySet<number>,
  moment: Moment,
): boolean {
  if (skipped.has(step.within)) return false;
  for (let arm = step.after; arm >= 0; arm = steps[arm]?.after ?? -1) if (!skipped.has(arm)) return false;
  return step.mark.verb === "show" || step.mark.needs.every((need) => holds(need, moment));
}

const NONE_SKIPPED: ReadonlySet<number> = new Set();

/**
 * Does the steps of arrival in the order written, and stops at one that needs dice. An estimate runs this a million
 * times, so nothing is copied until it changes.
 */
function goOn(book: Book, start: Moment, from: number): Moment {
  const steps = contentsOf(book).get(start.place.section)?.steps ?? [];
  let skipped = start.place.skipped.length > 0 ? new Set(start.place.skipped) : null;
  const shown: { step: number; value: number }[] = [];
  let moment = start;
  let paused = -1;
  for (let index = from, step = steps[index]; step && paused < 0; step = steps[++index]) {
    const { mark } = step;
    if (!applies(steps, step, skipped ?? NONE_SKIPPED, moment)) (skipped ??= new Set()).add(index);
    else if (diceOf(mark)) paused = index;
    else if (isEffect(mark)) moment = applyEffect(book, moment, mark);
    else if (mark.verb === "show") shown.push({ step: index, value: counterAt(moment.place, mark.key) });
  }
  if (!skipped && shown.length === 0 && paused < 0) return moment;
  const { section, previous, forced, counters, codewords, rituals } = moment.place;
  const figures = moment.place.figures.concat(shown);
  const place = atRest({
    section,
    previous,
    forced,
    skipped: [...(skipped ?? [])],
    figures,
    counters,
    codewords,
    rituals,
  });
  return { ...moment, place: paused < 0 ? place : { ...place, paused, awaiting: "dice" } };
}

/** Turns to a section. This is the only place where its gains and losses begin, so they happen once a visit. */
export function arrive(book: Book, { place, hero }: Moment, section: string): Moment {
  const { section: previous, codewords, counters, rituals } = place;
  const fresh = atRest({ section, previous, forced: "", skipped: [], figures: [], counters, codewords, rituals });
  return goOn(book, { hero, place: fresh, arrived: true }, 0);
}

/** Goes on with an arrival that waited for dice, which came to `total`. */
export function resumeArrival(book: Book, { place, hero }: Moment, total: number): Moment {
  const { paused } = place;
  const mark = contentsOf(book).get(place.section)?.steps[paused]?.mark;
  const figures = [...place.figures, { step: paused, value: total }];
  const moment: Moment = { hero, place: { ...place, ...AT_REST, figures } };
  return goOn(book, mark && isEffect(mark) ? applyEffect(book, moment, mark, total) : moment, paused + 1);
}
