// Writes a passage's tree in our own mark-up.
import { DICE_LIMITS } from "../../marks/dice.ts";
import { type BackMark, link } from "../../marks/mark.ts";
import { squeeze } from "../../marks/words.ts";
import { JOIN } from "../draft.ts";
import { escapeMarkdown, plainInline } from "../inline.ts";
import { leaves } from "./analysis.ts";
import { literalOf } from "./common.ts";
import { holding } from "./conditions.ts";
import { printedParts, withDots } from "./expression.ts";
import type { PassageParser } from "./formats.ts";
import { armMark, changesFor, END_IF, writeArms, writeValue } from "./logic.ts";
import type { Output } from "./output.ts";
import { allNodes, type Button, type Chain, type Leaf, type Node } from "./tree.ts";
import { type Change, codeword, type Variables, working } from "./variables.ts";

export interface Story {
  readonly names: ReadonlySet<string>;
  /** Passages whose text is written wherever they are included. */
  readonly snippets: ReadonlyMap<string, readonly Node[]>;
  readonly variables: Variables;
  readonly labelOf: (source: string) => string;
  /** How many more characters may be copied from elsewhere, so that a small file cannot make a vast book. */
  room: number;
}

/** A button that leads to another passage, and what it has changed so far on the way. */
interface Click {
  readonly label: string;
  readonly sets: Change[];
}

export const BACK: BackMark = { verb: "back", label: "", needs: [], secret: false };

/** Stands for a value that only the story's own program could work out. */
const UNKNOWN_VALUE = "…";

function wordsIn(node: Node): string {
  if (node.kind === "text") return node.text;
  if (node.kind === "link") return node.label;
  return node.kind === "print" ? UNKNOWN_VALUE : "";
}

/** Gives the words of a link's label, which may have any of the format's mark-up. */
export const labelReader =
  (parse: PassageParser) =>
  (source: string): string => {
    if (/^[\p{L}\p{N} .,?-]*$/u.test(source)) return squeeze(source);
    const nodes = allNodes(parse({ lines: [`&#32;${source}`], first: 0 }, true, () => {}));
    return plainInline(nodes.map(wordsIn).join("").replaceAll(JOIN, ""));
  };

/** Noted when a passage has moved on by itself, so that the rest of it is not shown. */
const GONE = working("gone");

export class PassageWriter {
  /** It moves on in some way that cannot be followed. */
  lost = false;
  /** How many conditions that are followed, and how many that are not, hold what is being written. */
  private readonly under = { known: 0, unknown: 0 };
  private gone = false;
  private readonly story: Story;
  private readonly out: Output;

  constructor(story: Story, out: Output) {
    [this.story, this.out] = [story, out];
  }

  write(tree: readonly Node[]): void {
    const { out } = this;
    let guards = 0;
    for (const node of tree) {
      this.nodes([node], null);
      if (!this.gone) continue;
      if (guards === 0) out.markFirst(codeword(GONE, false));
      out.mark(armMark([holding(GONE, true)]));
      [this.gone, guards] = [false, guards + 1];
    }
    for (; guards > 0; guards--) out.mark(END_IF);
  }

  private nodes(nodes: readonly Node[], click: Click | null): void {
    const { out, story } = this;
    for (const node of nodes) {
      const before = out.text.length;
      out.moveTo(node.line);
      if (story.room < 0 && (out.pinned !== null || node.kind === "set" || node.kind === "print")) continue;
      if (node.kind === "if") this.chain(node, click);
      else if (node.kind === "button") this.button(node, click);
      else this.leaf(node, click);
      if (out.pinned !== null || node.kind === "set" || node.kind === "print")
        story.room -= 1 + out.text.length - before;
    }
  }

  private chain({ arms }: Chain, click: Click | null): void {
    const write = (under: "known" | "unknown") => (body: readonly Node[]) => {
      this.under[under]++;
      this.nodes(body, click && { label: click.label, sets: [...click.sets] });
      this.under[under]--;
    };
    if (writeArms(this.story.variables, this.out, arms, write("known"))) return;
    for (const { code, source, line, body } of arms) {
      if (code !== null) this.out.doubt(source, line);
      write("unknown")(body);
      this.out.put(" ");
    }
  }

