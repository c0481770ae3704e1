// A story's variables, as codewords and counters. One is kept only if every change to it can be followed.
import { skillKey } from "../../../rules/skill-key.ts";
import type { CodewordMark, CounterMark } from "../../marks/mark.ts";
import { MOST_COUNT, type Name } from "../../marks/need.ts";
import type { Assignment } from "./assignments.ts";
import type { Value } from "./expression.ts";

export type Change = CodewordMark | CounterMark;

export type Variable =
  | { readonly kind: "flag"; readonly name: Name; readonly everTrue: boolean }
  | { readonly kind: "number"; readonly name: Name }
  /** It holds one of some words, and its counter says which. The first is the empty word. */
  | { readonly kind: "word"; readonly name: Name; readonly words: readonly string[] }
  /** A codeword stands for each word that it can hold. */
  | { readonly kind: "list"; readonly items: ReadonlyMap<string, Name> };

const QUIET = { label: "", needs: [], secret: true } as const;
/** Filling a list afresh strikes out each of its words, so there must not be too many. */
const MOST_WORDS = 100;

/** Codewords and counters of our own, for what one mark cannot ask. Each is set just before it is read. */
export const working = (what: string, index = 0): Name => ({
  name: `twine-${what}-${index}`,
  key: `twine-${what}-${index}`,
});

export const codeword = (name: Name, gain: boolean): CodewordMark => ({ verb: "codeword", gain, ...name, ...QUIET });

export const counter = (name: Name, parts: Pick<CounterMark, "set" | "by" | "dice">): CounterMark => ({
  verb: "counter",
  ...name,
  set: parts.set,
  by: parts.by,
  dice: parts.dice,
  min: !parts.set && parts.by < 0 ? -MOST_COUNT : 0,
  max: MOST_COUNT,
  ...QUIET,
});

export class Variables {
  private readonly assigned = new Map<string, Assignment[]>();
  private readonly lost = new Set<string>();
  private readonly known = new Map<string, Variable | null>();
  private readonly keys = new Set<string>();

  note(assignment: Assignment): void {
    if (!this.assigned.get(assignment.name)?.push(assignment)) this.assigned.set(assignment.name, [assignment]);
  }

  /** Gives up on a variable and its properties. True if that is news. */
  lose(name: string): boolean {
    return this.lost.size < this.lost.add(name).size;
  }

  /** A name for a codeword or counter, unlike any given before. */
  fresh(wanted: string): Name {
    const base =
      wanted
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim()
        .replace(/ /g, "-") || "variable";
    const name = this.keys.has(skillKey(base)) ? `${base}-${this.keys.size}` : base;
    this.keys.add(skillKey(name));
    return { name, key: skillKey(name) };
  }

  /** Null for one that cannot be followed. Ask only once every assignment is noted. */
  get(name: string): Variable | null {
    const parts = name.split(".");
    if (parts.some((_, at) => this.lost.has(parts.slice(0, at + 1).join(".")))) return null;
    if (!this.known.has(name)) this.known.set(name, this.classify(name));
    return this.known.get(name) ?? null;
  }

  /** The marks that do what an assignment does; null if its variable cannot be followed. */
  marksFor(assignment: Assignment): Change[] | null {
    const variable = this.get(assignment.name);
    if (!variable) return null;
    if (variable.kind === "list") {
      const items = "items" in assignment ? assignment.items : [];
      const touched = [...variable.items].filter(([item]) => assignment.does === "fill" || items.includes(item));
      return touched.map(([item, name]) => codeword(name, assignment.does !== "remove" && items.includes(item)));
    }
    if (assignment.does === "count") return [counter(variable.name, assignment)];
    if (assignment.does === "pick") return this.marksForPick(assignment);
    if (assignment.does !== "set") return null;
    if (variable.kind === "flag") return variable.everTrue ? [codeword(variable.name, assignment.value === true)] : [];
    return [counter(variable.name, { set: true, by: numberFor(variable, assignment.value), dice: null })];
  }

  private marksForPick({ name, values, dice }: Assignment & { does: "pick" }): Change[] {
    const die = working("pick");
    const sets = values.flatMap((value, at) => {
      const needs = [{ what: "counter", unless: false, of: die, least: at + 1, most: at + 1 } as const];
      return this.marksFor({ name, does: "set", value })?.map((mark) => ({ ...mark, needs })) ?? [];
    });
    return [counter(die, { set: true, by: 1, dice }), ...sets];
  }

  private classify(name: string): Variable | null {
    const all = this.assigned.get(name) ?? [];
    // What is never set is 0, unless it is the story format's own.
    if (all.length === 0)
      return /^\$\w+$/.test(name) ? { kind: "flag", name: this.fresh(name), everTrue: false } : null;
    if (all.some((one) => "items" in one)) {
      const items = new Set(all.flatMap((one) => ("items" in one && one.does !== "remove" ? one.items : [])));
      if (items.size > MOST_WORDS || !all.every((one) => "items" in one)) return null;
      return { kind: "list", items: new Map([...items].map((item) => [item, this.fresh(`${name} ${item}`)])) };
    }
    const values = all.flatMap((one) => (one.does === "pick" ? one.values : one.does === "set" ? one.value : 1));
    if (values.every((value) => typeof value === "boolean"))
      return { kind: "flag", name: this.fresh(name), everTrue: values.includes(true) };
    const words = new Set(["", ...values.filter((value) => typeof value === "string")]);
    if (!values.some((value) => typeof value === "string")) return { kind: "number", name: this.fresh(name) };
    const mixed = values.some((value) => value && typeof value !== "string");
    return mixed || words.size > MOST_WORDS ? null : { kind: "word", name: this.fresh(name), words: [...words] };
  }
}

/** What a variable's counter stands at when it has this value; −1 for a word that it never holds. */
export const numberFor = (variable: Variable, value: Value): number =>
  variable.kind === "word" ? (value ? variable.words.indexOf(String(value)) : 0) : Number(value);
