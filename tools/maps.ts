// `npm run maps`: draws each scene of the built adventure with its walls, lights, notes and tokens over it.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import * as v from "valibot";
import { launchOptions } from "./browser.ts";
import { SQUARE } from "./build/maps/plan.ts";
import { stroke, svg, tag } from "./build/maps/svg.ts";
import { readPacks } from "./build/packs/index.ts";
import { inProject } from "./build/paths.ts";

const place = { x: v.number(), y: v.number() };
const Scene = v.object({
  width: v.number(),
  height: v.number(),
  background: v.object({ src: v.string() }),
  walls: v.array(v.object({ c: v.array(v.number()), door: v.optional(v.number()), sight: v.optional(v.number()) })),
  lights: v.array(v.object(place)),
  notes: v.array(v.object({ ...place, text: v.string() })),
  tokens: v.array(
    v.object({ ...place, width: v.number(), hidden: v.optional(v.boolean()), texture: v.object({ src: v.string() }) }),
  ),
});
type Scene = v.InferOutput<typeof Scene>;

const SHOWN_AT = 0.5;
const DOOR_COLOURS = ["#ffee55", "#44ff66", "#ff55ff"];

const embedded = (src: string): string =>
  `data:image/svg+xml;base64,${readFileSync(inProject("dist", ...src.split("/").slice(2)), "base64")}`;

const marks = ({ walls, lights, notes }: Scene): string[] => [
  ...walls.map(({ c, door = 0, sight }) =>
    stroke(`M${c.join(" ")}`, sight === 0 ? "#55e5ff" : (DOOR_COLOURS[door] ?? ""), 5),
  ),
  ...lights.map(({ x, y }) => tag("circle", { cx: x, cy: y, r: 30, fill: "none", stroke: "#fff", "stroke-width": 4 })),
  ...notes.map(({ x, y, text }) =>
    tag(
      "text",
      {
        x,
        y,
        "font-size": 30,
        fill: "#fff",
        stroke: "#000",
        "stroke-width": 7,
        "paint-order": "stroke",
        "text-anchor": "middle",
      },
      text,
    ),
  ),
];

const tokens = (scene: Scene): string[] =>
  scene.tokens.map(({ x, y, width, hidden, texture }) =>
    tag("image", { x, y, width: width * SQUARE, opacity: hidden ? 0.7 : 1, href: embedded(texture.src) }),
  );

const { values } = parseArgs({ options: { plain: { type: "boolean" } } });
const adventure = (await readPacks()).find(({ name }) => name === "adventures")?.documents[0];
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ deviceScaleFactor: SHOWN_AT });
for (const scene of v.parse(v.array(Scene), adventure?.scenes)) {
  const { width, height, background } = scene;
  const picture = svg(
    width,
    height,
    tag("image", { href: embedded(background.src) }),
    ...(values.plain ? [] : marks(scene)),
    ...tokens(scene),
  );
  const path = inProject("test-results/maps", background.src.replace(/.*\/|svg$/g, "") + "png");
  await page.setViewportSize({ width, height });
  await page.setContent(`<body style="margin:0">${picture}`);
  await page.screenshot({ path });
  console.log(path);
}
await browser.close();
