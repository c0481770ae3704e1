import { contentsOf } from "../contents.ts";
import type { Book, Section } from "../model.ts";
import { AT_REST, type Place, underWay } from "./place.ts";
import type { Progress } from "./progress.ts";

/** A section's words without its numbers, by which it can be known after renumbering. */
const wordsOf = ({ blocks }: Section): string =>
  blocks
    .flatMap(({ spans }) => spans.map((span) => (span.kind === "text" ? span.text : span.mark.label)))
    .join("")
    .replace(/\P{L}+/gu, "");

function byWords(book: Book): Map<string, string | null> {
  const index = new Map<string, string | null>();
  for (const section of book.sections) {
    const words = wordsOf(section);
    index.set(words, words === "" || index.has(words) ? null : section.id);
  }
  return index;
}

/** Finds a section of the old draft in the new one: by its unchanged words, then its former id, then its id. */
export function matcher(book: Book, former: Book | undefined): (id: string) => string | undefined {
  const [now, then] = former ? [byWords(book), byWords(former)] : [];
  const claimed = new Set([...(now ?? [])].flatMap(([words, id]) => (then?.get(words) ? [id] : [])));
  const renamed = new Map(book.sections.toReversed().map(({ formerId, id }) => [formerId, id]));
  return (id) => {
    const old = former && contentsOf(former).get(id)?.section;
    const same = old && then?.get(wordsOf(old)) && now?.get(wordsOf(old));
    if (same) return same;
    if (contentsOf(book).has(id) && !claimed.has(id)) return id;
    return id === "" ? undefined : renamed.get(id);
  };
}

export interface CarriedOver {
  readonly progress: Progress;
  /** False when the reader's section is gone, and they were put back to the last that remains, or to the start. */
  readonly keptPlace: boolean;
  readonly lostBookmarks: number;
}

/**
 * Moves readers' places to a new draft, or follows pages that were renamed. Give the `former` draft when there is one,
 * and renumbered sections are followed too. Nothing is gained or lost, since nobody arrives anywhere.
 */
export function carryOver(book: Book, former?: Book): (progress: Progress) => CarriedOver {
  const find = matcher(book, former);
  function moved<P extends Place>(place: P): P | undefined {
    const section = find(place.section);
    if (section === undefined) return undefined;
    const found = { ...place, section, previous: find(place.previous) ?? "", forced: find(place.forced) ?? "" };
    return underWay(book, found) ? found : { ...found, ...AT_REST };
  }
  return (progress) => {
    const trail = progress.trail.flatMap((id) => find(id) ?? []);
    const bookmarks = progress.bookmarks.flatMap((bookmark) => moved(bookmark) ?? []);
    const kept = moved(progress);
    const putBack = {
      section: trail.at(-1) ?? book.start,
      previous: trail.at(-2) ?? "",
      forced: "",
      skipped: [],
      ...AT_REST,
    };
    const carried = kept ?? { ...progress, ...putBack };
    const step = progress.step + Number(!kept || kept.engaged !== progress.engaged);
    return {
      progress: { ...carried, trail, bookmarks, step },
      keptPlace: kept !== undefined,
      lostBookmarks: progress.bookmarks.length - bookmarks.length,
    };
  };
}
