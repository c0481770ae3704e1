// All that a reader needs. It loads no parser and no graph library.
export type { Book } from "./model.ts";
export { type ReaderAction, type BookMove, MOVES, type Obstacle } from "./story/actions.ts";
export {
  addBookmark,
  MOST_BOOKMARKS,
  openBookmark,
  removeBookmark,
  restart,
  type SavedVitals,
  withOutsideChanges,
} from "./story/bookmarks.ts";
export { type CarriedOver, carryOver } from "./story/carry-over.ts";
export type { Gear, Hero } from "./story/hero.ts";
export { type Game, THROWS } from "./story/place.ts";
export { BLANK_PROGRESS, type Bookmark, type Changes, type Progress, type Step } from "./story/progress.ts";
export type { AwaitedThrow, ThrowResult } from "./story/throws.ts";
export { takeAction, requireSameRules, settle, startBook } from "./story/transitions.ts";
export {
  introductionOf,
  type ReaderView,
  type ShownBlock,
  type ShownChoice,
  type ShownSpan,
  readerView,
} from "./story/view.ts";
