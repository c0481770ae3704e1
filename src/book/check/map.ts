import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { canEndWell, type Contents, contentsOf } from "../contents.ts";
import { type ExitKind, exitsOfMark } from "../marks/kinds.ts";
import type { Ending } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { reachable, reversedGraph } from "./graph.ts";
import { exitsOf, startOf, waysOf } from "./ways.ts";

/** Layout time grows much faster than the book, and a larger map cannot be read anyway. */
export const MAP_LIMITS = { sections: 120, links: 240 };

const BOX = { height: 28, padding: 20, letter: 8, emblem: 18, longestLabel: 20 };

/** The choices that give a section an emblem, the most notable first. */
const MARKED_CHOICES = ["fight", "ritual", "cast", "test", "riddle", "random"] as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface MapNode extends Point {
  readonly id: string;
  readonly label: string;
  readonly width: number;
  readonly height: number;
  readonly start: boolean;
  readonly reachable: boolean;
  readonly kind: Ending | "deadEnd" | (typeof MARKED_CHOICES)[number] | "plain";
  /** It has links to or from sections that this map leaves out. */
  readonly cutOff: boolean;
}

export interface MapEdge {
  readonly from: string;
  readonly to: string;
  readonly kind: "plain" | "conditional" | "pass" | "fail" | "random";
  readonly points: readonly Point[];
}

export interface BookMap {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly MapNode[];
  readonly edges: readonly MapEdge[];
  /** How many sections are not shown. */
  readonly omitted: number;
}

function nodeKind(here: Contents): MapNode["kind"] {
  const { ending, endings, choices } = here;
  if (endings.length > 0) return ending ?? (canEndWell(here) ? "good" : "bad");
  if (choices.length === 0) return "deadEnd";
  return MARKED_CHOICES.find((kind) => choices.some(({ verb }) => verb === kind)) ?? "plain";
}

const EDGES: Readonly<Record<ExitKind, MapEdge["kind"]>> = {
  go: "plain",
  pass: "pass",
  win: "pass",
  fail: "fail",
  lose: "fail",
  flee: "fail",
  out: "fail",
  catastrophe: "fail",
  random: "random",
};

/** One edge to each section that this one leads to. */
function edgesFrom(here: Contents): Map<string, MapEdge["kind"]> {
  const edges = new Map<string, MapEdge["kind"]>();
  for (const mark of exitsOf(here)) {
    const isConditional = mark.needs.length > 0 || here.armOf.has(mark);
    for (const { kind: exit, to } of exitsOfMark(mark)) {
      const kind = exit === "go" && isConditional ? "conditional" : EDGES[exit];
      edges.set(to, (edges.get(to) ?? kind) === kind ? kind : "plain");
    }
  }
  return edges;
}

/** As many sections as the limits allow, taken in order. */
function withinLimits(
  nearestFirst: Iterable<Contents>,
  neighbours: (here: Contents) => readonly Contents[],
): Set<Contents> {
  const shown = new Set<Contents>();
  let links = 0;
  for (const here of nearestFirst) {
    links += neighbours(here).filter((other) => shown.has(other)).length;
    if (shown.size >= MAP_LIMITS.sections || links > MAP_LIMITS.links) break;
    shown.add(here);
  }
  return shown;
}

/** Lays out the book from top to bottom. Past the limits it shows the sections nearest to `centre`. */
export function mapOf(book: Book, centre = book.start): BookMap {
  const contents = contentsOf(book);
  const ways = waysOf(book);
  const onward = (here: Contents) => [...edgesFrom(here).keys()].flatMap((id) => contents.get(id) ?? []);
  const sources = reversedGraph(contents.values(), onward);
  const neighbours = (here: Contents) => onward(here).concat(sources(here));
  const middle = contents.get(centre);
  const near = reachable(middle ? [middle] : startOf(book), neighbours);
  const shown = withinLimits(new Set([...near, ...contents.values()]), neighbours);
  const reached = reachable(startOf(book), ways);

  const inOrder = [...contents.values()].filter((here) => shown.has(here));
  // The library keeps nodes in a plain object, where an id such as "constructor" is not safe.
  const names = new Map(inOrder.map((here, index) => [here.section.id, `n${index}`]));
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    nodesep: 14,
    edgesep: 8,
    ranksep: 28,
    marginx: 16,
    marginy: 16,
  });
  const boxes = inOrder.map((here, index) => {
    const { id } = here.section;
    const label = id.length > BOX.longestLabel ? `${id.slice(0, BOX.longestLabel - 1)}…` : id;
    const emblems = Number(nodeKind(here) !== "plain") + Number(id === book.start);
    const width = BOX.padding + BOX.letter * label.length + BOX.emblem * emblems;
    const box: NodeLabel = { width, height: BOX.height };
    graph.setNode(`n${index}`, box);
    return { here, id, label, box };
  });
  const lines = boxes.flatMap(({ here, id: from }, index) =>
    [...edgesFrom(here)].flatMap(([to, kind]) => {
      const [name, line]: [string | undefined, EdgeLabel] = [names.get(to), {}];
      if (name) graph.setEdge(`n${index}`, name, line);
      return name ? [{ from, to, kind, line }] : [];
    }),
  );
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: boxes.map(({ here, id, label, box: { x = 0, y = 0, width: wide, height: high } }) => ({
      id,
      label,
      x,
      y,
      width: wide,
      height: high,
      start: id === book.start,
      reachable: reached.has(here),
      kind: nodeKind(here),
      cutOff: neighbours(here).some((other) => !shown.has(other)),
    })),
    edges: lines.map(({ line, ...edge }) => ({ ...edge, points: (line.points ?? []).map(({ x, y }) => ({ x, y })) })),
    omitted: contents.size - shown.size,
  };
}
