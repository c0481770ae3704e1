import { type Condition, endedBy } from "./conditions.ts";

export interface Reserve {
  readonly value: number;
  readonly max: number;
}

/** The state of an actor that consequences depend on. */
export interface Vitals {
  readonly uuid: string;
  readonly name: string;
  readonly endurance: Reserve;
  readonly will: Reserve;
  readonly conditions: readonly Condition[];
  /** Null when they are in no combat. */
  readonly defeated: boolean | null;
}

/** What a card does to one actor. Numbers are differences; the rest are values to set, where they are not null. */
export interface Change {
  readonly actor: string;
  readonly name: string;
  readonly will: number;
  readonly endurance: number;
  readonly wealth: number;
  readonly advances: number;
  readonly gains: readonly Condition[];
  readonly sheds: readonly Condition[];
  readonly defeated: boolean | null;
  readonly recovered: boolean | null;
  readonly treated: boolean | null;
  /** Id of the item that `level` or `progress` is for. */
  readonly item: string;
  readonly level: number | null;
  readonly progress: number | null;
  /** JSON of an item to add, with the id that it is to have. */
  readonly newItem: string;
  /** Id of the item that `newItem` adds, which is kept once the JSON is no longer needed. */
  readonly addedItem: string;
  readonly lostItem: string;
  /** JSON of Active Effects to add and to remove, each with its id. */
  readonly lays: readonly string[];
  readonly lifts: readonly string[];
  /** Id of the card that this undoes. */
  readonly reverses: string;

  // The rest say how the change would have gone from other figures, for the actor's history.
  /** The change in endurance before any limit, and without the drain. Null where it is just `endurance`. */
  readonly intended: number | null;
  /** The drain, which is due unless an earlier card of the same round has taken it. */
  readonly drain: number;
  readonly round: string;
  /** UUID of the other fighter in an exchange. */
  readonly opponent: string;
  /** It is the shooter's, in a shot. */
  readonly shot: boolean;
  /** It fills endurance and will, however much was missing. */
  readonly rest: boolean;
  /** What had to be just as it was: "endurance", or a condition. */
  readonly dependsOn: readonly string[];
}

export const change = (actor: { uuid: string; name: string }, parts: Partial<Change> = {}): Change => ({
  actor: actor.uuid,
  name: actor.name,
  will: 0,
  endurance: 0,
  wealth: 0,
  advances: 0,
  gains: [],
  sheds: [],
  defeated: null,
  recovered: null,
  treated: null,
  item: "",
  level: null,
  progress: null,
  newItem: "",
  addedItem: "",
  lostItem: "",
  lays: [],
  lifts: [],
  reverses: "",
  intended: null,
  drain: 0,
  round: "",
  opponent: "",
  shot: false,
  rest: false,
  dependsOn: [],
  ...parts,
});

/** A gain stops at the maximum, unless someone has set the value above it. */
export const shifted = ({ value, max }: Reserve, difference: number): number =>
  Math.max(0, value > max ? value + difference : Math.min(max, value + difference));

// Each of these records only what really changes, so that a reversal undoes just that.

const gaining = (who: Vitals, condition: Condition): Condition[] =>
  who.conditions.includes(condition) ? [] : [condition];

export const shedding = (who: Vitals, condition: Condition): Condition[] =>
  who.conditions.includes(condition) ? [condition] : [];

export const leavingFight = (who: Vitals): Change => change(who, { defeated: who.defeated === false ? true : null });

/** A loss of endurance. Whoever it leaves at 0 is exhausted and out of any fight. */
export function harm(who: Vitals, loss: number): Change {
  const [endurance, intended] = [0 - Math.min(loss, who.endurance.value), 0 - loss];
  if (loss === 0 || loss < who.endurance.value) return change(who, { endurance, intended });
  return {
    ...leavingFight(who),
    endurance,
    intended,
    gains: who.conditions.includes("dead") ? [] : gaining(who, "exhausted"),
  };
}

/** What a final blow leaves. */
export const blowChange = (who: Vitals, fate: Condition): Change =>
  change(who, {
    gains: gaining(who, fate),
    sheds: fate === "dead" ? shedding(who, "exhausted") : [],
    dependsOn: ["endurance", fate],
  });

export const rested = (who: Vitals): Change =>
  change(who, {
    endurance: Math.max(0, who.endurance.max - who.endurance.value),
    will: Math.max(0, who.will.max - who.will.value),
    sheds: endedBy("rest", who.conditions),
    defeated: who.defeated ? false : null,
    rest: true,
    recovered: false,
    treated: false,
  });

/** Someone as they will be once a change is applied. */
export const vitalsAfter = (who: Vitals, { endurance, will, gains, sheds, defeated }: Change): Vitals => ({
  ...who,
  endurance: { ...who.endurance, value: Math.max(0, who.endurance.value + endurance) },
  will: { ...who.will, value: Math.max(0, who.will.value + will) },
  conditions: [...who.conditions.filter((condition) => !sheds.includes(condition)), ...gains],
  defeated: who.defeated === null ? null : (defeated ?? who.defeated),
});

/** The `_id` in a document's JSON. */
export function idInJson(json: string): string {
  const data: unknown = JSON.parse(json);
  return typeof data === "object" && data !== null && "_id" in data ? String(data._id) : "";
}
