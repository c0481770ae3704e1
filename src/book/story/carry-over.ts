import type { Book } from "../model.ts";
import { fitted, printsOf } from "./fit.ts";
import type { Hero } from "./hero.ts";
import { matcher } from "./match.ts";
import { AT_REST, hereIn } from "./place.ts";
import type { Progress, SavedPlace } from "./progress.ts";

export interface CarriedOver {
  readonly progress: Progress;
  /** False when the reader's section is gone, and they were put back to the last that remains, or to the start. */
  readonly keptPlace: boolean;
  /** The section that they are in is only the likeliest. */
  readonly guessed: boolean;
  readonly lostBookmarks: number;
}

const NO_VISIT = { skipped: [], figures: [] };

/** Fits a place that no arrival led to: its gains did not happen, and its arms are decided as the hero now stands. */
const UNVISITED = { ...NO_VISIT, ...AT_REST, forced: "", prints: ["none"] };

/**
 * Moves readers' places to a new draft, or follows pages that were renamed or edited. Give the `former` draft when there
 * is one, and renumbered sections are followed too. Nothing is gained or lost, since nobody arrives anywhere.
 */
export function carryOver(book: Book, former?: Book): (progress: Progress, hero: Hero) => CarriedOver {
  const match = matcher(book, former);
  const find = (id: string) => match(id)?.id;

  /** The sections before the present one that remain. */
  function wayTo({ trail, visits }: SavedPlace) {
    const earlier = trail.slice(0, -1);
    const offset = earlier.length - visits.length;
    return {
      trail: earlier.flatMap((id) => find(id) ?? []),
      visits: visits.filter((_, at) => find(earlier[offset + at] ?? "")),
    };
  }

  function moved<P extends SavedPlace>(place: P, hero: Hero): P | undefined {
    const section = find(place.section);
    if (section === undefined) return undefined;
    const { trail, visits } = wayTo(place);
    const prints = place.prints.length === 0 && former ? printsOf(hereIn(former, place)) : place.prints;
    const ids = { section, previous: find(place.previous) ?? "", forced: find(place.forced) ?? "" };
    return fitted(book, { ...place, ...ids, trail: [...trail, section], visits, prints }, hero);
  }

  function putBack(progress: Progress, hero: Hero): Progress {
    const { trail, visits } = wayTo(progress);
    const section = trail.at(-1) ?? book.start;
    const way = { trail: [...trail.slice(0, -1), section], visits: visits.slice(0, -1) };
    return fitted(book, { ...progress, ...UNVISITED, section, previous: trail.at(-2) ?? "", ...way }, hero);
  }

  return (progress, hero) => {
    const bookmarks = progress.bookmarks.flatMap((bookmark) => moved(bookmark, hero) ?? []);
    const endings = progress.endings.map((ending) => ({ ...ending, section: find(ending.section) ?? "" }));
    const kept = moved(progress, hero);
    const dropped = !kept || kept.awaiting !== progress.awaiting || kept.engaged < 0 !== progress.engaged < 0;
    return {
      progress: { ...(kept ?? putBack(progress, hero)), bookmarks, endings, step: progress.step + Number(dropped) },
      keptPlace: kept !== undefined,
      guessed: match(progress.section)?.sure === false,
      lostBookmarks: progress.bookmarks.length - bookmarks.length,
    };
  };
}
