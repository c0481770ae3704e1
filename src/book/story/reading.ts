// One move of a reading, for any player of books. It takes a plain hero and knows nothing of where they are stored.
import { finalBlow } from "../../rules/final-blow.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Book } from "../model.ts";
import { choicesAt, MOVES } from "./actions.ts";
import { addBookmark, openBookmark, removeBookmark, restart } from "./bookmarks.ts";
import type { Hero } from "./hero.ts";
import type { StoryMove } from "./moves.ts";
import type { Game } from "./place.ts";
import type { Progress, Step } from "./progress.ts";
import { NO_BLOW, type Reading } from "./saved.ts";
import { awaitedThrow } from "./throws.ts";
import { answerRiddle, recover, settle, takeAction } from "./transitions.ts";

/** Any move in a book that has been begun. */
export type LaterMove = Exclude<StoryMove, { move: "begin" }>;

export function stepFor(game: Game, progress: Progress, hero: Hero, move: LaterMove): Step {
  const { book } = game;
  switch (move.move) {
    case "choose": {
      const action = MOVES.find((name) => name === move.choice) ?? Number(move.choice);
      if (typeof action === "number" && choicesAt(book, progress)[action]?.verb === "riddle")
        throw new Refusal("blankAnswer");
      return takeAction(book, progress, hero, action);
    }
    case "answer":
      return answerRiddle(book, progress, hero, move.index, move.answer);
    case "recover":
      return recover(book, progress, hero);
    case "blow":
    case "dice":
      return settle(game, progress, hero, { faces: move.faces });
    case "bookmark":
      return addBookmark(book, progress, hero);
    case "removeBookmark":
      return removeBookmark(progress, hero, move.index);
    case "openBookmark":
      return openBookmark(progress, hero, move.index);
    case "restart":
      return restart(book, progress, hero);
  }
}

/** The final blow that a move strikes, to be shown on the next page. */
export function blowIn(book: Book, progress: Progress, hero: Hero, move: LaterMove): Reading["blow"] {
  const awaited = awaitedThrow(book, { place: progress, hero });
  if (move.move !== "blow" || awaited?.kind !== "blow") return NO_BLOW;
  return { foe: awaited.name, faces: move.faces, fate: finalBlow(move.faces, awaited.weapon, awaited.protection).fate };
}
