// A story can ask how often a passage has been visited. Each passage that is asked about gets a variable that counts.
import { STRING, unquoted } from "./scanner.ts";
import { mapNodes, type Node, type ParsedPassage } from "./tree.ts";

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

export function withVisitsCounted<P extends ParsedPassage>(passages: readonly P[]): P[] {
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
    mapNodes(nodes, (node) =>
      node.kind === "if"
        ? { ...node, arms: node.arms.map((arm) => ({ ...arm, code: arm.code && rewritten(arm.code, here) })) }
        : node,
    );

  return passages
    .map((one) => ({ ...one, tree: counting(one.tree, one.name) }))
    .map((one) => {
      const count: Node = { kind: "set", code: `${variables.get(one.name)}++`, source: "", line: 0 };
      return variables.has(one.name) ? { ...one, tree: [count, ...one.tree] } : one;
    });
}
