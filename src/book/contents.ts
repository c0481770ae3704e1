import { isChoice, isEffect } from "./marks/kinds.ts";
import type { Choice, EffectMark, Ending, FoeMark } from "./marks/mark.ts";
import { type Book, marksIn, type Section } from "./model.ts";

/** What a section's marks amount to. */
export interface Contents {
  readonly section: Section;
  readonly choices: readonly Choice[];
  readonly effects: readonly EffectMark[];
  readonly foes: readonly FoeMark[];
  readonly ending: Ending | null;
}

function gather(section: Section): Contents {
  const marks = marksIn(section.blocks).map(({ mark }) => mark);
  return {
    section,
    choices: marks.filter(isChoice),
    effects: marks.filter(isEffect),
    foes: marks.filter((mark) => mark.verb === "foe"),
    ending: marks.find((mark) => mark.verb === "end")?.ending ?? null,
  };
}

const indexes = new WeakMap<Book, ReadonlyMap<string, Contents>>();

/** A book's sections by id, in the author's order. Books never change, so this is worked out once for each. */
export function contentsOf(book: Book): ReadonlyMap<string, Contents> {
  const known = indexes.get(book);
  if (known) return known;
  const index = new Map<string, Contents>();
  for (const section of book.sections) if (!index.has(section.id)) index.set(section.id, gather(section));
  indexes.set(book, index);
  return index;
}
