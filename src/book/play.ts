// All that a reader needs. It loads no parser and no graph library.
export type { Book } from "./model.ts";
export { type ReaderAction, type BookMove, MOVES, type Obstacle } from "./story/actions.ts";
export { addBookmark, MOST_BOOKMARKS, openBookmark, removeBookmark, restart } from "./story/bookmarks.ts";
export { type CarriedOver, carryOver } from "./story/carry-over.ts";
export type { Gear, Hero } from "./story/hero.ts";
export type { Changes } from "./story/ledger.ts";
export { withOtherRewind, withOutsideChanges, withSheetRecovery } from "./story/outside.ts";
export { type Game, THROWS } from "./story/place.ts";
export {
  BLANK_PROGRESS,
  type Bookmark,
  type Progress,
  type SavedVitals,
  savedVitals,
  type Step,
} from "./story/progress.ts";
export { introductionOf, type ShownBlock, type ShownSpan } from "./story/text.ts";
export type { AwaitedThrow, ThrowResult } from "./story/throws.ts";
export { answerRiddle, recover, requireSameRules, settle, startBook, suits, takeAction } from "./story/transitions.ts";
export { type ReaderView, readerView, type ShownChoice, wayTaken } from "./story/view.ts";
