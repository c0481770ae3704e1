import type { Reserve } from "../../rules/change.ts";
import { type Condition, CONDITIONS } from "../../rules/conditions.ts";
import { clamp } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Book } from "../model.ts";
import { type Gear, type Hero, suffers } from "./hero.ts";
import { AT_REST, hereIn, NOWHERE, underWay } from "./place.ts";
import {
  type Bookmark,
  changesBetween,
  EMPTY_LEDGER,
  lacking,
  type Ledger,
  type Progress,
  type Step,
} from "./progress.ts";
import { openingMoment, stepTo } from "./transitions.ts";

export const MOST_BOOKMARKS = 20;

export const canBookmark = (book: Book, progress: Progress, hero: Hero): boolean =>
  hereIn(book, progress) !== undefined &&
  !underWay(book, progress) &&
  !suffers(hero, "dead") &&
  progress.bookmarks.length < MOST_BOOKMARKS;

function withBookmarks(progress: Progress, hero: Hero, bookmarks: readonly Bookmark[]): Step {
  // The step stays, since the story has not moved and a card that is waiting is still good.
  return { progress: { ...progress, bookmarks }, hero, changes: changesBetween(hero, hero, false) };
}

export function addBookmark(book: Book, progress: Progress, hero: Hero): Step {
  if (!canBookmark(book, progress, hero)) throw new Refusal("badMove");
  const { section, previous, forced, skipped, codewords, rituals, wealth, advances, gearGiven, gearTaken } = progress;
  const place = { section, previous, forced, skipped, ...AT_REST, codewords, rituals };
  const state = { endurance: hero.endurance.value, will: hero.will.value, conditions: hero.conditions };
  return withBookmarks(progress, hero, [
    ...progress.bookmarks,
    { ...place, wealth, advances, gearGiven, gearTaken, ...state },
  ]);
}

export const removeBookmark = (progress: Progress, hero: Hero, index: number): Step =>
  withBookmarks(
    progress,
    hero,
    progress.bookmarks.filter((_, at) => at !== index),
  );

function gearAsAt(gear: readonly Gear[], now: Ledger, then: Ledger): Gear[] {
  const swap = (list: readonly Gear[], out: readonly Gear[], back: readonly Gear[]) => {
    const kept = list.filter((item) => !out.some(({ key }) => list.findLast((held) => held.key === key) === item));
    return [...kept, ...back];
  };
  const undone = swap(gear, lacking(now.gearGiven, then.gearGiven), lacking(now.gearTaken, then.gearTaken));
  return swap(undone, lacking(then.gearTaken, now.gearTaken), lacking(then.gearGiven, now.gearGiven));
}

/** Undoes the book's own doing, so that what the hero has won or bought elsewhere stays theirs. */
function rewind(progress: Progress, before: Hero, bookmark: Bookmark): Step {
  const { endurance, will, conditions, ...story } = bookmark;
  const held = ({ max }: Reserve, value: number) => ({ max, value: Math.min(max, value) });
  const wealth = before.wealth + story.wealth - progress.wealth - progress.owedWealth;
  const advances = before.advances + story.advances - progress.advances - progress.owedAdvances;
  const hero = {
    ...before,
    endurance: held(before.endurance, endurance),
    will: held(before.will, will),
    conditions,
    wealth: Math.max(0, wealth),
    advances: Math.max(0, advances),
    gear: gearAsAt(before.gear, progress, story),
  };
  const owed = { owedWealth: hero.wealth - wealth, owedAdvances: hero.advances - advances };
  const trail = story.section ? [story.section] : [];
  return {
    hero,
    changes: changesBetween(before, hero, false),
    progress: { ...progress, ...story, ...owed, trail, step: progress.step + 1 },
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
  const { firstEndurance: endurance, firstWill: will, firstConditions: conditions } = progress;
  const rewound = rewind(progress, hero, { ...NOWHERE, ...EMPTY_LEDGER, endurance, will, conditions });
  const step = stepTo(book, rewound.progress, rewound.hero, openingMoment(book, rewound.hero));
  return { ...step, changes: changesBetween(hero, step.hero, step.changes.rested) };
}

/** How a hero stands, in what a bookmark puts back. */
export type SavedVitals = Pick<Bookmark, "endurance" | "will" | "conditions">;

/**
 * Carries what happened to a hero away from the book, between `left` and `now`, into every place that they can go back
 * to. Going back would otherwise be a rest, or a resurrection, that no GM had granted.
 */
export function withOutsideChanges(progress: Progress, hero: Hero, left: SavedVitals, now: SavedVitals): Progress {
  const differs = (condition: Condition) => left.conditions.includes(condition) !== now.conditions.includes(condition);
  function carried(then: SavedVitals): SavedVitals {
    const moved = (name: "endurance" | "will") =>
      clamp(then[name] + now[name] - left[name], { min: 0, max: Math.max(then[name], hero[name].max) });
    const endurance = moved("endurance");
    const conditions = CONDITIONS.filter((condition) => {
      if (condition === "exhausted" && now.endurance !== left.endurance) return endurance === 0;
      return (differs(condition) ? now : then).conditions.includes(condition);
    });
    return { endurance, will: moved("will"), conditions };
  }
  const { firstEndurance, firstWill, firstConditions } = progress;
  const first = carried({ endurance: firstEndurance, will: firstWill, conditions: firstConditions });
  return {
    ...progress,
    bookmarks: progress.bookmarks.map((bookmark) => ({ ...bookmark, ...carried(bookmark) })),
    firstEndurance: first.endurance,
    firstWill: first.will,
    firstConditions: first.conditions,
  };
}
