// A map's source. Its picture, its walls and its checks are all made from the `Plan` that is read here.
import * as v from "valibot";
import { seededRandom } from "../../../src/odds/seeded.ts";
import type { Source } from "../packs/source.ts";
import { circle, type Outline, type Point, roughened, rounded } from "./geometry.ts";

/** Pixels to a square. Everything in a plan is measured in squares. */
export const SQUARE = 100;

const GROUNDS = [
  "grass",
  "earth",
  "rock",
  "cobbles",
  "flags",
  "tiles",
  "brick",
  "planks",
  "boards",
  "net",
  "water",
  "embers",
] as const;
export const WALLS = ["stone", "timber", "cave", "rail"] as const;
export const OPENINGS = ["door", "locked", "secret", "window", "gap"] as const;
const BACKDROPS = ["day", "dusk", "night", "underground"] as const;

export type Ground = (typeof GROUNDS)[number];
export type WallKind = (typeof WALLS)[number];
export type OpeningKind = (typeof OPENINGS)[number];
export type Backdrop = (typeof BACKDROPS)[number];

/** Numbers are written in one string, with spaces or commas between them: "3,4 8,4". */
const numbers = (least: number, most: number) =>
  v.pipe(
    v.string(),
    v.transform((text) =>
      text
        .trim()
        .split(/[\s,]+/)
        .map(Number),
    ),
    v.array(v.number("expected numbers")),
    v.minLength(least, `expected at least ${least} numbers`),
    v.maxLength(most, `expected at most ${most} numbers`),
  );

const point = v.pipe(
  numbers(2, 2),
  v.transform(([x = 0, y = 0]): Point => [x, y]),
);
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

const Area = v.strictObject({
  /** A named area is a room, and must be reachable. */
  name: v.optional(v.string()),
  box: v.optional(numbers(4, 4)),
  circle: v.optional(numbers(3, 3)),
  points: v.optional(numbers(6, Infinity)),
  ground: v.picklist(GROUNDS),
  edge: v.optional(v.picklist([...WALLS, "cliff", "soft"])),
});

const common = {
  name: v.string(),
  size: point,
  notes: list(v.strictObject({ at: point, page: v.string() })),
};

const Site = v.strictObject({
  ...common,
  backdrop: v.picklist(BACKDROPS),
  entrances: v.pipe(v.array(point), v.minLength(1)),
  areas: v.array(Area),
  /** "x,y" and a width, which is 1 unless given. */
  openings: v.optional(v.record(v.picklist(OPENINGS), v.array(numbers(2, 3))), {}),
  /** "x,y", and then degrees and a scale if wanted. */
  props: v.optional(v.record(v.string(), v.array(numbers(2, 4))), {}),
  lights: list(v.strictObject({ at: point, reach: v.number(), colour: v.optional(v.string(), "#ffb257") })),
  tokens: list(
    v.strictObject({
      actor: v.string(),
      at: v.array(point),
      hidden: v.optional(v.boolean(), false),
      side: v.optional(v.string()),
    }),
  ),
});

const World = v.strictObject({
  ...common,
  sherds: v.array(
    v.strictObject({
      name: v.string(),
      at: point,
      icon: v.string(),
      tint: v.string(),
      page: v.string(),
    }),
  ),
  routes: list(v.pipe(v.array(v.string()), v.minLength(2))),
});

export interface Area extends Pick<v.InferOutput<typeof Area>, "name" | "ground" | "edge"> {
  readonly outline: Outline;
}

export interface Plan extends Omit<v.InferOutput<typeof Site>, "areas"> {
  readonly areas: readonly Area[];
}

export type WorldPlan = v.InferOutput<typeof World>;

function parsed<Schema extends v.GenericSchema>(schema: Schema, source: Source): v.InferOutput<Schema> {
  const result = v.safeParse(schema, source.data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  return source.fail(`${v.getDotPath(issue)}: ${issue.message}`);
}

function shapeOf({ box, circle: round, points }: v.InferOutput<typeof Area>, source: Source): Outline {
  if ([box, round, points].filter(Boolean).length !== 1) source.fail("an area needs one of box, circle and points");
  if (points) {
    if (points.length % 2) source.fail("an area's points must come in pairs");
    return points.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, points[index + 1] ?? 0]]));
  }
  const [x = 0, y = 0, width = 0, height = 0] = box ?? round ?? [];
  if (round) return circle([x, y], width, 24);
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

function finished(shape: Outline, edge: Area["edge"], random: () => number): Outline {
  if (edge === "cliff") return roughened(shape, 0.7, 0.17, random);
  if (edge === "cave") return roughened(shape, 0.8, 0.16, random);
  return edge === "soft" ? rounded(roughened(shape, 1.2, 0.25, random)) : shape;
}

export function readPlan(source: Source): Plan {
  const site = parsed(Site, source);
  // Each area has a seed of its own, so that changing one leaves the others as they were.
  const areas = site.areas.map((area, index) => ({
    name: area.name,
    ground: area.ground,
    edge: area.edge,
    outline: finished(shapeOf(area, source), area.edge, seededRandom(index + 1)),
  }));
  return { ...site, areas };
}

export const readWorldPlan = (source: Source): WorldPlan => parsed(World, source);
