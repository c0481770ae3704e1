// What lies around and below the ground: the sky of the Gap, or rock.
import { seededRandom } from "../../../src/odds/seeded.ts";
import { circle, type Outline, type Point, roughened, sidesOf } from "./geometry.ts";
import type { Backdrop } from "./plan.ts";
import { fade, pathOf, pick, stroke, tag, times } from "./svg.ts";

/** The top of the sky, its bottom, its clouds and their shadows. */
const SKIES = {
  day: ["#5d9fc4", "#b9dbe0", "#ffffff", "#6f9fc0"],
  dusk: ["#3b3568", "#d98b68", "#f7c9a4", "#5a4478"],
  night: ["#0f1230", "#2c3563", "#6571a8", "#10132e"],
} as const;

const CLAY = ["#8f4f32", "#a35d3a", "#7a412b", "#b06a42", "#6c3927"];

/** A sherd's broken side, seen below its southern edges. It is fired clay, in upright facets. */
export function brokenSide(outline: Outline, depth: number, random: () => number): string {
  const drops = new Map(outline.map((point) => [point, depth * (0.6 + 0.7 * random())]));
  const below = (point: Point): Point => [point[0], point[1] + (drops.get(point) ?? 0)];
  const facets = sidesOf(outline)
    .sort((a, b) => a[0][1] - b[0][1])
    .map(([from, to]) => tag("path", { d: pathOf([from, to, below(to), below(from)]), fill: pick(CLAY, random) }));
  const glaze = tag("path", { d: pathOf(outline.map(([x, y]) => [x, y + depth * 0.13])), fill: "#efe6d2" });
  return tag("g", { stroke: "#3a2018", "stroke-width": 2.5, "stroke-linejoin": "round" }, ...facets, glaze);
}

function cloud(x: number, y: number, random: () => number): string {
  const puffs = times(22, () => ({
    cx: x + (random() - 0.5) * 620,
    cy: y + (random() - 0.5) * 170,
    r: 50 + random() * 120,
  }));
  const shadows = puffs.map((puff) => tag("circle", { ...puff, cy: puff.cy + 45, fill: "url(#shade)" }));
  return tag(
    "g",
    { opacity: 0.3 + random() * 0.35 },
    ...shadows,
    ...puffs.map((puff) => tag("circle", { ...puff, fill: "url(#puff)" })),
  );
}

function distantSherd(centre: Point, random: () => number): string {
  const size = 0.15 + random() * 0.4;
  const outline = roughened(circle(centre, size, 3), size * 0.7, size * 0.35, random);
  return tag(
    "g",
    { opacity: 0.3 },
    brokenSide(outline, size * 0.6, random),
    tag("path", { d: pathOf(outline), fill: "#7f9c4e" }),
  );
}

export function backdrop(kind: Backdrop, width: number, height: number): string {
  const random = seededRandom(width + height);
  const spot = () => `M${Math.round(random() * width)} ${Math.round(random() * height)}`;
  if (kind === "underground") {
    const cracks = times(
      260,
      () =>
        `${spot()}l${times(4, () => `${Math.round(random() * 60 - 15)} ${Math.round(random() * 60 - 30)}`).join(" ")}`,
    );
    return (
      tag("rect", { width, height, fill: "#47281f" }) +
      stroke(cracks.join(""), "#2f1914", 4) +
      tag("rect", { width, height, fill: "url(#mottle)" })
    );
  }
  const [top, bottom, light, shadow] = SKIES[kind];
  const stars =
    kind === "day"
      ? ""
      : stroke(times(kind === "night" ? 420 : 90, () => `${spot()}h0`).join(""), "#fff", 4, {
          "stroke-linecap": "round",
          opacity: 0.6,
        });
  return [
    tag(
      "linearGradient",
      { id: "sky", x2: 0.25, y2: 1 },
      tag("stop", { "stop-color": top }),
      tag("stop", { offset: 1, "stop-color": bottom }),
    ),
    fade("puff", light, 0.1),
    fade("shade", shadow),
    tag("rect", { width, height, fill: "url(#sky)" }),
    stars,
    ...times(14, () => distantSherd([(random() * width) / 100, (random() * height) / 100], random)),
    ...times(Math.round((width * height) / 300_000), () => cloud(random() * width, random() * height, random)),
  ].join("");
}
