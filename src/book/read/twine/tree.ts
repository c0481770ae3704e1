// A Twine passage, in terms that all the story formats share.

interface Placed {
  readonly line: number;
}

export type Leaf = Placed &
  /** Markdown and HTML. */
  (
    | { readonly kind: "text"; readonly text: string }
    /** `setter` is code that runs when it is taken, or empty. */
    | { readonly kind: "link"; readonly label: string; readonly target: string; readonly setter: string }
    /** Moves on by itself, to one of `targets` by chance. None means that a program works out where. */
    | { readonly kind: "goto"; readonly targets: readonly string[]; readonly source: string }
    | { readonly kind: "back"; readonly label: string }
    | { readonly kind: "include"; readonly target: string; readonly source: string }
    | { readonly kind: "set"; readonly code: string; readonly source: string }
    | { readonly kind: "print"; readonly code: string; readonly source: string }
    | { readonly kind: "unknown"; readonly source: string }
  );

export interface Arm extends Placed {
  /** Null for an `else`. */
  readonly code: string | null;
  readonly source: string;
  readonly body: Node[];
}

export interface Chain extends Placed {
  readonly kind: "if";
  readonly arms: Arm[];
}

/** Words to click, and what then happens. */
export interface Button extends Placed {
  readonly kind: "button";
  readonly label: string;
  /** Whether the label is part of the text, and not words that are elsewhere in it. */
  readonly shown: boolean;
  readonly body: Node[];
}

export type Node = Leaf | Chain | Button;

export interface ParsedPassage {
  readonly name: string;
  readonly tree: readonly Node[];
}

/** The code by which a node changes variables; empty if it has none. */
export const codeSetBy = (node: Node): string =>
  node.kind === "set" ? node.code : node.kind === "link" ? node.setter : "";

/** Changes every node, the innermost first. */
export const mapNodes = (nodes: readonly Node[], change: (node: Node) => Node): Node[] =>
  nodes.map((node) => {
    if (node.kind === "button") return change({ ...node, body: mapNodes(node.body, change) });
    if (node.kind !== "if") return change(node);
    return change({ ...node, arms: node.arms.map((arm) => ({ ...arm, body: mapNodes(arm.body, change) })) });
  });

export const childrenOf = (node: Node): readonly Node[] =>
  node.kind === "if" ? node.arms.flatMap(({ body }) => body) : node.kind === "button" ? node.body : [];

export function allNodes(nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node);
    allNodes(childrenOf(node), found);
  }
  return found;
}

/** Whatever is nested deeper is put at this depth, so that no walk of a tree can overflow the stack. */
const DEEPEST = 30;

const isSpace = (node: Node | undefined): boolean =>
  node?.kind === "text" && node.text.replace(/<br ?\/?>|\ufdd2/gi, "").trim() === "";

export class TreeBuilder {
  readonly root: Node[] = [];
  private readonly open: (Chain | Button)[] = [];
  private tooDeep = 0;

  add(node: Node): void {
    this.body().push(node);
  }

  begin(node: Chain | Button): void {
    if (this.open.length >= DEEPEST) this.tooDeep++;
    else {
      this.add(node);
      this.open.push(node);
    }
  }

  /** Ends the innermost of that kind, and whatever was left open within it. */
  end(kind: (Chain | Button)["kind"]): void {
    const at = this.open.findLastIndex((node) => node.kind === kind);
    if (this.tooDeep > 0) this.tooDeep--;
    else if (at >= 0) this.open.length = at;
  }

  /** Begins another arm of the `if` that is open. */
  nextArm(arm: Arm): void {
    const at = this.open.findLastIndex(({ kind }) => kind === "if");
    const chain = this.open[at];
    if (this.tooDeep > 0 || chain?.kind !== "if") return;
    this.open.length = at + 1;
    chain.arms.push(arm);
  }

  /** Begins another arm of the last `if`, which Harlowe has closed. Text between the two is outside both. */
  resume(arm: Arm): void {
    const body = this.body();
    const recent = body.slice(-DEEPEST);
    const at = recent.findLastIndex(({ kind }) => kind === "if");
    const [chain, between] = [recent[at], recent.slice(at + 1)];
    if (chain?.kind === "if" && between.every(isSpace)) {
      body.length -= between.length + 1;
      chain.arms.push(arm);
      return this.begin(chain);
    }
    const earlier =
      chain?.kind === "if" ? chain.arms.slice(-DEEPEST).map((one) => ({ ...one, line: arm.line, body: [] })) : [];
    this.begin({ kind: "if", line: arm.line, arms: [...earlier, arm] });
  }

  private body(): Node[] {
    const inner = this.open.at(-1);
    return (inner?.kind === "if" ? inner.arms.at(-1)?.body : inner?.body) ?? this.root;
  }
}
