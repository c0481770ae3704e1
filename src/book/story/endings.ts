import { skillKey } from "../../rules/skill-key.ts";
import { contentsOf } from "../contents.ts";
import type { Ending } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { remembered } from "../remembered.ts";
import { endMarkAt } from "./actions.ts";
import type { Place } from "./place.ts";
import type { FoundEnding, Progress } from "./progress.ts";

/** Endings of one name are one ending, wherever they stand. One with no name goes by its section. */
const identityOf = ({ section, name }: FoundEnding): string =>
  skillKey(name) ? `name ${skillKey(name)}` : `section ${section}`;

/** The endings found, with the one at this place if it is new. */
export function withEnding(book: Book, place: Place, found: readonly FoundEnding[]): readonly FoundEnding[] {
  const mark = endMarkAt(book, place);
  const reached = mark && { section: place.section, name: mark.name };
  return !reached || found.some((one) => identityOf(one) === identityOf(reached)) ? found : [...found, reached];
}

export interface EndingsView {
  readonly found: readonly (FoundEnding & { readonly ending: Ending })[];
  readonly total: number;
}

const endingsIn = remembered((book: Book) => {
  const all = [...contentsOf(book)].flatMap(([section, { endings }]) =>
    endings.map(({ name, ending }) => ({ section, name, ending })),
  );
  return new Map(all.map((one) => [identityOf(one), one]));
});

/** Those that the reader has found and the book still has, and how many it has in all. */
export function endingsView(book: Book, progress: Progress): EndingsView {
  const all = endingsIn(book);
  const found = new Set(withEnding(book, progress, progress.endings).map(identityOf));
  return { found: [...found].flatMap((identity) => all.get(identity) ?? []), total: all.size };
}
