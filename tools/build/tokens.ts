// Round tokens. The rim's colour and shape tell the side, and the field's colour the kind.
import { join } from "node:path";
import { WORLD_TOKENS } from "../../src/platform/token-art.ts";
import { iconBody, type Tint, TINTS } from "./icons.ts";
import { svg, tag, times } from "./maps/svg.ts";
import { writeInto } from "./paths.ts";

const SIZE = 256;
const MIDDLE = SIZE / 2;
const INK = "#17121f";

/** A rim has `points` teeth, each `depth` pixels deep. */
export const SIDES = {
  friend: { disposition: 1, light: "#bff3f6", dark: "#2b9db3", points: 0, depth: 0 },
  neutral: { disposition: 0, light: "#fff0b8", dark: "#c8962e", points: 8, depth: 8 },
  foe: { disposition: -1, light: "#ffb08a", dark: "#e5391f", points: 16, depth: 12 },
} as const;
export type Side = keyof typeof SIDES;

const FIELDS: Readonly<Record<string, Tint>> = {
  hero: TINTS.tide,
  god: TINTS.gold,
  person: TINTS.iron,
  fey: TINTS.moss,
  spirit: TINTS.dusk,
  monster: TINTS.ember,
};

export const isSide = (text: string): text is Side => Object.hasOwn(SIDES, text);

function fieldOf(kind: string): Tint {
  const tint = FIELDS[kind];
  if (!tint) throw new Error(`There is no token for the kind "${kind}".`);
  return tint;
}

/** The parts of a prototype token that show it. The dynamic ring is ready, and is off until a GM ticks it. */
export function tokenArt(system: string, side: Side, kind: string, icon: string) {
  const folder = `systems/${system}/tokens`;
  return {
    texture: { src: `${folder}/${side}/${kind}/${icon}.svg` },
    ring: {
      enabled: false,
      colors: { ring: SIDES[side].dark, background: fieldOf(kind)[0] },
      subject: { texture: `${folder}/subject/${kind}/${icon}.svg`, scale: 1 },
    },
  };
}

const disc = (r: number, attributes: Record<string, string | number>) =>
  tag("circle", { cx: MIDDLE, cy: MIDDLE, r, ...attributes });

function figure(icon: string, colour: string, share: number): string {
  const inset = MIDDLE * (1 - share);
  const drawn = (color: string, drop: number) =>
    tag("use", {
      href: "#figure",
      color,
      transform: `translate(${inset} ${inset + drop}) scale(${(share * SIZE) / 512})`,
    });
  return tag("defs", {}, tag("g", { id: "figure" }, iconBody(icon))) + drawn("#0008", 4) + drawn(colour, 0);
}

function rim(side: Side): string {
  const { points, depth } = SIDES[side];
  const style = { fill: "url(#rim)", stroke: INK, "stroke-width": 4, "stroke-linejoin": "round" };
  if (points === 0) return disc(MIDDLE - 4, style);
  const corners = times(points * 2, (index) => {
    const [angle, radius] = [(Math.PI * index) / points, MIDDLE - 3 - (index % 2) * depth];
    return `${(MIDDLE + radius * Math.sin(angle)).toFixed(1)} ${(MIDDLE - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return tag("path", { d: `M${corners.join(" ")}Z`, ...style });
}

function drawToken(side: string, kind: string, icon: string): string {
  const [glow, shadow, ink] = fieldOf(kind);
  // A dynamic ring covers all but the middle two thirds of its subject.
  if (!isSide(side)) return svg(SIZE, SIZE, figure(icon, ink, 0.52));
  const stops = (from: string, to: string) =>
    tag("stop", { "stop-color": from }) + tag("stop", { offset: 1, "stop-color": to });
  return svg(
    SIZE,
    SIZE,
    tag("linearGradient", { id: "rim", x2: 0.4, y2: 1 }, stops(SIDES[side].light, SIDES[side].dark)),
    tag("radialGradient", { id: "field", cx: 0.4, cy: 0.3, r: 0.85 }, stops(glow, shadow)),
    tag("clipPath", { id: "inside" }, disc(95, {})),
    rim(side),
    disc(97, { fill: "url(#field)", stroke: INK, "stroke-width": 4 }),
    tag("g", { "clip-path": "url(#inside)" }, figure(icon, ink, 0.62)),
  );
}

/** Draws every token that `documents` name, and those of actors who are made in a world. */
export async function buildTokens(documents: unknown, out: string): Promise<void> {
  const named = JSON.stringify([documents, WORLD_TOKENS]).match(/tokens\/\w+\/\w+\/[\w-]+\.svg/g) ?? [];
  const draw = (path: string) => {
    const [, side = "", kind = "", icon = ""] = path.split(/[/.]/);
    return writeInto(join(out, path), drawToken(side, kind, icon));
  };
  await Promise.all([...new Set(named)].map(draw));
}
