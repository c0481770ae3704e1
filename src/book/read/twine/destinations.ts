// A link may lead to the passage that a variable names. It becomes a link to each that the variable is ever set to.
import { readAssignments } from "./assignments.ts";
import { allNodes, codeSetBy, mapNodes, type Node, type ParsedPassage } from "./tree.ts";

const MOST_DESTINATIONS = 50;
/** For the whole story, so that a small file cannot make a vast book. */
const MOST_LINKS = 100_000;

function passagesByVariable(passages: readonly ParsedPassage[]): Map<string, Set<string>> {
  const names = new Set(passages.map(({ name }) => name));
  const found = new Map<string, Set<string>>();
  for (const code of passages.flatMap(({ tree }) => allNodes(tree).map(codeSetBy))) {
    for (const one of /["']/.test(code) ? readAssignments(code).assignments : []) {
      if (one.does === "set" && typeof one.value === "string" && names.has(one.value))
        found.set(one.name, (found.get(one.name) ?? new Set<string>()).add(one.value));
    }
  }
  // By custom it is the passage before, and a link to it goes back.
  found.delete("$return");
  return found;
}

/** The code that says where a node leads, if no passage is named outright. */
function destinationOf(node: Node): string {
  if (node.kind === "link") return node.target;
  if (node.kind !== "goto" || node.targets.length > 0) return "";
  return /([$_][\w.]{1,60}|passage\(\))[`\s]{0,5}(?:>>|\))$/.exec(node.source)?.[1] ?? "";
}

const leadingTo = (node: Node, target: string): Node =>
  node.kind === "link" ? { ...node, target } : node.kind === "goto" ? { ...node, targets: [target] } : node;

export function withDestinationsNamed<P extends ParsedPassage>(passages: readonly P[]): P[] {
  const byVariable = passagesByVariable(passages);
  let room = MOST_LINKS;
  function named(node: Node, here: string): Node {
    const code = destinationOf(node);
    if (code === "passage()") return leadingTo(node, here);
    const targets = byVariable.get(code);
    if (!targets || targets.size > MOST_DESTINATIONS || (room -= targets.size) < 0) return node;
    const { line } = node;
    const arms = [...targets].map((target) => ({
      code: `${code} is ${JSON.stringify(target)}`,
      source: code,
      line,
      body: [leadingTo(node, target)],
    }));
    return { kind: "if", line, arms };
  }
  return passages.map((one) => ({ ...one, tree: mapNodes(one.tree, (node) => named(node, one.name)) }));
}
