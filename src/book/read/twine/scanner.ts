// Reads a passage from start to end by the rules of its story format.
import type { Report } from "../../findings.ts";
import { lineCounter } from "../draft.ts";
import { closerFinder, lineEndsOf } from "../hidden.ts";
import { type Leaf, TreeBuilder } from "./tree.ts";

export interface Rule {
  /** Its flags are ignored: all match in either case, and `^` and `$` at any line. */
  readonly pattern: RegExp;
  /** It is tried before links and tags, which it begins like. */
  readonly early?: true;
  /** Gives the text to put in place of the match, if any. It may move `scan.at` on. */
  read(match: RegExpExecArray, scan: Scan): string | void;
}

type Unplaced<T> = T extends unknown ? Omit<T, "line"> : never;

/** A string in code. An apostrophe after a word is Harlowe's possessive. */
export const STRING = /"(?:[^"\\]|\\.){0,5000}"|(?<![\w)])'(?:[^'\\]|\\.){0,5000}'|`[^`]{0,5000}`/;

export const unquoted = (string: string): string => string.slice(1, -1).replace(/\\(.)/g, "$1");

/** A search for the end of a macro that has none reads the whole passage, so only a few are allowed to fail. */
const MOST_UNCLOSED = 10;

export class Scan {
  readonly tree = new TreeBuilder();
  readonly source: string;
  /** The names of the story's passages. */
  readonly names: ReadonlySet<string>;
  readonly report: Report;
  readonly closerAfter: ReturnType<typeof closerFinder>;
  at = 0;
  line = 0;
  /** How many open parts of the passage make its line ends spaces, and how many hide its text. */
  readonly depth = { joined: 0, silent: 0 };
  /** Emphasis that is open, by the sign that opened it. */
  readonly styles = new Set<string>();
  /** What each open hook or macro does when it is closed, innermost last. */
  readonly closers: { readonly name: string; readonly code?: string; readonly close: () => void }[] = [];
  /** Something to do once the next piece of mark-up has been read. */
  afterNext: (() => void) | null = null;
  private unclosed = 0;
  private readonly lineAt: (offset: number) => number;

  constructor(source: string, first: number, names: ReadonlySet<string>, report: Report) {
    [this.source, this.names, this.report] = [source, names, report];
    [this.lineAt, this.closerAfter] = [lineCounter(source, first), closerFinder(source)];
  }

  add(leaf: Unplaced<Leaf>): void {
    this.tree.add({ ...leaf, line: this.line });
  }

  deepen(what: keyof Scan["depth"], by: 1 | -1): void {
    this.depth[what] = Math.max(0, this.depth[what] + by);
  }

  text(text: string): void {
    if (text === "" || this.depth.silent > 0) return;
    this.add({ kind: "text", text: this.depth.joined > 0 ? text.replaceAll("\n", ` ${lineEndsOf("\n")}`) : text });
  }

  /** Moves past the text that `pattern` matches just here, if it does. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Moves to the end of some code, which `step` tells by returning true, or gives up on by returning null. */
  takeCode(signs: RegExp, step: (sign: string) => boolean | null): string | null {
    const from = this.at;
    signs.lastIndex = from;
    for (let sign; this.unclosed < MOST_UNCLOSED && (sign = signs.exec(this.source));) {
      const ended = step(sign[0]);
      if (ended === null) break;
      if (!ended) continue;
      this.at = signs.lastIndex;
      return this.source.slice(from, sign.index);
    }
    this.unclosed++;
    return null;
  }

  run({ any, rules }: Grammar): void {
    while (this.at < this.source.length) {
      any.lastIndex = this.at;
      const next = any.exec(this.source)?.index ?? this.source.length;
      this.line = this.lineAt(this.at);
      this.text(this.source.slice(this.at, next));
      [this.at, this.line] = [next, this.lineAt(next)];
      const { afterNext } = this;
      this.afterNext = null;
      for (const rule of rules) {
        const match = this.take(rule.pattern);
        if (!match) continue;
        this.text(rule.read(match, this) ?? "");
        break;
      }
      afterNext?.();
    }
  }
}

export interface Grammar {
  readonly any: RegExp;
  readonly rules: readonly Rule[];
}

/** No rule may match nothing, or refer back to a group. Where two match at one place, the earlier is used. */
export const grammarOf = (rules: readonly Rule[]): Grammar => ({
  any: new RegExp(rules.map(({ pattern }) => pattern.source).join("|"), "gim"),
  rules: rules.map((rule) => ({ ...rule, pattern: new RegExp(rule.pattern, "yim") })),
});
