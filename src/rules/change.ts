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
  ...parts,
});

/** A gain stops at the maximum, unless someone has set the value above it. */
export const shifted = ({ value, max }: Reserve, difference: number): number =>
  Math.max(0, value > max ? value + difference : Math.min(max, value + difference));

// Each of these records only what really changes, so that `inverse` undoes just that.

const gaining = (who: Vitals, condition: Condition): Condition[] =>
  who.conditions.includes(condition) ? [] : [condition];

export const shedding = (who: Vitals, condition: Condition): Condition[] =>
  who.conditions.includes(condition) ? [condition] : [];

export const leavingFight = (who: Vitals): Change => change(who, { defeated: who.defeated === false ? true : null });

/** A loss of endurance. Whoever it leaves at 0 is exhausted and out of any fight. */
export function harm(who: Vitals, loss: number): Change {
  const endurance = 0 - Math.min(loss, who.endurance.value);
  if (loss === 0 || loss < who.endurance.value) return change(who, { endurance });
  return { ...leavingFight(who), endurance, gains: who.conditions.includes("dead") ? [] : gaining(who, "exhausted") };
}

/** What a final blow leaves. */
export const blowChange = (who: Vitals, fate: Condition): Change =>
  change(who, { gains: gaining(who, fate), sheds: fate === "dead" ? shedding(who, "exhausted") : [] });

export const rested = (who: Vitals): Change =>
  change(who, {
    endurance: Math.max(0, who.endurance.max - who.endurance.value),
    will: Math.max(0, who.will.max - who.will.value),
    sheds: endedBy("rest", who.conditions),
    defeated: who.defeated ? false : null,
    recovered: false,
    treated: false,
  });

/** Undoes what a fight did. */
export const inverse = ({ actor, name, will, endurance, gains, sheds, defeated }: Change): Change =>
  change(
    { uuid: actor, name },
    {
      will: 0 - will,
      endurance: 0 - endurance,
      gains: sheds,
      sheds: gains,
      defeated: defeated === null ? null : !defeated,
    },
  );
