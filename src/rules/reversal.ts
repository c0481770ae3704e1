// Reversing a card leaves the figures that play would have reached without it. Dice that were thrown since still stand.
import { type Change, change, type Vitals } from "./change.ts";
import {
  entryFor,
  type Figures,
  type History,
  type HistoryEntry,
  isFrom,
  type Maximums,
  NO_SOURCE,
  replay,
  upToDate,
} from "./history.ts";
import { sum } from "./numbers.ts";

/** An actor as a reversal needs them. */
export interface Reversible {
  readonly vitals: Vitals;
  readonly figures: Figures;
  readonly history: History;
}

export type Reversal =
  | { readonly change: Change }
  /** A later card whose result would have been different. */
  | { readonly dependent: HistoryEntry }
  | { readonly tooOld: true };

/** Whether a later entry needed what is being reversed, given the figures before it with that and without. */
function dependsOn(entry: HistoryEntry, removed: readonly string[], played: Figures[], without: Figures[]): boolean {
  const [was, wasLeft] = played;
  const [is, isLeft] = without;
  if (!entry.card || !was || !wasLeft || !is || !isLeft) return false;
  const isOverspent = (["will", "wealth", "advances"] as const).some(
    (name) => is[name] + entry[name] < 0 && is[name] < was[name],
  );
  const isStruggle = entry.endurance < 0 || entry.drain > 0 || entry.leftFight === true;
  const isNewlyOut = (is.endurance === 0 && was.endurance > 0) || (isLeft.endurance === 0 && wasLeft.endurance > 0);
  const cannotRecover = is.recovered || is.endurance === 0 || is.endurance >= entry.mostEndurance;
  return (
    entry.dependsOn.some((name) => (name === "endurance" ? is.endurance !== was.endurance : removed.includes(name))) ||
    isOverspent ||
    (isStruggle && isNewlyOut) ||
    (entry.recovered === true && cannotRecover) ||
    (entry.treated === true && is.treated)
  );
}

/** Format 1 kept no history, so what one of its cards did is put in front of the history that there is. */
function withUnrecorded(history: History, card: string, changes: readonly Change[], most: Maximums): History {
  const recorded = history.entries.filter((entry) => isFrom(entry, card));
  const will = sum(changes.map((one) => one.will)) - sum(recorded.map((entry) => entry.will));
  const unrecordedWill =
    will < 0 && !changes.some(({ rest }) => rest) ? [change({ uuid: "", name: "" }, { will })] : [];
  const missing = recorded.length === 0 ? changes : unrecordedWill;
  const before = (name: "endurance" | "will" | "wealth" | "advances") =>
    Math.max(0, history.start[name] - sum(missing.map((one) => one[name])));
  const start = {
    endurance: before("endurance"),
    will: before("will"),
    wealth: before("wealth"),
    advances: before("advances"),
    recovered: history.start.recovered && !missing.some(({ recovered }) => recovered),
    treated: history.start.treated && !missing.some(({ treated }) => treated),
  };
  const entries = missing.map((one) => entryFor(one, { ...NO_SOURCE, card }, most));
  return { ...history, start, entries: [...entries, ...history.entries] };
}

/** Whether the tracker should mark them as defeated; null to leave it. */
function defeatedAfter(changes: readonly Change[], later: readonly HistoryEntry[], was: Figures, is: Figures) {
  const leftSince = later.findLast(({ leftFight }) => leftFight !== null)?.leftFight ?? null;
  if (is.endurance === 0) return was.endurance > 0 || null;
  if (leftSince !== null) return leftSince ? null : was.endurance === 0 ? false : null;
  if (changes.some(({ defeated }) => defeated === false)) return true;
  return was.endurance === 0 || changes.some(({ defeated }) => defeated) ? false : null;
}

function conditionsAfter({ conditions }: Vitals, changes: readonly Change[], was: Figures, is: Figures) {
  const next = new Set(conditions);
  for (const { gains, sheds } of changes.toReversed()) {
    for (const condition of gains) next.delete(condition);
    for (const condition of sheds) next.add(condition);
  }
  const isExhausted = is.endurance === 0 ? !next.has("dead") : was.endurance > 0 && conditions.includes("exhausted");
  if (isExhausted) next.add("exhausted");
  else next.delete("exhausted");
  return {
    gains: [...next].filter((condition) => !conditions.includes(condition)),
    sheds: conditions.filter((condition) => !next.has(condition)),
  };
}

/** Undoes what the changes did to items and effects. */
function documentsRestored(changes: readonly Change[]): Partial<Change> {
  const stepped = changes.find(({ level, progress }) => level !== null || progress !== null);
  const before = (value: number | null = null) => (value === null ? null : value - 1);
  return {
    item: stepped?.item ?? "",
    level: before(stepped?.level),
    progress: before(stepped?.progress),
    lostItem: changes.find(({ addedItem }) => addedItem)?.addedItem ?? "",
    lays: changes.flatMap(({ lifts }) => lifts),
    lifts: changes.flatMap(({ lays }) => lays),
  };
}

/** What reversing a card does to one actor. `changes` is all that the card did to them, will spent on it included. */
export function reverseFor(
  { vitals, figures, history }: Reversible,
  card: string,
  changes: readonly Change[],
): Reversal {
  const isOurs = (entry: HistoryEntry) => isFrom(entry, card);
  if (history.shortened && !history.entries.some(isOurs)) return { tooOld: true };
  const most = { endurance: vitals.endurance.max, will: vitals.will.max };
  const { start, entries } = withUnrecorded(upToDate(history, figures, most), card, changes, most);

  const others = entries.filter((entry) => !isOurs(entry));
  const [played, without] = [replay(start, entries), replay(start, others)];
  const removed = entries.filter(isOurs).flatMap((entry) => entry.dependsOn);
  const later = others.slice(entries.findIndex(isOurs));
  const dependent = later.find((entry) => {
    const [at, atWithout] = [entries.indexOf(entry), others.indexOf(entry)];
    return dependsOn(entry, removed, played.slice(at, at + 2), without.slice(atWithout, atWithout + 2));
  });
  if (dependent) return { dependent };

  const is = without.at(-1) ?? start;
  return {
    change: change(vitals, {
      reverses: card,
      endurance: is.endurance - figures.endurance,
      will: is.will - figures.will,
      wealth: is.wealth - figures.wealth,
      advances: is.advances - figures.advances,
      recovered: is.recovered === figures.recovered ? null : is.recovered,
      treated: is.treated === figures.treated ? null : is.treated,
      defeated: vitals.defeated === null ? null : defeatedAfter(changes, later, figures, is),
      ...conditionsAfter(vitals, changes, figures, is),
      ...documentsRestored(changes),
    }),
  };
}
