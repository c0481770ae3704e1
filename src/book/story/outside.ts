// Carries what happens to a hero away from a book into every place that they can go back to in it. Going back would
// otherwise be a rest, or a resurrection, that no GM had granted.
import { type Condition, CONDITIONS } from "../../rules/conditions.ts";
import { clamp } from "../../rules/numbers.ts";
import { RECOVERED_ENDURANCE } from "../../rules/upkeep.ts";
import type { Hero } from "./hero.ts";
import { firstVitals, type Progress, type SavedVitals, withFirstVitals } from "./progress.ts";
import { recoverAbility } from "./recover.ts";

/** `left` is the hero as the book left them, and `now` as they are. */
export function withOutsideChanges(progress: Progress, hero: Hero, left: SavedVitals, now: SavedVitals): Progress {
  const differs = (condition: Condition) => left.conditions.includes(condition) !== now.conditions.includes(condition);
  function carried(then: SavedVitals): SavedVitals {
    const moved = (name: "endurance" | "will") =>
      clamp(then[name] + now[name] - left[name], { min: 0, max: Math.max(then[name], hero[name].max) });
    const endurance = moved("endurance");
    const conditions = CONDITIONS.filter((condition) => {
      if (condition === "exhausted" && now.endurance !== left.endurance) return endurance === 0;
      return (differs(condition) ? now : then).conditions.includes(condition);
    });
    const recovered = left.recovered === null || left.recovered === now.recovered ? then.recovered : now.recovered;
    return { endurance, will: moved("will"), conditions, recovered };
  }
  return {
    ...withFirstVitals(progress, carried(firstVitals(progress))),
    bookmarks: progress.bookmarks.map((bookmark) => ({ ...bookmark, ...carried(bookmark) })),
  };
}

/** Recover, used from the hero's sheet in mid-book, is the book's doing just as if its own button had been pressed. */
export function withSheetRecovery(left: SavedVitals, now: SavedVitals, hero: Hero): SavedVitals {
  const cost = recoverAbility(hero)?.cost;
  if (cost === undefined || left.recovered || !now.recovered || left.will - now.will < cost) return left;
  const regained = clamp(hero.endurance.max - left.endurance, { min: 0, max: RECOVERED_ENDURANCE });
  return { ...left, endurance: left.endurance + regained, will: left.will - cost, recovered: true };
}

/** Going back in one book, as the hero's other books see it. */
export interface Rewind {
  readonly before: SavedVitals;
  readonly after: SavedVitals;
  /** The losses that it undid, even those that something else has since made good. */
  readonly endurance: number;
  readonly will: number;
}

/**
 * A book's places have carried the losses that another book caused, so they get those back when it goes back. They never
 * lose by it: a gain that it takes away may never have reached them, for they may have been full.
 */
export function withOtherRewind(progress: Progress, hero: Hero, rewind: Rewind): Progress {
  const { before, after } = rewind;
  const refunded = (name: "endurance" | "will") => Math.max(before[name], after[name], before[name] + rewind[name]);
  return withOutsideChanges(progress, hero, before, {
    ...after,
    endurance: refunded("endurance"),
    will: refunded("will"),
  });
}
