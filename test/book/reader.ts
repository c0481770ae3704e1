import * as play from "../../src/book/play.ts";
import { stepFor } from "../../src/book/story/reading.ts";
import type { Outcome } from "../../src/rules/outcome.ts";
import { gameOf, heroOf } from "./helpers.ts";

/** Plays as Foundry does: the progress passes through JSON between any two steps. */
export function reader(source: string, first = heroOf()) {
  const game = gameOf(source);
  const { book } = game;
  const self = {
    book,
    ...play.startBook(book, first),
    keep: (step: play.Step) => Object.assign(self, JSON.parse(JSON.stringify(step))) as typeof self,
    view: () => play.readerView(book, self.progress, self.hero),
    act: (action: play.ReaderAction) => self.keep(play.takeAction(book, self.progress, self.hero, action)),
    settle: (result: play.ThrowResult) => self.keep(play.settle(game, self.progress, self.hero, result)),
    roll: (outcome: Outcome) => self.settle({ sides: [{ outcome, total: 7 }] }),
    clash(move: play.BookMove, ours: number, theirs: number) {
      const side = (total: number, other: number) => ({
        total,
        outcome: (["failure", "draw", "success"] as const)[Math.sign(total - other) + 1],
      });
      return self.act(move).settle({ sides: [side(ours, theirs), side(theirs, ours)] });
    },
    move: (move) => self.keep(stepFor(game, self.progress, self.hero, move)),
    dice: (...faces: number[]) => self.settle({ faces }),
    text: (blocks = self.view().blocks) =>
      blocks
        .map(({ spans }) =>
          spans
            .map((span) => ("text" in span ? span.text : ""))
            .join("")
            .trim(),
        )
        .join("¶"),
    bookmark: () => self.keep(play.addBookmark(book, self.progress, self.hero)),
    open: (index: number) => self.keep(play.openBookmark(self.progress, self.hero, index)),
    restart: () => self.keep(play.restart(book, self.progress, self.hero)),
  };
  return self;
}
