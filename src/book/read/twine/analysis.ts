// Finds which of a story's variables can be followed.
import { namesWritten, readAssignments } from "./assignments.ts";
import { conditionOf } from "./conditions.ts";
import { allNodes, type Chain, childrenOf, codeSetBy, type Node } from "./tree.ts";
import { Variables } from "./variables.ts";

const namesSetIn = (nodes: readonly Node[]): string[] =>
  allNodes(nodes).flatMap((node) =>
    codeSetBy(node) ? readAssignments(codeSetBy(node)).assignments.map(({ name }) => name) : [],
  );

export const leaves = (node: Node): boolean => node.kind === "goto" || node.kind === "back";

/** A link can change codewords and counters as it is taken, but cannot throw dice or ask conditions first. */
function namesSetOnTheWay(node: Node): string[] {
  const isLink = node.kind === "link" || (node.kind === "button" && allNodes(node.body).some(leaves));
  if (!isLink) return [];
  const plainly = [node, ...childrenOf(node)].flatMap((one) =>
    codeSetBy(one) ? readAssignments(codeSetBy(one)).assignments : [],
  );
  const arms = childrenOf(node).flatMap((child) => (child.kind === "if" ? child.arms : []));
  // The conditions of a button that also changes something would be asked before the change, and not after.
  const asked = arms.map(({ code }) => code).join(" ");
  return [
    ...plainly.flatMap((one) => (("dice" in one && one.dice) || asked.includes(one.name) ? [one.name] : [])),
    ...arms.flatMap(({ body }) => (body.some(leaves) ? [] : namesSetIn(body))),
  ];
}

/** Losing a variable can lose a condition, and so the variables that are set under it. Such chains are short. */
const MOST_ROUNDS = 20;

/** `trees` are the passages that are played, and `scripts` the code that is left out. */
export function analyse(trees: readonly (readonly Node[])[], scripts: readonly string[]): Variables {
  const variables = new Variables();
  const nodes = trees.flatMap((tree) => allNodes(tree));
  for (const script of scripts) for (const name of namesWritten(script)) variables.lose(name);
  for (const node of nodes) {
    const { assignments, lost } = codeSetBy(node) ? readAssignments(codeSetBy(node)) : { assignments: [], lost: [] };
    for (const assignment of assignments) variables.note(assignment);
    const written = node.kind === "unknown" ? namesWritten(node.source) : [];
    for (const name of [...lost, ...written, ...namesSetOnTheWay(node)]) variables.lose(name);
  }

  const context = { variables, thrown: () => ({ name: "", key: "" }) };
  const isFollowed = ({ arms }: Chain) => arms.every(({ code }) => code === null || conditionOf(code, context));
  let chains = nodes.filter((node) => node.kind === "if");
  for (let round = 0, changed = true; changed && round < MOST_ROUNDS; round++) {
    const unknown = new Set(chains.filter((chain) => !isFollowed(chain)));
    changed = [...unknown].flatMap((chain) => namesSetIn([chain])).filter((name) => variables.lose(name)).length > 0;
    chains = chains.filter((chain) => !unknown.has(chain));
  }
  return variables;
}
