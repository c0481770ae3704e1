// All that a reader needs. It loads no parser and no graph library.
export type { Book } from "./model.ts";
export { type Action, type BookMove, MOVES, type Obstacle } from "./story/actions.ts";
export {
  addBookmark,
  MOST_BOOKMARKS,
  openBookmark,
  removeBookmark,
  restart,
  type Vitals,
  withOutsideChanges,
} from "./story/bookmarks.ts";
export { type CarriedOver, carryOver } from "./story/carry-over.ts";
export type { Gear, Hero } from "./story/hero.ts";
export { type Game, THROWS } from "./story/place.ts";
export { BLANK_PROGRESS, type Bookmark, type Changes, type Progress, type Step } from "./story/progress.ts";
export type { Throw, ThrowResult } from "./story/throws.ts";
export { act, requireSameRules, settle, start } from "./story/transitions.ts";
export {
  introductionOf,
  type ReaderView,
  type ShownBlock,
  type ShownChoice,
  type ShownSpan,
  viewOf,
} from "./story/view.ts";
