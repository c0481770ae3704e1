import { type Condition, CONDITIONS } from "../../rules/final-blow.ts";
import { flagOrNull, oneOf, signedWhole, text, wholeOrNull } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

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
  /** Id of the item that `level` or `progress` is for, or that `newItem` is to have. */
  readonly item: string;
  readonly level: number | null;
  readonly progress: number | null;
  /** JSON of an item to add. */
  readonly newItem: string;
}

/** A change that an actor owes until it holds a receipt with this id. */
export interface Account extends Change {
  readonly id: string;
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

export const changeSchema = () => ({
  actor: text(),
  name: text(),
  will: signedWhole(),
  endurance: signedWhole(),
  wealth: signedWhole(),
  advances: signedWhole(),
  gains: new ArrayField(oneOf(CONDITIONS, "exhausted")),
  sheds: new ArrayField(oneOf(CONDITIONS, "exhausted")),
  defeated: flagOrNull(),
  recovered: flagOrNull(),
  treated: flagOrNull(),
  item: text(),
  level: wholeOrNull(),
  progress: wholeOrNull(),
  newItem: text(),
});

export const accounts = () => new ArrayField(new SchemaField({ id: text(), ...changeSchema() }));
