// A wording that is doubtful on its own, such as "open the door (12)", is a link in a book that makes a habit of it.
import { inAnyLanguage } from "./languages.ts";

/** A number in prose that names a section. */
export interface Mention {
  /** The word or sign just before it. */
  readonly cue: string;
  readonly id: string;
  readonly isLink: boolean;
}

/** `before` is in lower case. Italian's "all'8" is its "al" before a vowel. */
export const cueOf = (before: string): string =>
  /(?:\p{L}{1,20}['’.]?|\S)(?= ?$)/u.exec(before.slice(-24))?.[0].replace(/l['’]$/, "") ?? "";

/** No count follows these, so a book that has "vai al 12" means a section by "fuggi al 13". */
const WITH_ARTICLE = new RegExp(`^(?!(?:no|na|pro|dal|beim)$)(?:${inAnyLanguage("toThe")})$`, "u");

/** A habit is the only way to at least so many sections, and to this share of those that it names. */
const LEAST = { sections: 3, share: 1 / 4 };

/** The cues whose doubtful numbers are links. `reached` holds the sections that something surely leads to. */
export function habitsIn(mentions: readonly Mention[], reached: ReadonlySet<string>): Set<string> {
  const sure = new Set<string>();
  const named = new Map<string, Set<string>>();
  for (const { cue, id, isLink } of mentions) {
    if (isLink) sure.add(cue);
    else named.set(cue, (named.get(cue) ?? new Set<string>()).add(id));
  }
  const [habits, known] = [new Set<string>(), new Set(reached)];
  // The commonest goes first, so that a rare wording gets no credit for the sections that it happens to share.
  for (const [cue, ids] of [...named].sort((a, b) => b[1].size - a[1].size)) {
    const only = [...ids].filter((id) => !known.has(id)).length;
    const isNeeded = only >= Math.max(LEAST.sections, ids.size * LEAST.share);
    if (!isNeeded && !(sure.has(cue) && WITH_ARTICLE.test(cue))) continue;
    habits.add(cue);
    for (const id of ids) known.add(id);
  }
  return habits;
}
