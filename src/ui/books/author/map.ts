import type { BookMap, MapEdge, MapNode, Point } from "../../../book/check/map.ts";
import { listOf, t, tCount } from "../../../platform/i18n.ts";
import { numeral } from "./findings.ts";

export const KIND_GLYPHS: Readonly<Record<MapNode["kind"], string>> = {
  plain: "",
  test: "rolling-dices",
  fight: "crossed-swords",
  ritual: "magic-swirl",
  cast: "magic-swirl",
  riddle: "quill-ink",
  random: "rolling-dices",
  good: "laurels",
  bad: "broken-skull",
  deadEnd: "cross-mark",
};

const EDGE_KINDS: readonly MapEdge["kind"][] = ["plain", "conditional", "pass", "fail", "random"];

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A line that rounds each of the layout's corners. */
function curveThrough(points: readonly Point[]): string {
  const steps = points.map((point, index) => {
    const [next, afterNext] = [points[index + 1], points[index + 2]];
    if (index === 0) return `M${at(point)}`;
    if (!next) return `L${at(point)}`;
    const share = afterNext ? 0.5 : 0.8;
    return `Q${at(point)} ${at({ x: point.x + (next.x - point.x) * share, y: point.y + (next.y - point.y) * share })}`;
  });
  return steps.join("");
}

function nodeContext(node: MapNode, chosen: string, faulty: ReadonlySet<string>) {
  const notes = [
    node.start && "start",
    node.kind !== "plain" && node.kind,
    !node.reachable && "unreachable",
    faulty.has(node.id) && "faulty",
    node.cutOff && "cutOff",
  ].flatMap((note) => (note ? [t(`SW.Check.node.${note}`)] : []));
  return {
    ...node,
    left: node.x - node.width / 2,
    top: node.y - node.height / 2,
    glyph: KIND_GLYPHS[node.kind],
    faulty: faulty.has(node.id),
    chosen: node.id === chosen,
    description: notes.length > 0 ? t("SW.Check.described", { id: node.id, notes: listOf(notes) }) : node.id,
  };
}

/** What the `author/map` partial draws. */
export function mapContext(map: BookMap, chosen: string, faulty: ReadonlySet<string>) {
  const nodes = map.nodes.map((node) => nodeContext(node, chosen, faulty));
  return {
    width: map.width,
    height: map.height,
    nodes,
    // The keyboard enters the map at one section, and the arrow keys move on from there.
    entry: (nodes.find((node) => node.chosen) ?? nodes[0])?.id,
    edges: map.edges.map(({ from, to, kind, points }) => ({
      kind,
      path: curveThrough(points),
      chosen: from === chosen || to === chosen,
    })),
    edgeKinds: EDGE_KINDS.filter((kind) => map.edges.some((edge) => edge.kind === kind)).map((kind) => ({
      kind,
      label: t(`SW.Check.edge.${kind}`),
    })),
    nodeKinds: Object.entries(KIND_GLYPHS)
      .filter(([kind, glyph]) => glyph && nodes.some((node) => node.kind === kind))
      .map(([kind, glyph]) => ({ kind, glyph, label: t(`SW.Check.node.${kind}`) })),
    omitted: map.omitted > 0 ? tCount("SW.Check.omitted", map.omitted, { count: numeral(map.omitted) }) : "",
  };
}

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The section that an arrow key moves to: left and right along its row, up and down to the nearest in the next. */
export function neighbourOf({ nodes }: BookMap, id: string, key: string): string | undefined {
  const [from, way] = [nodes.find((node) => node.id === id), DIRECTIONS[key]];
  if (!from || !way) return undefined;
  const ahead = nodes.filter(({ x, y }) => Math.sign(y - from.y) === way.y && (way.y || (x - from.x) * way.x > 0));
  const gap = (node: Point, axis: keyof Point) => Math.abs(node[axis] - from[axis]);
  return ahead.sort((a, b) => gap(a, "y") - gap(b, "y") || gap(a, "x") - gap(b, "x"))[0]?.id ?? id;
}
