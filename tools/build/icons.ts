import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { parse } from "yaml";
import { inProject, writeInto } from "./paths.ts";

export type Tint = readonly [glow: string, shadow: string, ink: string];

/** An icon in the group `glyph` has no tile, and takes the text's colour. */
export const TINTS = {
  ember: ["#a8402a", "#3b1414", "#ffe3c2"],
  gold: ["#9a6b1f", "#3a250b", "#fff2c9"],
  moss: ["#47763f", "#142a1a", "#e9f7cf"],
  tide: ["#1f7484", "#0b2733", "#d5f6f4"],
  dusk: ["#65479e", "#1f1638", "#eee2ff"],
  iron: ["#5a6578", "#1b202b", "#edf0f6"],
} as const satisfies Record<string, Tint>;

export interface Icon {
  readonly name: string;
  readonly group: string;
  readonly author: string;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

/** Each file in `assets/icons` maps a group to its icons, and each icon to its author. */
export async function readIcons(): Promise<Icon[]> {
  const icons: Icon[] = [];
  for (const file of (await readdir(inProject("assets/icons"))).sort()) {
    for (const [group, members] of entriesOf(parse(await readFile(inProject("assets/icons", file), "utf8")))) {
      for (const [name, author] of entriesOf(members)) icons.push({ name, group, author: String(author) });
    }
  }
  return icons;
}

/** An icon's shapes, 512 units square, in the current colour. */
export function iconBody(name: string): string {
  const body = gameIcons.icons[name]?.body;
  if (!body) throw new Error(`There is no icon called "${name}".`);
  return body;
}

export function drawing({ name, group }: Icon): string {
  const body = iconBody(name);
  // Foundry's canvas needs a size to draw an SVG on a token.
  const svg = (inner: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${inner}</svg>`;
  if (group === "glyph") return svg(body);
  const tint = Object.entries(TINTS).find(([known]) => known === group)?.[1];
  if (!tint) throw new Error(`The icon "${name}" is in the unknown group "${group}".`);
  const [glow, shadow, ink] = tint;
  return svg(
    `<radialGradient id="g" cx=".35" cy=".25" r=".95"><stop stop-color="${glow}"/><stop offset="1" stop-color="${shadow}"/></radialGradient>` +
      `<path fill="url(#g)" d="M0 0h512v512H0z"/>` +
      `<path fill="#fff" opacity=".06" d="M0 0h330L150 250 0 300zM512 190 300 512h212z"/>` +
      `<g color="${ink}" transform="translate(56 56) scale(.78)">${body}</g>`,
  );
}

/** `caro-asercion` is Caro Asercion. */
export const authorName = (author: string): string =>
  author.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

export function credits(icons: readonly Icon[]): string {
  const lines = [...new Set(icons.map(({ author }) => author))].sort().map((author) => {
    const names = new Set(icons.filter((icon) => icon.author === author).map(({ name }) => name));
    return `- Icons made by ${authorName(author)}: ${[...names].sort().join(", ")}`;
  });
  return [
    "# Icons",
    "From https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). They are recoloured, and most are set on a tile.",
    `${lines.join("\n")}\n`,
  ].join("\n\n");
}

export async function buildIcons(out: string): Promise<void> {
  const icons = await readIcons();
  const paths = new Set<string>();
  for (const icon of icons) {
    const path = join(out, icon.group === "glyph" ? "glyphs" : "icons", `${icon.name}.svg`);
    if (paths.has(path)) throw new Error(`The icon "${icon.name}" is listed twice.`);
    paths.add(path);
    await writeInto(path, drawing(icon));
  }
  await writeInto(join(out, "icons/CREDITS.md"), credits(icons));
}
