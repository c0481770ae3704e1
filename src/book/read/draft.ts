import type { Finding } from "../findings.ts";
import type { BookSettings, Mark } from "../marks/mark.ts";
import type { Block, Book, Section } from "../model.ts";

/** A block whose marks and worded links are yet to be found. Its text keeps its line ends, to count lines by. */
export interface DraftBlock extends Block {
  readonly line: number;
}

export interface DraftSection extends Omit<Section, "blocks"> {
  readonly blocks: readonly DraftBlock[];
  /** Other names that a link may know it by, such as an anchor's. */
  readonly aliases?: readonly string[];
  /** A mark that it gains if it has no choice or ending of its own. */
  readonly otherwise?: Mark | undefined;
}

/** What each form's reader hands on, so that the rest is done once for all of them. */
export interface BookDraft {
  readonly settings: Partial<BookSettings>;
  readonly introduction: readonly DraftBlock[];
  readonly sections: readonly DraftSection[];
  readonly findings: Finding[];
}

/** A file whose sections have been found but not yet read, so that one with too many is refused at little cost. */
export interface Outline {
  readonly count: number;
  read(): BookDraft;
}

/** At the start of a line: it carries on the line above, and is only there to keep the count of lines. */
export const JOIN = "\ufdd2";

/** How our own printed page names its maker. */
export const PRINT_GENERATOR = "Shattered Worlds, for print";

export interface ReadBook {
  readonly book: Book;
  readonly findings: readonly Finding[];
}

export type ParsedBook = ReadBook | { readonly book: null; readonly refusal: Finding };

/** A run of a file's lines. `first` is the number of the first, counted from 1. */
export interface Lines {
  readonly lines: readonly string[];
  readonly first: number;
}

export const slice = ({ lines, first }: Lines, from: number, to?: number): Lines => ({
  lines: lines.slice(from, to),
  first: first + from,
});

/** Gives the line of each place in a text. Ask in rising order. Line 0 means that lines are not counted. */
export function lineCounter(text: string, first: number): (offset: number) => number {
  let [line, next] = [first, first > 0 ? text.indexOf("\n") : -1];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}
