// Writes a passage's tree in our own mark-up, line for line.
import { excerpt, type Report } from "../../findings.ts";
import { type BackMark, link, type Mark } from "../../marks/mark.ts";
import { squeeze } from "../../marks/words.ts";
import { writeMark } from "../../marks/write.ts";
import { JOIN } from "../draft.ts";
import { plainInline } from "../inline.ts";
import { literalOf } from "./common.ts";
import type { PassageParser } from "./formats.ts";
import { allNodes, type Button, type Chain, type Leaf, type Node } from "./tree.ts";

export interface Story {
  readonly names: ReadonlySet<string>;
  /** Passages whose text is written wherever they are included. */
  readonly snippets: ReadonlyMap<string, readonly Node[]>;
  readonly labelOf: (source: string) => string;
  /** How many more characters may be copied from snippets, so that a small file cannot make a vast book. */
  room: number;
}

export const BACK: BackMark = { verb: "back", label: "", needs: [], secret: false };

/** Stands for a value that only the story's own program could work out. */
const UNKNOWN_VALUE = "…";

/** Gives the words of a link's label, which may have any of the format's mark-up. */
export const labelReader =
  (parse: PassageParser) =>
  (source: string): string => {
    if (/^[\p{L}\p{N} .,!?-]*$/u.test(source)) return squeeze(source);
    const nodes = allNodes(parse({ lines: [` ${source}`], first: 0 }, true, () => {}));
    const texts = nodes.map((node) => (node.kind === "text" ? node.text : node.kind === "print" ? UNKNOWN_VALUE : ""));
    return plainInline(texts.join("").replaceAll(JOIN, ""));
  };

const goes = (node: Node): boolean => node.kind === "goto" || node.kind === "back";

export class PassageWriter {
  /** It moves on in some way that cannot be followed. */
  lost = false;
  private text = "";
  private line: number;
  /** Within a snippet, the line that includes it. */
  private pinned: number | null = null;
  private readonly story: Story;
  private readonly report: Report;

  constructor(story: Story, first: number, report: Report) {
    [this.story, this.line, this.report] = [story, first, report];
  }

  write(tree: readonly Node[]): string {
    this.nodes(tree, null);
    return this.text;
  }

  /** `button` is the one that these nodes wait for, if it leads to another passage. */
  private nodes(nodes: readonly Node[], button: Button | null): void {
    for (const node of nodes) {
      for (; this.pinned === null && this.line < node.line; this.line++) this.text += `\n${JOIN}`;
      if (this.pinned !== null && (this.story.room -= 1 + (node.kind === "text" ? node.text.length : 50)) < 0) return;
      if (node.kind === "if") this.chain(node, button);
      else if (node.kind === "button") this.button(node, button);
      else this.leaf(node, button);
    }
  }

  private put(written: string): void {
    // A backslash at the end would escape a mark that followed.
    const text = /(?<!\\)\\$/.test(written.slice(-2)) ? `${written}\\` : written;
    if (this.pinned !== null) this.text += text.replaceAll(`\n${JOIN}`, "").replaceAll("\n", "<br>");
    else {
      this.text += text;
      if (text.includes("\n")) this.line += text.split("\n").length - 1;
    }
  }

  private mark(mark: Mark): void {
    this.text += writeMark(mark, "{");
  }

  private doubt(source: string, line: number): void {
    this.report("macro", this.pinned ?? line, { text: excerpt(source) });
  }

  private chain({ arms }: Chain, button: Button | null): void {
    for (const { code, source, line, body } of arms) {
      if (code !== null) this.doubt(source, line);
      this.nodes(body, button);
    }
  }

  private button(node: Button, outer: Button | null): void {
    if (allNodes(node.body).some(goes)) return this.nodes(node.body, node);
    if (node.shown && !outer) this.put(`${this.story.labelOf(node.label)} `);
    this.nodes(node.body, outer);
  }

  private link(label: string, target: string, line: number): void {
    const { names, labelOf } = this.story;
    const words = labelOf(label);
    if (!names.has(target) && /^(?:[a-z]+:\/\/|mailto:|www\.)/i.test(target)) {
      this.report("webLink", line, { address: excerpt(target) });
      this.put(words);
    } else if (target === "previous()" || target === "$return") this.mark({ ...BACK, label: words });
    else if (!names.has(target) && /^(?:[$_]|$)|^\w+\(.*\)$/.test(target)) {
      this.lost = true;
      this.doubt(`[[${target}]]`, line);
      this.put(words);
    } else this.mark(link(names.has(target) ? target : (literalOf(target) ?? target), words));
  }

  private include(target: string, source: string, line: number): void {
    const snippet = this.story.snippets.get(target);
    if (snippet) {
      this.pinned = line;
      this.nodes(snippet, null);
      this.pinned = null;
    } else if (this.story.names.has(target)) this.mark(link(target));
    else {
      this.lost = true;
      this.doubt(source, line);
    }
  }

  private leaf(node: Leaf, button: Button | null): void {
    const label = button?.label ?? "";
    switch (node.kind) {
      case "text":
        // What a button shows as it leaves the passage is gone before it can be read.
        return this.put(button ? "" : node.text);
      case "link":
        if (node.setter) this.doubt(node.setter, node.line);
        return this.link(node.label, node.target, node.line);
      case "goto":
        for (const target of node.targets) this.link(label, target, node.line);
        if (node.targets.length === 1) return;
        this.lost = true;
        if (node.targets.length === 0) this.put(this.story.labelOf(label));
        return this.doubt(node.source, node.line);
      case "back":
        return this.mark({ ...BACK, label: this.story.labelOf(node.label || label) });
      case "include":
        return this.include(node.target, node.source, node.line);
      case "print": {
        const literal = literalOf(node.code);
        if (literal === null) this.doubt(node.source, node.line);
        return this.put(button ? "" : literal === null ? UNKNOWN_VALUE : this.story.labelOf(literal));
      }
      case "set":
      case "unknown":
        this.lost ||= /engine\.play|story\.show|restart|reload|load-?game/i.test(node.source);
        return this.doubt(node.source, node.line);
    }
  }
}
