// An actor's record of what has changed their figures. Replaying it without a card gives what a correction must leave.
import { type Change, change, idInJson } from "./change.ts";

/** What cards change on an actor's own document. */
export interface Figures {
  readonly endurance: number;
  readonly will: number;
  readonly wealth: number;
  readonly advances: number;
  readonly recovered: boolean;
  readonly treated: boolean;
}

/** What a card, or an edit, meant to do: the amounts are those before any limit applied. */
export interface HistoryEntry
  extends
    Pick<Change, "endurance" | "will" | "wealth" | "advances" | "recovered" | "treated">,
    Pick<Change, "drain" | "round" | "opponent" | "shot" | "dependsOn"> {
  /** Empty for a change made by hand or by a gamebook. */
  readonly card: string;
  /** A language key and the name that goes in it, for saying what depends on a card. */
  readonly title: string;
  readonly subject: string;
  readonly mostEndurance: number;
  readonly mostWill: number;
  /** True if they yielded or fled, and false if it was a rest. */
  readonly leftFight: boolean | null;
}

export interface History {
  /** The figures before the first entry. */
  readonly start: Figures;
  readonly entries: readonly HistoryEntry[];
  /** Older entries have been merged into `start`. */
  readonly shortened: boolean;
}

/** Where an entry came from. */
export type EntrySource = Pick<HistoryEntry, "card" | "title" | "subject">;

export interface Maximums {
  readonly endurance: number;
  readonly will: number;
}

export const MOST_ENTRIES = 40;

export const NO_SOURCE: EntrySource = { card: "", title: "", subject: "" };

/** An account named `3.settle0` is of line 3 of a round. Its entry is kept under `card.3`, to be reversed by itself. */
export function sourceFor(source: EntrySource, account: string): EntrySource {
  const line = /^\d+(?=\.)/.exec(account)?.[0];
  return line ? { ...source, card: `${source.card}.${line}` } : source;
}

/** Whether an entry is a card's, or one of its lines'. */
export const isFrom = (entry: Pick<HistoryEntry, "card">, card: string): boolean =>
  entry.card === card || entry.card.startsWith(`${card}.`);

const limited = (value: number, difference: number, most: number): number =>
  difference > 0 ? Math.max(value, Math.min(most, value + difference)) : Math.max(0, value + difference);

/** The figures before each entry, and then those after the last. */
export function replay(start: Figures, entries: readonly HistoryEntry[]): Figures[] {
  const steps = [start];
  const drainPaid = new Set<string>();
  let now = start;
  for (const entry of entries) {
    const drain = drainPaid.has(entry.round) ? 0 : entry.drain;
    if (drain > 0 && entry.round) drainPaid.add(entry.round);
    now = {
      endurance: limited(now.endurance, entry.endurance - drain, entry.mostEndurance),
      will: limited(now.will, entry.will, entry.mostWill),
      wealth: Math.max(0, now.wealth + entry.wealth),
      advances: Math.max(0, now.advances + entry.advances),
      recovered: entry.recovered ?? now.recovered,
      treated: entry.treated ?? now.treated,
    };
    steps.push(now);
  }
  return steps;
}

export const figuresAfter = ({ start, entries }: Pick<History, "start" | "entries">): Figures =>
  replay(start, entries).at(-1) ?? start;

/** Names of the conditions, items and effects that a change alters. Exhaustion is left out, since it follows endurance. */
const altered = ({ gains, sheds, item, level, progress, addedItem, lays, lifts }: Change): string[] => [
  ...[...gains, ...sheds].filter((condition) => condition !== "exhausted"),
  ...(level !== null || progress !== null ? [item] : []),
  ...(addedItem ? [addedItem] : []),
  ...[...lays, ...lifts].map(idInJson),
];

export function entryFor(change: Change, source: EntrySource, most: Maximums): HistoryEntry {
  const { wealth, advances, recovered, treated, drain, round, opponent, shot, rest } = change;
  const isPutOut = change.endurance < 0;
  return {
    ...source,
    endurance: rest ? most.endurance : (change.intended ?? change.endurance),
    will: rest ? most.will : change.will,
    wealth,
    advances,
    recovered,
    treated,
    drain,
    round,
    opponent,
    shot,
    dependsOn: [...new Set([...change.dependsOn, ...altered(change)])],
    mostEndurance: most.endurance,
    mostWill: most.will,
    leftFight: rest ? false : (change.defeated === true && !isPutOut) || null,
  };
}

/** An entry that takes one set of figures to another. A reserve that was filled would have been filled from any value. */
function editBetween(from: Figures, to: Figures, most: Maximums): HistoryEntry {
  const edit = (name: keyof Maximums) =>
    to[name] > from[name] && to[name] === most[name] ? to[name] : to[name] - from[name];
  const parts = {
    endurance: edit("endurance"),
    will: edit("will"),
    wealth: to.wealth - from.wealth,
    advances: to.advances - from.advances,
    recovered: to.recovered === from.recovered ? null : to.recovered,
    treated: to.treated === from.treated ? null : to.treated,
  };
  const room = { endurance: Math.max(most.endurance, to.endurance), will: Math.max(most.will, to.will) };
  return entryFor(change({ uuid: "", name: "" }, parts), NO_SOURCE, room);
}

const FIGURE_NAMES = ["endurance", "will", "wealth", "advances", "recovered", "treated"] as const;

export function withEntry(history: History, entry: HistoryEntry): History {
  const entries = [...history.entries, entry];
  if (entries.length <= MOST_ENTRIES) return { ...history, entries };
  const start = figuresAfter({ start: history.start, entries: entries.slice(0, 1) });
  // A drain that has been merged into the start must not fall due again on a later entry of its round.
  const paid = entries[0]?.drain ? entries[0].round : "";
  const kept = entries.slice(1).map((one) => (paid && one.round === paid ? { ...one, drain: 0 } : one));
  return { start, entries: kept, shortened: true };
}

/** The history with one more entry if something other than a card has changed the figures since its last. */
export function upToDate(history: History, now: Figures, most: Maximums): History {
  if (history.entries.length === 0) return { ...history, start: now };
  const expected = figuresAfter(history);
  if (FIGURE_NAMES.every((name) => expected[name] === now[name])) return history;
  return withEntry(history, editBetween(expected, now, most));
}

/** The history as if a card had cost this much less will. Null if it no longer holds that much of the card's spending. */
export function withWillReturned(history: History, card: string, amount: number): History | null {
  let left = amount;
  const entries = history.entries.toReversed().flatMap((entry) => {
    const returned = isFrom(entry, card) ? Math.min(left, Math.max(0, -entry.will)) : 0;
    left -= returned;
    return returned > 0 && returned === -entry.will ? [] : [{ ...entry, will: entry.will + returned }];
  });
  return left === 0 ? { ...history, entries: entries.toReversed() } : null;
}
