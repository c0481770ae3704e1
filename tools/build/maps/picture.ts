import { seededRandom } from "../../../src/odds/seeded.ts";
import { backdrop, brokenSide } from "./backdrop.ts";
import { groundPattern, MOTTLE } from "./grounds.ts";
import { type Area, type Plan, SQUARE, type WallKind, WALLS } from "./plan.ts";
import { blur, fade, linesOf, pathOf, stroke, svg, tag } from "./svg.ts";
import type { Wall } from "./walls.ts";

const INK = "#261a16";

const WALL_STYLES: Readonly<Record<WallKind, { width: number; colour: string; detail: string; dashes: string }>> = {
  stone: { width: 24, colour: "#cfc5b0", detail: "#8a8070", dashes: "3 34 3 22 3 41" },
  timber: { width: 16, colour: "#e3d3ad", detail: "#5a3920", dashes: "16 84" },
  cave: { width: 22, colour: "#6c4433", detail: "#4c2e23", dashes: "9 21 4 30" },
  rail: { width: 11, colour: "#7d4f2a", detail: "#d8b06a", dashes: "9 41" },
};

const TINTS = { dusk: 0.08, night: 0.26, underground: 0.08, day: 0 };

function drawArea({ outline, ground, edge }: Area, index: number): string {
  const d = pathOf(outline);
  const floor = tag("path", { d, fill: `url(#${ground})` });
  if (ground === "net") return floor + stroke(d, INK, 10, { "stroke-linejoin": "round" }) + stroke(d, "#c9ad7c", 5);
  const worn = floor + tag("path", { d, fill: "url(#mottle)" });
  if (edge === "cliff")
    return brokenSide(outline, 1.1, seededRandom(index)) + worn + stroke(d, INK, 4, { "stroke-linejoin": "round" });
  if (edge === "soft") return stroke(d, INK, 12, { opacity: 0.16 }) + worn;
  // A deck or a jetty has a side, as a cliff does.
  const side =
    ground === "planks"
      ? tag("path", {
          d,
          fill: "#4b2d18",
          stroke: INK,
          "stroke-width": 4,
          transform: `translate(0 ${edge === "rail" ? 42 : 14})`,
        })
      : "";
  return side + worn + stroke(d, INK, 3, { opacity: 0.7 });
}

/** A secret door is drawn as the wall that it is in. */
function drawWalls(walls: readonly Wall[]): string {
  const lines = (wanted: (wall: Wall) => boolean) => linesOf(walls.filter(wanted).map(({ segment }) => segment));
  const isSolid = ({ opening }: Wall) => opening === undefined || opening === "secret";
  const doors = lines(({ opening }) => opening === "door" || opening === "locked");
  const windows = lines(({ opening }) => opening === "window");
  const round = { "stroke-linecap": "round" };
  const solids = WALLS.toReversed().map((kind) => {
    const { width, colour, detail, dashes } = WALL_STYLES[kind];
    const d = lines((wall) => wall.kind === kind && isSolid(wall));
    return (
      d &&
      stroke(d, INK, width + 8, round) +
        stroke(d, colour, width, round) +
        stroke(d, detail, width, { "stroke-dasharray": dashes, "stroke-dashoffset": -14 })
    );
  });
  return [
    stroke(
      lines((wall) => wall.kind !== "rail"),
      "#120a12",
      54,
      { ...round, opacity: 0.5, filter: "url(#soft)", transform: "translate(7 11)" },
    ),
    stroke(doors, INK, 18) +
      stroke(doors, "#a5622c", 11) +
      stroke(doors, "#33302f", 11, { "stroke-dasharray": "0 26 6 36 6 26" }),
    stroke(windows, INK, 16) +
      stroke(windows, "#bfe6f0", 9) +
      stroke(windows, INK, 9, { "stroke-dasharray": "0 48 4 48" }),
    ...solids,
  ].join("");
}

function drawProps({ props }: Plan): string {
  const placed = Object.entries(props).flatMap(([name, places]) =>
    places.map(([x = 0, y = 0, turn = 0, scale = 1]) =>
      tag("use", {
        href: `#${name}`,
        transform: `translate(${Math.round(x * SQUARE)} ${Math.round(y * SQUARE)}) rotate(${turn}) scale(${scale})`,
      }),
    ),
  );
  return tag(
    "g",
    { filter: "url(#lifted)", stroke: INK, "stroke-width": 3, "stroke-linejoin": "round", "stroke-linecap": "round" },
    ...placed,
  );
}

const drawGlows = ({ lights }: Plan): string[] =>
  lights.flatMap(({ at: [x, y], reach, colour }, index) => {
    const glow = (share: number, opacity: number, blend: string) =>
      tag("circle", {
        cx: x * SQUARE,
        cy: y * SQUARE,
        r: reach * SQUARE * share,
        fill: `url(#glow${index})`,
        opacity,
        style: `mix-blend-mode:${blend}`,
      });
    return [fade(`glow${index}`, colour), glow(0.5, 0.75, "overlay"), glow(0.25, 0.35, "screen")];
  });

/** The map's picture. `props` is the drawing of every prop, each under its name as an id. */
export function drawPlan(plan: Plan, walls: readonly Wall[], props: string): string {
  const [width, height] = [plan.size[0] * SQUARE, plan.size[1] * SQUARE];
  const lifted = tag(
    "filter",
    { id: "lifted" },
    tag("feDropShadow", { dx: 5, dy: 8, stdDeviation: 5, "flood-opacity": 0.5 }),
  );
  const patterns = [...new Set(plan.areas.map(({ ground }) => ground))].map(groundPattern);
  return svg(
    width,
    height,
    tag("defs", {}, ...patterns, MOTTLE, blur("soft", 14), lifted, props),
    backdrop(plan.backdrop, width, height),
    ...plan.areas.map(drawArea),
    drawWalls(walls),
    drawProps(plan),
    tag("rect", { width, height, fill: "#191447", opacity: TINTS[plan.backdrop] }),
    ...drawGlows(plan),
  );
}
