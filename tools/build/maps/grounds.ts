// Each kind of ground, as a tile that repeats.
import { Delaunay } from "d3-delaunay";
import { seededRandom } from "../../../src/odds/seeded.ts";
import type { Ground } from "./plan.ts";
import { pick, stroke, tag, times } from "./svg.ts";

const TILE = 600;
const NEIGHBOURS = [-TILE, 0, TILE];

type Painter = (random: () => number) => string[];

const wash = (fill: string) => tag("rect", { width: TILE, height: TILE, fill });

/** Stones that meet across the tile's edges, since the same seeds are repeated all round it. */
const stones =
  (across: number, colours: readonly string[], joint: string, width: number): Painter =>
  (random) => {
    const place = (index: number) => ((index + 0.15 + 0.7 * random()) * TILE) / across;
    const seeds = times(across ** 2, (index) => ({
      x: place(index % across),
      y: place(Math.floor(index / across)),
      fill: pick(colours, random),
    }));
    const margin = TILE / across;
    const all = NEIGHBOURS.flatMap((dx) =>
      NEIGHBOURS.flatMap((dy) => seeds.map(({ x, y, fill }) => ({ x: x + dx, y: y + dy, fill }))),
    ).filter(({ x, y }) => Math.min(x, y) > -2 * margin && Math.max(x, y) < TILE + 2 * margin);
    const cells = Delaunay.from(
      all,
      ({ x }) => x,
      ({ y }) => y,
    ).voronoi([-9, -9, TILE + 9, TILE + 9]);
    const paths = [...cells.cellPolygons()].map((cell) =>
      tag("path", { d: `M${cell.flat().map(Math.round).join(" ")}`, fill: all[cell.index]?.fill }),
    );
    return [tag("g", { stroke: joint, "stroke-width": width, "stroke-linejoin": "round" }, ...paths)];
  };

/** Rows of boards or bricks, each row set off from the last. */
const courses =
  (
    length: number,
    height: number,
    colours: readonly string[],
    joint: string,
    offset: (row: number, random: () => number) => number,
  ): Painter =>
  (random) => {
    const rows = times(TILE / height, (row) => {
      const start = offset(row, random) * length;
      const fills = times(TILE / length, () => pick(colours, random));
      return times(fills.length + 1, (index) =>
        tag("rect", {
          x: start + (index - 1) * length,
          y: row * height,
          width: length,
          height,
          fill: fills[index % fills.length],
        }),
      );
    });
    return [tag("g", { stroke: joint, "stroke-width": 2.5 }, ...rows.flat())];
  };

/** Copies of a small mark, kept clear of the tile's edges. */
const marks =
  (count: number, shape: string, colour: string, width: number, opacity: number): Painter =>
  (random) => {
    const place = () => Math.round(20 + random() * (TILE - 70));
    return [
      stroke(times(count, () => `M${place()} ${place()}${shape}`).join(""), colour, width, {
        opacity,
        "stroke-linecap": "round",
      }),
    ];
  };

const plain =
  (fill: string): Painter =>
  () => [wash(fill)];
const staggered = (row: number) => (row % 2) / 2;
const anywhere = (_row: number, random: () => number) => random();
const TUFT = "l-5-11m5 11 1-15m-1 15 7-10";
const GRAIN = marks(70, "q20-2 45 0", "#2b170a", 1.5, 0.25);

const checks: Painter = () =>
  times(144, (index) => {
    const [column, row] = [index % 12, Math.floor(index / 12)];
    return tag("rect", {
      x: column * 50,
      y: row * 50,
      width: 50,
      height: 50,
      fill: (column + row) % 2 ? "#e6dcc3" : "#6d8fa8",
      stroke: "#57606b",
      "stroke-width": 1.5,
    });
  });

const mesh: Painter = () => {
  const d = times(41, (index) => `M${index * 30 - TILE} 0l${TILE} ${TILE}M${index * 30} 0l${-TILE} ${TILE}`).join("");
  return [stroke(d, "#35261a", 5), stroke(d, "#c9ad7c", 2.5)];
};

const PAINTERS: Readonly<Record<Ground, readonly Painter[]>> = {
  grass: [
    plain("#7f9c4e"),
    marks(60, TUFT, "#4d6e35", 2.5, 0.7),
    marks(50, TUFT, "#b3c56e", 2.5, 0.7),
    marks(14, "h0m9 5h0m-3-12h0", "#fff6d8", 5, 0.9),
  ],
  earth: [plain("#a98a5f"), marks(90, "h3", "#6f5536", 5, 0.45), marks(70, "h2", "#d6bd8f", 4, 0.6)],
  rock: [
    stones(5, ["#a39a8b", "#9c9384", "#a9a090", "#989085"], "#7b7366", 2.5),
    marks(60, "h3", "#55504e", 4, 0.4),
    marks(12, TUFT, "#66794a", 2.5, 0.9),
  ],
  cobbles: [stones(20, ["#b3a893", "#a89e8c", "#bdb29b", "#a39a8d", "#b5a58a"], "#7d7362", 3.5)],
  flags: [
    courses(100, 75, ["#aaa294", "#a19a8e", "#b2aa9a", "#9d9588"], "#6b645b", staggered),
    marks(16, "l9 6 3 12 10 5", "#5d574f", 1.5, 0.6),
  ],
  tiles: [checks],
  brick: [courses(60, 30, ["#a8603f", "#b36c47", "#9a563a", "#b9794f"], "#5e3a2b", staggered)],
  planks: [courses(300, 25, ["#c0935b", "#b78951", "#c89d66", "#b0824d"], "#6b4626", anywhere), GRAIN],
  boards: [courses(200, 100 / 3, ["#946540", "#8a5c39", "#9c6e46", "#835635"], "#4a2e1a", anywhere), GRAIN],
  net: [mesh],
  water: [plain("#3d7f8c"), marks(46, "q9-7 18 0t18 0", "#b8e6e2", 2.5, 0.5)],
  embers: [stones(14, ["#2d1a16", "#3d211a", "#54261a", "#231614"], "#f2792b", 4)],
};

export const groundPattern = (ground: Ground): string =>
  tag(
    "pattern",
    { id: ground, width: TILE, height: TILE, patternUnits: "userSpaceOnUse" },
    ...PAINTERS[ground].flatMap((paint, index) => paint(seededRandom(index + 7))),
  );

/** Soft dark patches, laid over everything so that no surface is flat. Its size shares no repeat with the tiles'. */
export const MOTTLE =
  tag(
    "filter",
    { id: "noise", x: 0, y: 0, width: 1, height: 1 },
    tag("feTurbulence", { type: "fractalNoise", baseFrequency: 0.005, numOctaves: 4, stitchTiles: "stitch" }),
    tag("feColorMatrix", { values: "0 0 0 0 .03 0 0 0 0 .02 0 0 0 0 .015 .55 0 0 0 -.21" }),
  ) +
  tag(
    "pattern",
    { id: "mottle", width: 1000, height: 1000, patternUnits: "userSpaceOnUse" },
    tag("rect", { width: 1000, height: 1000, filter: "url(#noise)" }),
  );
