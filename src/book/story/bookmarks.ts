import type { Reserve } from "../../rules/change.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Book } from "../model.ts";
import { type Hero, suffers } from "./hero.ts";
import { belongingsAsAt, changesBetween, EMPTY_LEDGER, ledgerOf } from "./ledger.ts";
import { AT_REST, hereIn, isBusy, NOWHERE } from "./place.ts";
import { type Bookmark, firstVitals, type Progress, savedVitals, type Step } from "./progress.ts";
import { openingMoment, stepTo } from "./transitions.ts";

export const MOST_BOOKMARKS = 20;

const BOOKMARK_TRAIL = 20;

export const canBookmark = (book: Book, progress: Progress, hero: Hero): boolean =>
  hereIn(book, progress) !== undefined &&
  !isBusy(book, progress) &&
  !suffers(hero, "dead") &&
  progress.bookmarks.length < MOST_BOOKMARKS;

function withBookmarks(progress: Progress, hero: Hero, bookmarks: readonly Bookmark[]): Step {
  // The step stays, since the story has not moved and a card that is waiting is still good.
  return { progress: { ...progress, bookmarks }, hero, changes: changesBetween(hero, hero, false) };
}

export function addBookmark(book: Book, progress: Progress, hero: Hero): Step {
  if (!canBookmark(book, progress, hero)) throw new Refusal("badMove");
  const { section, previous, forced, skipped, figures, counters, codewords, rituals, prints } = progress;
  const place = { section, previous, forced, skipped, figures, ...AT_REST, counters, codewords, rituals, prints };
  const way = { trail: progress.trail.slice(-BOOKMARK_TRAIL), visits: progress.visits.slice(1 - BOOKMARK_TRAIL) };
  return withBookmarks(progress, hero, [
    ...progress.bookmarks,
    { ...place, ...way, ...ledgerOf(progress), ...savedVitals(hero) },
  ]);
}

export const removeBookmark = (progress: Progress, hero: Hero, index: number): Step =>
  withBookmarks(
    progress,
    hero,
    progress.bookmarks.filter((_, at) => at !== index),
  );

/** Undoes the book's own doing, so that what the hero has won or bought elsewhere stays theirs. */
function rewind(progress: Progress, before: Hero, bookmark: Bookmark): Step {
  const { endurance, will, conditions, recovered, ...story } = bookmark;
  const held = ({ max }: Reserve, value: number) => ({ max, value: Math.min(max, value) });
  const wealth = before.wealth + story.wealth - progress.wealth - progress.owedWealth;
  const advances = before.advances + story.advances - progress.advances - progress.owedAdvances;
  const hero = {
    ...belongingsAsAt(before, progress, story),
    endurance: held(before.endurance, endurance),
    will: held(before.will, will),
    conditions,
    wealth: Math.max(0, wealth),
    advances: Math.max(0, advances),
    recovered: recovered ?? before.recovered,
  };
  const owed = { owedWealth: hero.wealth - wealth, owedAdvances: hero.advances - advances };
  const trail = story.section && story.trail.length === 0 ? [story.section] : story.trail;
  return {
    hero,
    changes: changesBetween(before, hero, false),
    progress: { ...progress, ...story, ...owed, trail, rolls: [], step: progress.step + 1 },
  };
}

/** Goes back, or forward, to a bookmark. It is not a new visit, so the section's gains and losses do not happen again. */
export function openBookmark(progress: Progress, hero: Hero, index: number): Step {
  const bookmark = progress.bookmarks[index];
  if (!bookmark) throw new Refusal("badMove");
  return rewind(progress, hero, bookmark);
}

/** Begins again with the hero as they first opened the book. Bookmarks are kept. */
export function restart(book: Book, progress: Progress, hero: Hero): Step {
  const rewound = rewind(progress, hero, {
    ...NOWHERE,
    trail: [],
    visits: [],
    prints: [],
    ...EMPTY_LEDGER,
    ...firstVitals(progress),
  });
  const step = stepTo(book, rewound.progress, rewound.hero, openingMoment(book, rewound.hero));
  return { ...step, changes: changesBetween(hero, step.hero, step.changes.rested) };
}
