import type { Outline, Segment } from "./geometry.ts";
import { SQUARE } from "./plan.ts";

type Attributes = Readonly<Record<string, string | number | undefined>>;

const written = (value: string | number): string =>
  typeof value === "number" ? String(Number(value.toFixed(2))) : value;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const given = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${written(value)}"`,
  );
  return children.length ? `<${name}${given.join("")}>${children.join("")}</${name}>` : `<${name}${given.join("")}/>`;
}

/** Without a size in pixels, Firefox can stall while Foundry loads the picture. */
export const svg = (width: number, height: number, ...children: string[]): string =>
  tag("svg", { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` }, ...children);

const lineThrough = (points: Outline, scale = SQUARE): string =>
  `M${points.map(([x, y]) => `${Math.round(x * scale)} ${Math.round(y * scale)}`).join(" ")}`;

export const pathOf = (outline: Outline, scale = SQUARE): string => `${lineThrough(outline, scale)}Z`;

export const linesOf = (segments: readonly Segment[]): string =>
  segments.map((segment) => lineThrough(segment)).join("");

export const stroke = (d: string, colour: string, width: number, more: Attributes = {}): string =>
  tag("path", { d, fill: "none", stroke: colour, "stroke-width": width, ...more });

/** A disc of colour that fades to nothing at its edge. */
export const fade = (id: string, colour: string, solidTo = 0): string =>
  tag(
    "radialGradient",
    { id },
    tag("stop", { offset: solidTo, "stop-color": colour }),
    tag("stop", { offset: 1, "stop-color": colour, "stop-opacity": 0 }),
  );

export const blur = (id: string, amount: number): string =>
  tag(
    "filter",
    { id, x: "-20%", y: "-20%", width: "140%", height: "140%" },
    tag("feGaussianBlur", { stdDeviation: amount }),
  );

export const times = <Result>(count: number, make: (index: number) => Result): Result[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const pick = (colours: readonly string[], random: () => number): string | undefined =>
  colours[Math.floor(random() * colours.length)];