  private button(node: Button, outer: Click | null): void {
    if (allNodes(node.body).some(leaves))
      return this.nodes(node.body, { label: node.label, sets: [...(outer?.sets ?? [])] });
    if (node.shown && !outer) this.words(`${node.label} `, " ");
    this.nodes(node.body, outer);
  }

  private words(source: string, after = ""): void {
    this.out.put(escapeMarkdown(this.story.labelOf(source)) + after);
  }

  private link({ label, sets }: Click, target: string, line: number): void {
    const { names, labelOf } = this.story;
    if (target === "previous()" || target === "$return") return this.out.mark({ ...BACK, label: labelOf(label) });
    if (names.has(target) || !/^(?:[a-z]+:\/\/|mailto:|www\.|[$_]|$)|^\w+\(.*\)$/i.test(target))
      return this.out.mark({
        ...link(names.has(target) ? target : (literalOf(target) ?? target), labelOf(label)),
        sets,
      });
    if (/^(?:[a-z]+:|www\.)/i.test(target)) this.out.webLink(target, line);
    else this.lose(`[[${target}]]`, line);
    this.words(label);
  }

  private lose(source: string, line: number): void {
    this.lost = true;
    this.out.doubt(source, line);
  }

  private goto({ targets, source, line }: Leaf & { kind: "goto" }, click: Click | null): void {
    const { label, sets } = click ?? { label: "", sets: [] };
    const byChance =
      /either/i.test(source) && targets.length > 1 && targets.length <= DICE_LIMITS.faces.max && sets.length === 0;
    if (byChance) {
      const ways = targets.map((to, at) => ({ least: at + 1, most: at + 1, to }));
      const dice = { count: 1, faces: targets.length, plus: 0 };
      this.out.mark({ verb: "random", dice, ways, label: this.story.labelOf(label), needs: [], secret: false });
    } else for (const target of targets) this.link({ label, sets }, target, line);
    if (targets.length === 0) this.words(label);
    if (targets.length !== 1 && !byChance) this.lose(source, line);
    else if (!click && this.under.known > 0 && this.under.unknown === 0) {
      this.out.mark(codeword(GONE, true));
      this.gone = true;
    }
  }

  private include({ target, source, line }: Leaf & { kind: "include" }, click: Click | null): void {
    const snippet = this.story.snippets.get(target);
    if (snippet) {
      this.out.pinned = line;
      this.nodes(snippet, click);
      this.out.pinned = null;
    } else if (this.story.names.has(target)) this.out.mark(link(target));
    else this.lose(source, line);
  }

  private print({ code, source, line }: Leaf & { kind: "print" }): void {
    const [{ out }, { variables, labelOf }] = [this, this.story];
    const literal = literalOf(code);
    if (literal !== null) return this.words(literal);
    for (const part of printedParts(code) ?? [{ is: "name", name: withDots(code) }]) {
      if (part.is === "value") out.put(escapeMarkdown(String(part.value)));
      else if (part.is === "call" || !writeValue(variables, out, part.name, labelOf)) {
        out.doubt(source, line);
        out.put(UNKNOWN_VALUE);
      }
    }
  }

  private leaf(node: Leaf, click: Click | null): void {
    const [{ out }, { variables, labelOf }] = [this, this.story];
    switch (node.kind) {
      case "text":
        // What a button shows as it leaves the passage is gone before it can be read.
        return out.put(click ? "" : node.text);
      case "link": {
        const sets = node.setter ? changesFor(variables, out, node.setter, node.setter, node.line) : [];
        return this.link({ label: node.label, sets }, node.target, node.line);
      }
      case "goto":
        return this.goto(node, click);
      case "back":
        return out.mark({ ...BACK, label: labelOf(node.label || (click?.label ?? "")) });
      case "include":
        return this.include(node, click);
      case "print":
        return click ? undefined : this.print(node);
      case "set":
        for (const change of changesFor(variables, out, node.code, node.source, node.line)) {
          if (click && !("dice" in change && change.dice)) click.sets.push(change);
          else out.mark(change);
        }
        return;
      case "unknown":
        this.lost ||= /engine\.play|story\.show|load-?game/i.test(node.source);
        return out.doubt(node.source, node.line);
    }
  }
}
