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

/** Does the steps of arrival in the order written, and stops at one that needs dice. */
function goOn(book: Book, start: Moment, from: number): Moment {
  const steps = contentsOf(book).get(start.place.section)?.steps ?? [];
  if (from >= steps.length) return start;
  const skipped = new Set(start.place.skipped);
  const figures = [...start.place.figures];
  let [moment, paused] = [start, -1];
  for (let index = from, step = steps[index]; step && paused < 0; step = steps[++index]) {
    const { mark } = step;
    if (!applies(steps, step, skipped, moment)) skipped.add(index);
    else if (diceOf(mark)) paused = index;
    else if (isEffect(mark)) moment = applyEffect(book, moment, mark);
    else if (mark.verb === "show") figures.push({ step: index, value: counterAt(moment.place, mark.key) });
  }
  const { section, previous, forced, counters, codewords, rituals } = moment.place;
  const place = atRest({ section, previous, forced, skipped: [...skipped], figures, counters, codewords, rituals });
  return { ...moment, place: paused < 0 ? place : { ...place, paused, awaiting: "dice" } };
}

/** Turns to a section. This is the only place where its gains and losses begin, so they happen once a visit. */
export function arrive(book: Book, { place, hero }: Moment, section: string): Moment {
  const { codewords, counters, rituals } = place;
  const fresh = {
    section,
    previous: place.section,
    forced: "",
    skipped: [],
    figures: [],
    counters,
    codewords,
    rituals,
  };
  return goOn(book, { hero, place: atRest(fresh), arrived: true }, 0);
}

/** Goes on with an arrival that waited for dice, which came to `total`. */
export function resumeArrival(book: Book, { place, hero }: Moment, total: number): Moment {
  const { paused } = place;
  const mark = contentsOf(book).get(place.section)?.steps[paused]?.mark;
  const figures = [...place.figures, { step: paused, value: total }];
  const moment: Moment = { hero, place: { ...place, ...AT_REST, figures } };
  return goOn(book, mark && isEffect(mark) ? applyEffect(book, moment, mark, total) : moment, paused + 1);
}
