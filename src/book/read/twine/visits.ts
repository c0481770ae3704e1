// A story can ask how often a passage has been visited. Each passage that is asked about gets a variable that counts.
import { STRING, unquoted } from "./scanner.ts";
import type { Node } from "./tree.ts";

interface Parsed {
  readonly name: string;
  readonly tree: readonly Node[];
}

const NAME = `(${STRING.source})`;
const ASKING = new RegExp(
  [
    String.raw`\b(?:visited|hasVisited)\( *${NAME}? *\)`,
    String.raw`\(visited: *${NAME} *\)`,
    String.raw`(?<![$\w.])(?:passage\.)?visits?\b(?!\()`,
    String.raw`\(history: *\) contains ${NAME}`,
    STRING.source,
  ].join("|"),
  "g",
);

export function withVisitsCounted<P extends Parsed>(passages: readonly P[]): P[] {
  const variables = new Map<string, string>();
  const variableFor = (name: string) =>
    variables.get(name) ?? variables.set(name, `$visits${variables.size}x`).get(name);

  const rewritten = (code: string, here: string) =>
    code.replace(ASKING, (whole, first?: string, second?: string, past?: string) => {
      if (/^["'`]/.test(whole)) return whole;
      const quoted = first ?? second ?? past;
      const name = quoted ? unquoted(quoted) : here;
      // Harlowe's history leaves out the visit under way.
      return past ? `(${variableFor(name)} > ${Number(name === here)})` : `${variableFor(name)}`;
    });

  const counting = (nodes: readonly Node[], here: string): Node[] =>
    nodes.map((node) => {
      if (node.kind === "button") return { ...node, body: counting(node.body, here) };
      if (node.kind !== "if") return node;
      const arms = node.arms.map((arm) => ({
        ...arm,
        code: arm.code && rewritten(arm.code, here),
        body: counting(arm.body, here),
      }));
      return { ...node, arms };
    });

  return passages
    .map((one) => ({ ...one, tree: counting(one.tree, one.name) }))
    .map((one) => {
      const count: Node = { kind: "set", code: `${variables.get(one.name)}++`, source: "", line: 0 };
      return variables.has(one.name) ? { ...one, tree: [count, ...one.tree] } : one;
    });
}
