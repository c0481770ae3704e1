import type { Finding } from "../findings.ts";
import type { BookSettings } from "../marks/mark.ts";
import type { Block, Book, Section } from "../model.ts";

/** A block whose marks and worded links are yet to be found. Its text keeps its line ends, to count lines by. */
export interface DraftBlock extends Block {
  readonly line: number;
}

export interface DraftSection extends Omit<Section, "blocks"> {
  readonly blocks: readonly DraftBlock[];
}

/** What each form's reader hands on, so that the rest is done once for all of them. */
export interface BookDraft {
  readonly settings: Partial<BookSettings>;
  readonly introduction: readonly DraftBlock[];
  readonly sections: readonly DraftSection[];
  readonly findings: Finding[];
}

export type ParsedBook =
  { readonly book: Book; readonly findings: readonly Finding[] } | { readonly book: null; readonly refusal: Finding };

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
