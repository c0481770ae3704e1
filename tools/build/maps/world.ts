// The map of the world: a bowl seen from above, broken into sherds.
import { readFileSync } from "node:fs";
import { Delaunay } from "d3-delaunay";
import { seededRandom } from "../../../src/odds/seeded.ts";
import { iconBody } from "../icons.ts";
import { inProject } from "../paths.ts";
import { backdrop, brokenSide } from "./backdrop.ts";
import { along, centreOf, distance, type Outline, type Point, roughened } from "./geometry.ts";
import { MOTTLE } from "./grounds.ts";
import { SQUARE, type WorldPlan } from "./plan.ts";
import { pathOf, pick, stroke, svg, tag, times } from "./svg.ts";

const COBALT = "#27477f";
const GLAZE = "#efe6d2";
const UNNAMED = ["#d9d3b4", "#cdd3ac", "#ded0ae", "#c6cfb8"];
/** In squares: the width of a crack, and the room that a named sherd keeps clear of small ones. */
const CRACK = 0.24;
const ELBOW_ROOM = 3.3;
const SCENERY = ["pine-tree", "hills", "sheep", "oak", "wheat", "house", "pine-tree", "hills"];

/** A picture cannot load a font, so it carries its own. */
function fontFace(): string {
  const file = inProject("node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff2");
  return tag(
    "style",
    {},
    `@font-face{font-family:Map;src:url(data:font/woff2;base64,${readFileSync(file, "base64")})}`,
  );
}

const lettering = (text: string, x: number, y: number, size: number, fill: string, halo: string) =>
  tag(
    "text",
    {
      x,
      y,
      fill,
      stroke: halo,
      "stroke-width": size / 5,
      "stroke-linejoin": "round",
      "paint-order": "stroke",
      "font-family": "Map,serif",
      "font-size": size,
      "text-anchor": "middle",
    },
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );

/** One outline for each named sherd, in order, and then those of the small ones between. */
function shatter({ sherds }: WorldPlan, centre: Point, radius: number, random: () => number): Outline[] {
  const seeds = sherds.map(({ at }) => at);
  for (const _ of times(900, Number)) {
    const seed: Point = [centre[0] + (random() * 2 - 1) * radius, centre[1] + (random() * 2 - 1) * radius];
    const isClear = seeds.every((other, index) => distance(seed, other) > (index < sherds.length ? ELBOW_ROOM : 1));
    if (isClear && distance(seed, centre) < radius - 0.3) seeds.push(seed);
  }
  const cells = Delaunay.from(seeds.map(([x, y]) => [x, y])).voronoi([
    centre[0] - radius,
    centre[1] - radius,
    centre[0] + radius,
    centre[1] + radius,
  ]);
  const withinRim = (point: Point) => along([centre, point], Math.min(1, radius / distance(centre, point)));
  return [...cells.cellPolygons()].map((cell) => {
    const outline = roughened(cell.slice(1), 0.5, 0.07, random).map(withinRim);
    const middle = centreOf(outline);
    return outline.map((point) => along([point, middle], Math.min(0.6, CRACK / distance(point, middle))));
  });
}

/** The bowl's painted bands, which show wherever a sherd lies under them. */
function bands([x, y]: Point, radius: number): string {
  const band = (inset: number, width: number, dashes?: string) =>
    tag("circle", {
      cx: x * SQUARE,
      cy: y * SQUARE,
      r: (radius - inset) * SQUARE,
      fill: "none",
      stroke: COBALT,
      "stroke-width": width,
      "stroke-dasharray": dashes,
      "stroke-linecap": "round",
    });
  return [
    band(0.3, 26),
    band(0.62, 20, "0 44"),
    band(0.86, 7),
    tag("g", { opacity: 0.22 }, band(radius * 0.55, 6), band(radius * 0.55 + 0.18, 12, "0 30")),
  ].join("");
}

function routeThrough(points: readonly Point[]): string {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const [start, end, [x, y]] = [along([from, to], 0.27), along([from, to], 0.73), along([from, to], 0.5)];
    const bend: Point = [x + (to[1] - from[1]) * 0.1, y - (to[0] - from[0]) * 0.1];
    const pixels = (point: Point) => point.map((value) => Math.round(value * SQUARE)).join(" ");
    return `M${pixels(start)}Q${pixels(bend)} ${pixels(end)}`;
  });
  const dotted = { "stroke-dasharray": "1 22", "stroke-linecap": "round" };
  return stroke(legs.join(""), GLAZE, 16, dotted) + stroke(legs.join(""), "#a3371a", 10, dotted);
}

export function drawWorld(plan: WorldPlan, fail: (problem: string) => never): string {
  const [width, height] = [plan.size[0] * SQUARE, plan.size[1] * SQUARE];
  const centre: Point = [plan.size[0] / 2, plan.size[1] / 2 + 0.6];
  const radius = Math.min(...plan.size) / 2 - 1.7;
  const random = seededRandom(300);
  const pieces = shatter(plan, centre, radius, random).map((outline, index) => ({
    outline,
    fill: plan.sherds[index]?.tint ?? pick(UNNAMED, random),
  }));
  const land = pieces.map(({ outline }) => pathOf(outline)).join("");
  const placeOf = (name: string) =>
    plan.sherds.find((sherd) => sherd.name === name)?.at ?? fail(`a route goes to "${name}", which is no sherd`);
  const labels = plan.sherds.map(
    ({ name, icon, at: [x, y] }) =>
      tag(
        "g",
        { color: COBALT, transform: `translate(${x * SQUARE - 66} ${y * SQUARE - 112}) scale(.26)` },
        iconBody(icon),
      ) + lettering(name, x * SQUARE, y * SQUARE + 70, 40, "#251d30", GLAZE),
  );
  const scenery = pieces.slice(plan.sherds.length).flatMap(({ outline }) => {
    const [x, y] = centreOf(outline);
    const fits = outline.every((point) => distance(point, [x, y]) > 0.42) && distance([x, y], centre) < radius - 1.3;
    return fits
      ? [
          tag("use", {
            href: `#${pick(SCENERY, random)}`,
            transform: `translate(${x * SQUARE - 33} ${y * SQUARE - 33}) scale(.13)`,
          }),
        ]
      : [];
  });
  const motifs = [...new Set(SCENERY)].map((id) => tag("g", { id, color: COBALT, opacity: 0.4 }, iconBody(id)));
  return svg(
    width,
    height,
    tag("defs", {}, fontFace(), MOTTLE, ...motifs, tag("clipPath", { id: "land" }, tag("path", { d: land }))),
    backdrop("night", width, height),
    ...pieces.map(({ outline }) => brokenSide(outline, 0.22, random)),
    ...pieces.map(({ outline, fill }) => tag("path", { d: pathOf(outline), fill })),
    tag(
      "g",
      { "clip-path": "url(#land)" },
      stroke(land, GLAZE, 30, { opacity: 0.7 }),
      bands(centre, radius),
      tag("rect", { width, height, fill: "url(#mottle)", opacity: 0.8 }),
    ),
    stroke(land, "#3a2018", 3, { "stroke-linejoin": "round" }),
    ...plan.routes.map((names) => routeThrough(names.map(placeOf))),
    ...scenery,
    ...labels,
    lettering(plan.name, width / 2, 150, 104, "#f0cb73", "#17132c"),
  );
}
